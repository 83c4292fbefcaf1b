# For clearing a Battleship 471 board alone. The thresholds of `promising_lead` and of the shots
# were found by a feature search, which also dropped finer steps of `insight_ratio`.
peek:
  best_lead: insight_ratio == 1
  fairly_telling: insight_ratio > 0.5
  promising_lead: insight_ratio > 0.67 and ship_chance > 0.3
  best_and_promising: insight_ratio == 1 and ship_chance > 0.3
  cheapest: paid == 1
shoot:
  likely_and_left: ship_chance > 0.66 and tenths_left > 0
  quite_likely: ship_chance > 0.73 and tenths_left > 0
  very_likely: ship_chance > 0.79 and tenths_left > 0
  nearly_sure: ship_chance > 0.85 and tenths_left > 0
  all_but_sure: ship_chance > 0.93 and tenths_left > 0
