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
  cheap: paid == 1
  pays: shot_profit > 0
weights:
  peek:
    lead: 0.407
    cheap: 0.066
  shoot:
    pays: 1.682
constants:
  block_rate: 0.68636
provenance: {campaign: mixture, method: ga, seed: 3, generation: 3, version: 0.1.0, strength: {of: score
      against hunter, mean: 0.125, low: 0.0082, high: 0.4809, games: 8}}
