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
  good: worth_ratio > 0.89
  off_the_checkerboard: on_lucky_second == 0 and worth_ratio > 0.89 and singles_afloat == 0
  on_the_edge_kept_apart: edge == 1 and kept_apart == 1 and worth_ratio > 0.89
  on_the_edge_for_singles: edge == 1 and kept_apart == 1 and worth_ratio > 0.89 and singles_afloat > 0
weights:
  shoot:
    best: 1.937
    good: -0.896
    off_the_checkerboard: -0.071
    on_the_edge_kept_apart: 0.623
    on_the_edge_for_singles: -0.226
constants:
  wound_worth: 4.6029
  wound_curve: 0.27528
  pair_lattice: 0.29362
  long_lattice: 0.19372
  shared_lattice: 0.077651
  next_lattice: 0.081338
  hidden_ship_power: 1.0559
provenance: {campaign: classic-family-solo, method: cma, seed: 1, generation: 27, version: 0.1.0, family: {
    size: 120, rows: [5, 24], columns: [5, 24], ships: [1, 12], lengths: [1, 6], fullest: 0.33, vary: {
      touching: [true, false], feedback: [named, sunk, revealed]}}, strength: {of: 'shots, over its family',
    mean: 74.2405, low: 73.1687, high: 75.3124, games: 24000}, generations: 30, games: 3007200}
