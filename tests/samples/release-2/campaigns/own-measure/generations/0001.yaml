# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 5
  columns: 5
  fleet: [[ship1, 3], [ship2, 2]]
  touching: true
  feedback: sunk
mode: solo
candidates: all
measures:
  near_last: sha-cd908dea6325
features:
  near: near_last > 0
  best: chance_ratio == 1
words:
  near: it is near the last shot
weights:
  shoot:
    near: -1.227
    best: 0.703
provenance: {campaign: own-measure, method: ga, seed: 1, generation: 1, version: 0.1.0, strength: {of: shots,
    mean: 14.0, low: 11.904, high: 16.096, games: 8}}
