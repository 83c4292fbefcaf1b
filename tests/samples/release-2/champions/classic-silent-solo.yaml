# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  feedback: silent
mode: solo
candidates: all
features:
  best: chance_ratio == 1
  very_good: chance_ratio > 0.93
  quite_good: chance_ratio > 0.85
  good_for_small_ships: elusive_ratio > 0.9 and chance_ratio > 0.6
  good: chance_ratio > 0.7
  lattice: on_lattice == 1 and chance_ratio > 0.8
  beside_a_hit: hits_in_line >= 1 and chance_ratio > 0.8
  fairly_good_beside_a_hit: hits_in_line >= 1 and chance_ratio > 0.6
weights:
  shoot:
    best: 0.073
    very_good: 0.321
    quite_good: 1.201
    good_for_small_ships: 0.915
    good: 1.005
    lattice: 1.536
    beside_a_hit: 1.085
    fairly_good_beside_a_hit: -1.033
provenance: {campaign: classic-silent-solo, method: cma, seed: 1, generation: 14, version: 0.1.0, strength: {
    of: shots, mean: 46.8291, low: 46.7398, high: 46.9183, games: 30000}, generations: 16, games: 1019200}
