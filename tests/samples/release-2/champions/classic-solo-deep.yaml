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
  best: planned_ratio == 1
  good: planned_ratio > 0.89
  off_the_checkerboard: on_lucky_second == 0 and planned_ratio > 0.89
weights:
  shoot:
    best: 1.619
    good: -0.295
    off_the_checkerboard: -0.54
constants:
  planned_share: 0.44229
  wound_worth: 6.3052
provenance: {campaign: classic-solo-deep, method: cma, seed: 1, generation: 15, version: 0.1.0, strength: {
    of: shots, mean: 43.4811, low: 43.4456, high: 43.5165, games: 200000}, generations: 16, games: 12632000}
