# As `classic-worth`, looking further ahead at some cost in speed.
shoot:
  best: planned_ratio == 1
  good: planned_ratio > 0.89
  off_the_checkerboard: on_lucky_second == 0 and planned_ratio > 0.89
