# For classic when no ship is ever known to be sunk.
# These games are slow to play, so the features of shots are few, and all stay near the best chance.
shoot:
  best: chance_ratio == 1
  very_good: chance_ratio > 0.93
  quite_good: chance_ratio > 0.85
  good_for_small_ships: elusive_ratio > 0.9 and chance_ratio > 0.6
  good: chance_ratio > 0.7
  lattice: on_lattice == 1 and chance_ratio > 0.8
  beside_a_hit: hits_in_line >= 1 and chance_ratio > 0.8
  fairly_good_beside_a_hit: hits_in_line >= 1 and chance_ratio > 0.6
