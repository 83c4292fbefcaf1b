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
  near_best_lead: search_ratio > 0.9
  good_lead: search_ratio > 0.75
  fair_lead: search_ratio > 0.5
  open: search_ratio > 0
  best_for_unfound: unfound_ratio == 1
  near_best_for_unfound: unfound_ratio > 0.9
  good_for_unfound: unfound_ratio > 0.75
  fair_for_unfound: unfound_ratio > 0.5
  near_best_for_shortest: shortest_ratio > 0.9
  good_for_shortest: shortest_ratio > 0.6
  lattice: on_lattice == 1
  even_odds: ship_chance > 0.4
  likely: ship_chance > 0.6
  peeked_before: own_peeks >= 1
  peeked_twice: own_peeks >= 2
  edge: edge_distance == 0
  cheapest: paid == 1
  cheap: paid <= 2
  full_price: paid == 5
  full_price_with_a_lead: paid == 5 and best_search_chance > 0.45
  any_shot: always
  something_left: tenths_left > 0 and ship_chance > 0
  likely_and_left: ship_chance > 0.6 and tenths_left > 0
  very_likely_and_left: ship_chance > 0.7 and tenths_left > 0
  nearly_sure_and_left: ship_chance > 0.8 and tenths_left > 0
  almost_sure_and_left: ship_chance > 0.9 and tenths_left > 0
  sure_and_left: ship_chance == 1 and tenths_left > 0
  best_yield: yield_ratio == 1
  all_found: ships_unfound == 0
weights:
  peek:
    best_lead: 1.011
    near_best_lead: 0.901
    good_lead: 0.649
    fair_lead: 1.845
    open: 0.619
    best_for_unfound: -1.139
    near_best_for_unfound: -0.564
    good_for_unfound: 0.436
    fair_for_unfound: -0.61
    near_best_for_shortest: 1.197
    good_for_shortest: 1.156
    lattice: 0.278
    even_odds: -0.198
    likely: -0.963
    peeked_before: -0.215
    peeked_twice: -0.422
    edge: -0.374
    cheapest: 1.208
    cheap: 0.422
    full_price: -0.117
    full_price_with_a_lead: -0.418
  shoot:
    any_shot: -0.098
    something_left: -0.487
    likely_and_left: 0.38
    very_likely_and_left: 1.942
    nearly_sure_and_left: 2.566
    almost_sure_and_left: 1.166
    sure_and_left: 1.117
    best_yield: 1.621
    best_lead: 0.858
    all_found: 0.235
provenance: {campaign: 471-course-solo, method: cma, seed: 1, generation: 41, version: 0.1.0, strength: {
    of: utility, mean: -183.718, low: -187.5704, high: -179.8656, games: 500}}
