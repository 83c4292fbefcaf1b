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
  nearly_best: planned_ratio > 0.96
  good: planned_ratio > 0.89
  decent: planned_ratio > 0.8
  fair: planned_ratio > 0.6
weights:
  shoot:
    best: 1.417
    nearly_best: 1.144
    good: -0.395
    decent: 1.22
    fair: 0.193
constants:
  planned_share: 0.38079
  wound_worth: 6.8189
provenance: {campaign: classic-solo-deep, method: cma, seed: 1, generation: 14, version: 0.1.0, strength: {
    of: shots, mean: 43.4824, low: 43.447, high: 43.5179, games: 200000}, generations: 16, games: 12632000}
