# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: battleship471
  rows: 5
  columns: 5
  fleet: [[ship1, 3], [ship2, 2]]
  touching: true
  reward: 6.0
  shot_cost: 10.0
  block_cost: 0.0
  idle_turns: 4
  max_turns: 20
  max_actions: 500
mode: duel
candidates: all
features:
  lead: search_ratio == 1
  pays: shot_profit > 0
weights:
  peek:
    lead: -1.227
  shoot:
    pays: 0.703
provenance: {campaign: generator, method: ga, seed: 1, generation: 0, version: 0.1.0, strength: {of: score
      against hunter, mean: 0.1, low: 0.0182, high: 0.2822, games: 20}, generations: 2, games: 136}
