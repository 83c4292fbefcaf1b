# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  feedback: sunk
mode: solo
candidates: all
features:
  best: planned_ratio == 1
  good: planned_ratio > 0.89
  off_the_checkerboard: on_lucky_second == 0 and planned_ratio > 0.89
weights:
  shoot:
    best: 1.218
    good: -0.713
    off_the_checkerboard: 1.004
constants:
  planned_share: 0.53554
  wound_worth: 5.8545
  wound_curve: 0.1028
  pair_lattice: 0.38771
  shared_lattice: 0.29385
  next_lattice: 0.15889
  hidden_ship_power: 1.574
provenance: {campaign: classic-sunk-solo-deep, method: cma, seed: 1, generation: 39, version: 0.1.0, strength: {
    of: shots, mean: 43.813, low: 43.7771, high: 43.849, games: 200000}, generations: 40, games: 36620000}
