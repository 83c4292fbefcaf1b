# As `classic-duel`, for fleets with one-cell ships, which only luck can find.
shoot:
  luckiest: lucky_ratio == 1
  nearly_luckiest: lucky_ratio > 0.9
  lucky_enough: lucky_ratio > 0.7
  best: chance_ratio == 1
  good: chance_ratio > 0.75
  possible: chance_ratio > 0.3
  likely: ship_chance > 0.45
  beside_a_hit: hits_in_line >= 1
  possible_for_shortest: shortest_ratio > 0
  last_beside_a_wreck: beside_sunk >= 1 and only_singles == 1
place:
  on_edge: edge == 1
  along_edge: along_edge == 1
  in_corner: corner == 1
  near_edge: edge_distance <= 1
  single_on_edge: edge == 1 and ship_length == 1
  single_in_corner: corner == 1 and ship_length == 1
  long_along_edge: along_edge == 1 and ship_length >= 4
  single_touching: touches == 1 and ship_length == 1
expect:
  on_edge: edge == 1
  along_edge: along_edge == 1
  in_corner: corner == 1
  near_edge: edge_distance <= 1
  single_on_edge: edge == 1 and ship_length == 1
  single_in_corner: corner == 1 and ship_length == 1
  long_along_edge: along_edge == 1 and ship_length >= 4
constants:
  [short_ship_power, hunting_noise, targeting_noise, second_bonus, third_bonus, wreck_odds,
   targeting_chance]
