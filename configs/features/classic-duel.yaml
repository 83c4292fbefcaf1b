# For classic duels: luck in the search, and expectations of an opponent who hides on purpose.
shoot:
  luckiest: lucky_ratio == 1
  nearly_luckiest: lucky_ratio > 0.9
  lucky_enough: lucky_ratio > 0.7
  best: chance_ratio == 1
  good: chance_ratio > 0.75
  possible: chance_ratio > 0.3
  likely: ship_chance > 0.45
  lattice_of_the_last_ship: on_lattice == 1 and ships_afloat == 1 and lucky_ratio > 0.6
place:
  on_edge: edge == 1
  along_edge: along_edge == 1
  in_corner: corner == 1
  near_edge: edge_distance <= 1
  touching: touches == 1
  short_on_edge: edge == 1 and ship_length <= 2
  short_in_corner: corner == 1 and ship_length <= 2
  long_along_edge: along_edge == 1 and ship_length >= 4
expect:
  on_edge: edge == 1
  along_edge: along_edge == 1
  in_corner: corner == 1
  near_edge: edge_distance <= 1
  short_on_edge: edge == 1 and ship_length <= 2
  short_in_corner: corner == 1 and ship_length <= 2
  long_along_edge: along_edge == 1 and ship_length >= 4
constants:
  [short_ship_power, hunting_noise, targeting_noise, second_bonus, third_bonus, targeting_chance]
