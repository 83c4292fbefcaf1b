# For classic when no ship is ever known to be sunk.
# These games are slow to play, so the features of shots are few, and all stay near the best chance.
shoot:
  best: chance_ratio == 1
  very_good: chance_ratio > 0.93
  good: chance_ratio > 0.7
  lattice: on_lattice == 1 and chance_ratio > 0.8
  beside_a_hit: hits_in_line >= 1 and chance_ratio > 0.8
  fairly_good_beside_a_hit: hits_in_line >= 1 and chance_ratio > 0.6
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
