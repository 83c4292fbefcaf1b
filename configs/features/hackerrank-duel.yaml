# As `classic-duel`, for fleets with one-cell ships, which only luck can find.
shoot:
  luckiest: lucky_ratio == 1
  nearly_luckiest: lucky_ratio > 0.9
  lucky_enough: lucky_ratio > 0.6
  likely: ship_chance > 0.45
  possible_for_shortest: shortest_ratio > 0
place:
  single_on_edge: edge == 1 and ship_length == 1
  single_in_corner: corner == 1 and ship_length == 1
  single_touching: touches == 1 and ship_length == 1
  longer_on_edge: edge == 1 and ship_length > 1
  longer_along_edge: along_edge == 1 and ship_length > 1
  longer_in_corner: corner == 1 and ship_length > 1
expect:
  single_on_edge: edge == 1 and ship_length == 1
  single_in_corner: corner == 1 and ship_length == 1
  longer_on_edge: edge == 1 and ship_length > 1
  longer_along_edge: along_edge == 1 and ship_length > 1
  longer_in_corner: corner == 1 and ship_length > 1
constants:
  [short_ship_power, hunting_noise, targeting_noise, second_bonus, third_bonus, wreck_odds,
   targeting_chance]
