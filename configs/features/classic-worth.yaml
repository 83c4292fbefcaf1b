# For sinking a uniform fleet alone. A feature search found `good` and `off_the_checkerboard`, and
# dropped the features of `chance_ratio`.
shoot:
  best: worth_ratio == 1
  nearly_best: worth_ratio > 0.96
  good: worth_ratio > 0.89
  decent: worth_ratio > 0.8
  fair: worth_ratio > 0.6
  off_the_checkerboard: on_lucky_second == 0 and worth_ratio > 0.89
