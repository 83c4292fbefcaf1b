# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: battleship471
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  reward: 2.0
  shot_cost: 10.0
  block_cost: 0.0
  idle_turns: 4
  max_turns: 200
  max_actions: 2000
mode: solo
candidates: all
features:
  best_lead: insight_ratio == 1
  fairly_telling: insight_ratio > 0.5
  promising_lead: insight_ratio > 0.67 and ship_chance > 0.3
  best_and_promising: insight_ratio == 1 and ship_chance > 0.3
  cheapest: paid == 1
  likely_and_left: ship_chance > 0.66 and tenths_left > 0
  quite_likely: ship_chance > 0.73 and tenths_left > 0
  very_likely: ship_chance > 0.79 and tenths_left > 0
  nearly_sure: ship_chance > 0.85 and tenths_left > 0
  all_but_sure: ship_chance > 0.93 and tenths_left > 0
weights:
  peek:
    best_lead: 1.502
    fairly_telling: 0.969
    promising_lead: 0.283
    best_and_promising: -0.679
    cheapest: 1.011
  shoot:
    likely_and_left: -0.003
    quite_likely: 0.897
    very_likely: 1.917
    nearly_sure: 0.854
    all_but_sure: 0.18
provenance: {campaign: 471-course-solo, method: cma, seed: 1, generation: 37, version: 0.1.0, strength: {
    of: utility, mean: -180.7634, low: -181.0424, high: -180.4843, games: 100000}, generations: 40, games: 3176000}
