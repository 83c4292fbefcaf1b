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
    best: 1.637
    good: -0.012
    off_the_checkerboard: -0.566
provenance: {campaign: classic-solo, method: cma, seed: 1, generation: 21, version: 0.1.0, strength: {
    of: shots, mean: 43.5371, low: 43.5017, high: 43.5724, games: 200000}, generations: 24, games: 7416000}
