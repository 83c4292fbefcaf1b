# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  feedback: named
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
    best: 1.654
    nearly_best: 0.633
    good: 0.518
    decent: 0.296
    fair: 0.711
    off_the_checkerboard: 1.414
constants:
  wound_worth: 4.9264
  wound_curve: 0.41093
  pair_lattice: 0.29546
  long_lattice: 0.2082
  shared_lattice: 0.040446
  next_lattice: 0.048666
  hidden_ship_power: 0.36461
provenance: {campaign: classic-family-solo, method: cma, seed: 1, generation: 26, version: 0.1.0, family: {
    size: 120, rows: [5, 24], columns: [5, 24], ships: [1, 12], lengths: [1, 6], fullest: 0.33, vary: {
      touching: [true, false], feedback: [named, sunk, revealed]}}, strength: {of: 'shots, over its family',
    mean: 74.4029, low: 73.3256, high: 75.4801, games: 24000}, generations: 30, games: 3007200}
