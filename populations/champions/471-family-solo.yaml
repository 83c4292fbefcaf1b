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
  best_lead: search_ratio == 1
  near_best_lead: search_ratio > 0.93
  very_good_lead: search_ratio > 0.84
  good_lead: search_ratio > 0.72
  fair_lead: search_ratio > 0.5
  open: search_ratio > 0
  best_for_unfound: unfound_ratio == 1
  near_best_for_unfound: unfound_ratio > 0.9
  good_for_unfound: unfound_ratio > 0.75
  fair_for_unfound: unfound_ratio > 0.5
  best_for_shortest: shortest_ratio == 1
  near_best_for_shortest: shortest_ratio > 0.92
  very_good_for_shortest: shortest_ratio > 0.8
  good_for_shortest: shortest_ratio > 0.65
  fair_for_shortest: shortest_ratio > 0.4
  lattice: on_lattice == 1
  lattice_with_no_lead: on_lattice == 1 and best_search_chance < 0.3
  one_ship_suspected: top_share > 0.15
  one_ship_likely: top_share > 0.3
  even_odds: ship_chance > 0.4
  likely: ship_chance > 0.6
  peeked_before: own_peeks >= 1
  peeked_twice: own_peeks >= 2
  beside_a_shot: own_shots_beside >= 1
  edge: edge_distance == 0
  cheapest: paid == 1 and fleet_ships >= 2
  cheap: paid <= 2
  full_price: paid == 5 and fleet_ships >= 2
  full_price_on_even_odds: paid == 5 and ship_chance > 0.4 and fleet_ships >= 2
  full_price_on_a_likely_ship: paid == 5 and ship_chance > 0.6 and fleet_ships >= 2
  full_price_on_a_lone_ship: paid == 5 and fleet_ships == 1
  full_price_with_two_ships: paid == 5 and fleet_ships == 2
  full_price_with_three_ships: paid == 5 and fleet_ships == 3
  full_price_on_a_lead_with_few_ships: paid == 5 and ship_chance > 0.2 and fleet_ships <= 3
  any_shot: always
  something_left: tenths_left > 0 and ship_chance > 0
  likely_and_left: ship_chance > 0.6 and tenths_left > 0
  quite_likely_and_left: ship_chance > 0.68 and tenths_left > 0
  very_likely_and_left: ship_chance > 0.74 and tenths_left > 0
  nearly_sure_and_left: ship_chance > 0.8 and tenths_left > 0
  almost_sure_and_left: ship_chance > 0.87 and tenths_left > 0
  all_but_sure_and_left: ship_chance > 0.94 and tenths_left > 0
  sure_and_left: ship_chance == 1 and tenths_left > 0
  one_ship_very_likely: top_share > 0.7 and tenths_left > 0
  extends_a_ship: own_shots_beside >= 1 and ship_chance > 0.6 and tenths_left > 0
  all_found: ships_unfound == 0
  a_third_with_few_ships: ship_chance > 0.33 and tenths_left > 0 and fleet_ships <= 2
  even_odds_with_few_ships: ship_chance > 0.5 and tenths_left > 0 and fleet_ships <= 2
weights:
  peek:
    best_lead: 1.43
    near_best_lead: 0.823
    very_good_lead: 0.204
    good_lead: -0.034
    fair_lead: 2.317
    open: 0.249
    best_for_unfound: -1.319
    near_best_for_unfound: 0.373
    good_for_unfound: -0.368
    fair_for_unfound: -0.235
    best_for_shortest: 0.55
    near_best_for_shortest: 0.618
    very_good_for_shortest: 0.788
    good_for_shortest: 0.181
    fair_for_shortest: 0.386
    lattice: -0.423
    lattice_with_no_lead: 0.555
    one_ship_suspected: 0.867
    one_ship_likely: -0.736
    even_odds: 1.381
    likely: -1.458
    peeked_before: -0.18
    peeked_twice: -0.594
    beside_a_shot: 0.006
    edge: -0.356
    cheapest: 1.781
    cheap: -0.665
    full_price: -0.171
    full_price_on_even_odds: -1.463
    full_price_on_a_likely_ship: -1.39
    full_price_on_a_lone_ship: 0.843
    full_price_with_two_ships: 0.458
    full_price_with_three_ships: -0.569
    full_price_on_a_lead_with_few_ships: 0.011
  shoot:
    any_shot: 0.083
    something_left: -0.647
    likely_and_left: 1.482
    quite_likely_and_left: 1.49
    very_likely_and_left: 0.529
    nearly_sure_and_left: 2.754
    almost_sure_and_left: 1.774
    all_but_sure_and_left: 0.588
    sure_and_left: -1.064
    one_ship_very_likely: 1.548
    best_lead: 0.587
    extends_a_ship: 0.634
    all_found: -1.011
    a_third_with_few_ships: 0.686
    even_odds_with_few_ships: -0.05
provenance: {campaign: 471-family-solo, method: cma, seed: 1, generation: 39, version: 0.1.0, family: {
    size: 120, rows: [5, 24], columns: [5, 24], ships: [1, 12], lengths: [1, 6], fullest: 0.33, vary: {
      touching: [true, false]}}, strength: {of: 'utility, over its family', mean: -233.6362, low: -237.1179,
    high: -230.1546, games: 12000}, generations: 40, games: 606000}
