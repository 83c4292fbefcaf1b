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
  cheapest: paid == 1
  cheap: paid <= 2
  full_price: paid == 5
  full_price_on_even_odds: paid == 5 and ship_chance > 0.4
  full_price_on_a_likely_ship: paid == 5 and ship_chance > 0.6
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
weights:
  peek:
    best_lead: 1.041
    near_best_lead: 0.912
    very_good_lead: 0.16
    good_lead: 0.476
    fair_lead: 1.675
    open: 0.451
    best_for_unfound: -1.412
    near_best_for_unfound: 0.467
    good_for_unfound: -0.601
    fair_for_unfound: -0.562
    best_for_shortest: 0.39
    near_best_for_shortest: 0.294
    very_good_for_shortest: 0.943
    good_for_shortest: 0.666
    fair_for_shortest: 0.956
    lattice: 0.331
    lattice_with_no_lead: 1.247
    one_ship_suspected: -0.258
    one_ship_likely: -0.144
    even_odds: 0.968
    likely: -0.998
    peeked_before: -0.226
    peeked_twice: 0.027
    beside_a_shot: -0.744
    edge: 0.193
    cheapest: 0.752
    cheap: 0.095
    full_price: -0.742
    full_price_on_even_odds: -1.338
    full_price_on_a_likely_ship: -1.359
  shoot:
    any_shot: -0.285
    something_left: -1.015
    likely_and_left: 1.093
    quite_likely_and_left: 1.191
    very_likely_and_left: 1.375
    nearly_sure_and_left: 3.061
    almost_sure_and_left: 1.402
    all_but_sure_and_left: 0.65
    sure_and_left: -0.835
    one_ship_very_likely: 2.235
    best_lead: 0.321
    extends_a_ship: -0.001
    all_found: -0.43
provenance: {campaign: 471-course-solo, method: cma, seed: 1, generation: 159, version: 0.1.0, strength: {
    of: utility, mean: -183.0385, low: -183.3194, high: -182.7576, games: 100000}, generations: 160, games: 6548000}
