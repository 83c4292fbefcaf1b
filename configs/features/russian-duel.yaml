# As `hackerrank-duel`, for ships that may not touch. Long ships that lie close together, or along
# the edge, waste the least of the water in which the boats can hide.
shoot:
  luckiest: lucky_ratio == 1
  nearly_luckiest: lucky_ratio > 0.9
  lucky_enough: lucky_ratio > 0.6
  possible: chance_ratio > 0
  likely: ship_chance > 0.45
  possible_for_shortest: shortest_ratio > 0
  beside_a_hit: hits_in_line >= 1 and chance_ratio > 0
place:
  single_on_edge: edge == 1 and ship_length == 1
  single_in_corner: corner == 1 and ship_length == 1
  single_close_to_another: gap <= 1 and ship_length == 1
  longer_on_edge: edge == 1 and ship_length > 1
  longer_along_edge: along_edge == 1 and ship_length > 1
  longer_in_corner: corner == 1 and ship_length > 1
  longer_close_to_another: gap <= 1 and ship_length > 1
  longer_near_edge: edge_distance <= 1 and ship_length > 1
  longest_along_edge: along_edge == 1 and ship_length > 2
expect:
  single_on_edge: edge == 1 and ship_length == 1
  single_in_corner: corner == 1 and ship_length == 1
  longer_on_edge: edge == 1 and ship_length > 1
  longer_along_edge: along_edge == 1 and ship_length > 1
  longer_in_corner: corner == 1 and ship_length > 1
  longer_near_edge: edge_distance <= 1 and ship_length > 1
  longest_along_edge: along_edge == 1 and ship_length > 2
constants:
  [short_ship_power, hunting_noise, targeting_noise, second_bonus, third_bonus, targeting_chance]
