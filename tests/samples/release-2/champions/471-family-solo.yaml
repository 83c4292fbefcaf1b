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
  cheapest: paid == 1 and fleet_ships >= 2
  full_price: paid == 5 and fleet_ships >= 2
  full_price_on_even_odds: paid == 5 and ship_chance > 0.4 and fleet_ships >= 2
  full_price_on_a_likely_ship: paid == 5 and ship_chance > 0.6 and fleet_ships >= 2
  full_price_on_a_lone_ship: paid == 5 and fleet_ships == 1
  full_price_with_two_ships: paid == 5 and fleet_ships == 2
  full_price_with_three_ships: paid == 5 and fleet_ships == 3
  full_price_on_a_lead_with_few_ships: paid == 5 and ship_chance > 0.2 and fleet_ships <= 3
  likely_and_left: ship_chance > 0.66 and tenths_left > 0
  quite_likely: ship_chance > 0.73 and tenths_left > 0
  very_likely: ship_chance > 0.79 and tenths_left > 0
  nearly_sure: ship_chance > 0.85 and tenths_left > 0
  all_but_sure: ship_chance > 0.93 and tenths_left > 0
  a_third_with_few_ships: ship_chance > 0.33 and tenths_left > 0 and fleet_ships <= 2
  even_odds_with_few_ships: ship_chance > 0.5 and tenths_left > 0 and fleet_ships <= 2
weights:
  peek:
    best_lead: 1.822
    fairly_telling: -0.047
    promising_lead: 0.921
    best_and_promising: -1.205
    cheapest: 1.307
    full_price: -0.43
    full_price_on_even_odds: 0.608
    full_price_on_a_likely_ship: -0.389
    full_price_on_a_lone_ship: 0.923
    full_price_with_two_ships: -0.652
    full_price_with_three_ships: -0.272
    full_price_on_a_lead_with_few_ships: 0.275
  shoot:
    likely_and_left: 0.66
    quite_likely: 1.633
    very_likely: 2.285
    nearly_sure: 0.962
    all_but_sure: 0.121
    a_third_with_few_ships: -0.048
    even_odds_with_few_ships: 0.522
constants:
  short_ship_power: 1.0689
  located_worth: 0.36413
  checkerboard_bonus: 0.65474
provenance: {campaign: 471-family-solo, method: cma, seed: 1, generation: 37, version: 0.1.0, family: {
    size: 120, rows: [5, 24], columns: [5, 24], ships: [1, 12], lengths: [1, 6], fullest: 0.33, vary: {
      touching: [true, false]}}, strength: {of: 'utility, over its family', mean: -230.7586, low: -234.1956,
    high: -227.3216, games: 12000}, generations: 40, games: 606000}
