# For fleets with one-cell ships, using only measures that `fleetcoach export` can write out.
shoot:
  best: chance_ratio == 1
  very_good: chance_ratio > 0.92
  good: chance_ratio > 0.8
  fair: chance_ratio > 0.6
  passable: chance_ratio > 0.4
  best_for_shortest: shortest_ratio > 0.9
  fair_for_shortest: shortest_ratio > 0.6
  possible_for_shortest: shortest_ratio > 0
  lattice: on_lattice == 1 and wounds == 0
  beside_a_hit: hits_in_line >= 1
  follows_a_line: hits_in_line >= 2
  finishes_a_boxed_in_hit: boxed_in >= 2
  edge: edge == 1 and only_singles == 0
  last_on_edge: edge == 1 and only_singles == 1
  last_in_corner: corner == 1 and only_singles == 1
  last_around_single: beside_single == 1 and only_singles == 1
  last_beside_ships_that_keep_apart: beside_sunk >= 1 and only_singles == 1 and ships_touch == 0
  last_beside_ships_that_touch: beside_sunk >= 1 and only_singles == 1 and ships_touch == 1
place:
  on_edge: edge == 1
  in_corner: corner == 1
  runs_down: down == 1
  touching: touches == 1
  far_from_others: gap >= 2
  rarely_searched: opening_cover < 0.6
  often_searched: opening_cover > 0.85
  single_on_edge: edge == 1 and ship_length == 1
  single_in_corner: corner == 1 and ship_length == 1
  single_touching: touches == 1 and ship_length == 1
  singles_side_by_side: beside_single == 1
