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
  best: worth_ratio == 1
  nearly_best: worth_ratio > 0.96
  good: worth_ratio > 0.89
  decent: worth_ratio > 0.8
  fair: worth_ratio > 0.6
  off_the_checkerboard: on_lucky_second == 0 and worth_ratio > 0.89
weights:
  shoot:
    best: 1.525
    nearly_best: 1.087
    good: 0.041
    decent: -0.102
    fair: 0.964
    off_the_checkerboard: 1.246
constants:
  wound_worth: 2.8002
  wound_curve: 0.16747
  pair_lattice: 0.31909
  shared_lattice: 0.077812
  hidden_ship_power: 2.2275
provenance: {campaign: classic-sunk-solo, method: cma, seed: 1, generation: 48, version: 0.1.0, strength: {
    of: shots, mean: 43.8702, low: 43.8349, high: 43.9055, games: 200000}, generations: 50, games: 12965000}
