# For sinking a uniform fleet alone. A feature search found the last two, and dropped those of
# `chance_ratio`. Finer steps of `worth_ratio` change no choice.
shoot:
  best: worth_ratio == 1
  good: worth_ratio > 0.89
  off_the_checkerboard: on_lucky_second == 0 and worth_ratio > 0.89
