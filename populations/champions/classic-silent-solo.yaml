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
  good: chance_ratio > 0.7
  lattice: on_lattice == 1 and chance_ratio > 0.8
  beside_a_hit: hits_in_line >= 1 and chance_ratio > 0.8
  fairly_good_beside_a_hit: hits_in_line >= 1 and chance_ratio > 0.6
weights:
  shoot:
    best: 1.021
    very_good: -0.058
    good: 1.336
    lattice: 1.389
    beside_a_hit: 0.783
    fairly_good_beside_a_hit: -0.791
provenance: {campaign: classic-silent-solo, method: cma, seed: 1, generation: 6, version: 0.1.0, strength: {
    of: shots, mean: 46.8954, low: 46.7879, high: 47.003, games: 20000}, generations: 8, games: 250400}
