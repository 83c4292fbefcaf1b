# Adds to `seawars` for any board. Where a game is short, there is no time to run.
# `mobility` keeps its default: self-play raises it until a fleet that lies still is found too late.
shoot:
  lucky_and_good: cell_luck > 0.6 and chance_ratio > 0.7
  best_in_a_very_short_game: chance_ratio == 1 and sweep_shots < 12
  best_in_a_short_game: chance_ratio == 1 and sweep_shots < 18
  best_in_a_fairly_short_game: chance_ratio == 1 and sweep_shots < 26
  good_in_a_short_game: chance_ratio > 0.9 and sweep_shots < 18
  good_in_a_middling_game: chance_ratio > 0.9 and sweep_shots < 40
  at_the_front: far_half == 0 and chance_ratio > 0.3 and sweep_shots >= 15
move:
  approaches_unseen: runner == 1 and advance == 1 and rows_out <= 0 and danger < 0.1 and sweep_shots >= 15
  sets_out_in_a_long_game: runner == 1 and advance == 1 and rows_out <= 0 and sweep_shots >= 60
constants: [risk_cost, length_cost, obstacle_cost]
