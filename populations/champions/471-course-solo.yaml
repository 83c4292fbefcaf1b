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
    best_lead: 0.514
    near_best_lead: 0.548
    good_lead: 0.596
    fair_lead: 1.542
    open: 1.002
    best_for_unfound: -0.594
    near_best_for_unfound: -0.972
    good_for_unfound: 0.624
    fair_for_unfound: 0.173
    near_best_for_shortest: 2.19
    good_for_shortest: 0.847
    lattice: 0.491
    even_odds: 0.74
    likely: -1.085
    peeked_before: -1.194
    peeked_twice: -0.612
    edge: 0.076
    cheapest: 0.808
    cheap: 0.124
    full_price: -0.539
    full_price_with_a_lead: 0.333
  shoot:
    any_shot: -0.353
    something_left: 0.238
    likely_and_left: 0.81
    very_likely_and_left: 2.228
    nearly_sure_and_left: 2.577
    almost_sure_and_left: 0.865
    sure_and_left: 0.226
    best_yield: 1.092
    best_lead: 0.381
    all_found: -0.226
provenance: {campaign: 471-course-solo, method: cma, seed: 1, generation: 97, version: 0.1.0, strength: {
    of: utility, mean: -183.165, low: -183.572, high: -182.7581, games: 50000}, generations: 100, games: 1406000}
