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
  off_the_checkerboard: on_lucky_second == 0 and worth_ratio > 0.89
weights:
  shoot:
    best: 1.486
    good: -0.27
    off_the_checkerboard: 0.847
constants:
  wound_worth: 4.6931
  wound_curve: 0.52194
  pair_lattice: 0.19972
  long_lattice: 0.22008
  shared_lattice: 0.054793
  next_lattice: 0.080107
  hidden_ship_power: 0.5561
provenance: {campaign: classic-family-solo, method: cma, seed: 1, generation: 26, version: 0.1.0, family: {
    size: 120, rows: [5, 24], columns: [5, 24], ships: [1, 12], lengths: [1, 6], fullest: 0.33, vary: {
      touching: [true, false], feedback: [named, sunk, revealed]}}, strength: {of: 'shots, over its family',
    mean: 74.4448, low: 73.3671, high: 75.5226, games: 24000}, generations: 30, games: 3007200}
