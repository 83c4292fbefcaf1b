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
    best: 1.261
    good: 0.472
    off_the_checkerboard: 1.09
constants:
  wound_worth: 4.4338
provenance: {campaign: family, method: cma, seed: 1, generation: 0, version: 0.1.0, family: {size: 4,
    rows: [5, 7], columns: [5, 7], ships: [1, 3], lengths: [1, 6], fullest: 0.33, vary: {touching: [true,
        false]}}, strength: {of: 'shots, over its family', mean: 11.05, low: 8.8005, high: 13.2995, games: 20},
  generations: 2, games: 96}
