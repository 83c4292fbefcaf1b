# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: battleship471
  rows: 5
  columns: 5
  fleet: [[long, 3], [short, 2]]
  touching: true
  reward: 6.0
  shot_cost: 10.0
  block_cost: 0.0
  idle_turns: 4
  max_turns: 50
  max_actions: 500
mode: duel
candidates: all
features:
  likely: ship_chance > 0.5
  best: search_ratio == 1
weights:
  peek:
    likely: 0.145
    best: 0.727
  shoot:
    likely: 0.924
  block:
    likely: -1.611
provenance: {campaign: quick, method: cma, seed: 1, generation: 0, version: 0.1.0, strength: {of: score
      against hunter, mean: 0.0, low: 0.0, high: 0.6187, games: 4}}
