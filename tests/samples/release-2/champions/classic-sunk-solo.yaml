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
  good: worth_ratio > 0.89
  off_the_checkerboard: on_lucky_second == 0 and worth_ratio > 0.89
weights:
  shoot:
    best: 1.387
    good: -0.139
    off_the_checkerboard: 1.028
constants:
  wound_worth: 3.9029
  wound_curve: 0.29483
  pair_lattice: 0.31361
  shared_lattice: 0.095533
  hidden_ship_power: 2.1457
provenance: {campaign: classic-sunk-solo, method: cma, seed: 1, generation: 48, version: 0.1.0, strength: {
    of: shots, mean: 43.8741, low: 43.8388, high: 43.9095, games: 200000}, generations: 50, games: 12965000}
