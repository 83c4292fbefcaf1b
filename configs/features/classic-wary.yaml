# For classic duels, against opponents who hide where a uniform fleet seldom lies.
shoot:
  best: chance_ratio == 1
  good: chance_ratio > 0.85
  fair: chance_ratio > 0.6
  passable: chance_ratio > 0.4
  likely: ship_chance > 0.45
  good_for_small_ships: elusive_ratio > 0.85
  best_for_shortest: shortest_ratio > 0.9
  best_against_a_hider: even_ratio == 1
  very_good_against_a_hider: even_ratio > 0.94
  good_against_a_hider: even_ratio > 0.85
  decent_against_a_hider: even_ratio > 0.72
  fair_against_a_hider: even_ratio > 0.5
  lattice: on_lattice == 1 and wounds == 0
  lattice_while_finishing: on_lattice == 1 and wounds > 0
  edge: edge == 1 and wounds == 0
  corner: corner == 1
  beside_a_wreck: beside_sunk >= 1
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
