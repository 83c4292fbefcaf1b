# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 4
  columns: 4
  fleet: [[ship1, 2]]
  touching: true
  feedback: named
mode: solo
candidates: all
features:
  best: chance_ratio == 1
weights:
  shoot:
    best: -1.0
provenance: {campaign: tiny, method: ga, seed: 1, generation: 0, version: 0.1.0, strength: {of: shots,
    mean: 15.6265, low: 15.6053, high: 15.6477, games: 2000}, generations: 2, games: 1088}
