# As `classic`, in finer steps, for long campaigns.
shoot:
  best: chance_ratio == 1
  very_good: chance_ratio > 0.92
  good: chance_ratio > 0.82
  decent: chance_ratio > 0.7
  fair: chance_ratio > 0.55
  passable: chance_ratio > 0.4
  best_for_small_ships: elusive_ratio == 1
  nearly_best_for_small_ships: elusive_ratio > 0.975
  very_good_for_small_ships: elusive_ratio > 0.94
  good_for_small_ships: elusive_ratio > 0.89
  decent_for_small_ships: elusive_ratio > 0.82
  fair_for_small_ships: elusive_ratio > 0.7
  best_for_shortest: shortest_ratio > 0.9
  fair_for_shortest: shortest_ratio > 0.6
  poor_for_shortest: shortest_ratio > 0.4
  lattice: on_lattice == 1 and wounds == 0
  lattice_of_two: on_lattice == 1 and shortest_length == 2
  lattice_early: on_lattice == 1 and shots < 12
  lattice_for_the_last_ship: on_lattice == 1 and ships_afloat == 1
  lattice_while_finishing: on_lattice == 1 and wounds > 0
  edge: edge == 1 and wounds == 0
  near_the_edge: edge_distance == 1
  likely: ship_chance > 0.45
place:
  on_edge: edge == 1
  along_edge: along_edge == 1
  in_corner: corner == 1
  runs_down: down == 1
  touching: touches == 1
  far_from_others: gap >= 2
  rarely_searched: opening_cover < 0.6
  often_searched: opening_cover > 0.85
  short_on_edge: edge == 1 and ship_length <= 2
  short_in_corner: corner == 1 and ship_length <= 2
  short_touching: touches == 1 and ship_length <= 2
  long_along_edge: along_edge == 1 and ship_length >= 4
