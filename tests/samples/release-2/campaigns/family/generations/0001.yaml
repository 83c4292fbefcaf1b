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
    best: 1.255
    good: 0.489
    off_the_checkerboard: 1.089
constants:
  wound_worth: 7.0545
provenance: {campaign: family, method: cma, seed: 1, generation: 1, version: 0.1.0, family: {size: 4,
    rows: [5, 7], columns: [5, 7], ships: [1, 3], lengths: [1, 6], fullest: 0.33, vary: {touching: [true,
        false]}}, strength: {of: 'shots, over its family', mean: 11.25, low: 7.8541, high: 14.6459, games: 8}}
