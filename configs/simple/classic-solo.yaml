# Hunts the small ships, on a lattice.
format: 1
rules: {game: classic}
mode: solo
features:
  best_for_small_ships: elusive_ratio == 1
  good_on_lattice: on_lattice == 1 and elusive_ratio > 0.85
weights:
  shoot: {best_for_small_ships: 1, good_on_lattice: 2}
provenance: {campaign: by hand}
