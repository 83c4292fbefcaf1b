# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: seawars
  rows: 8
  columns: 5
  fleet: [[long, 3], [short, 2]]
  touching: true
  max_turns: 80
mode: duel
candidates: commands
features:
  late: turn > 5
  fire: always
  away: gg_change > 0
weights:
  fire_likeliest:
    late: 0.343
    fire: 1.502
  fire_far:
    late: 0.981
  fire_random:
    late: 0.329
  move:
    late: -0.159
    away: 1.754
  rotate:
    late: -0.676
provenance: {campaign: campaign, method: seawars, seed: 1, generation: 0, version: 0.1.0, strength: {
    of: score against gunner, mean: 0.5, low: 0.3088, high: 0.6912, games: 8}}
