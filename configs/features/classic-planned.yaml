# As `classic-worth`, looking further ahead at some cost in speed.
shoot:
  best: planned_ratio == 1
  nearly_best: planned_ratio > 0.96
  good: planned_ratio > 0.89
  decent: planned_ratio > 0.8
  fair: planned_ratio > 0.6
