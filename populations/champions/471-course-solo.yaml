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
    best_lead: 0.517
    near_best_lead: 0.691
    good_lead: 0.882
    fair_lead: 0.666
    open: 1.234
    best_for_unfound: -1.074
    near_best_for_unfound: -0.048
    good_for_unfound: 0.157
    fair_for_unfound: -0.042
    near_best_for_shortest: 1.644
    good_for_shortest: 0.791
    lattice: 0.11
    even_odds: 0.666
    likely: -1.59
    peeked_before: -0.607
    peeked_twice: 0.011
    edge: 0.051
    cheapest: 1.299
    cheap: 0.827
    full_price: -0.464
    full_price_with_a_lead: 0.193
  shoot:
    any_shot: 0.192
    something_left: 0.168
    likely_and_left: 0.714
    very_likely_and_left: 2.736
    nearly_sure_and_left: 2.418
    almost_sure_and_left: 0.94
    sure_and_left: -0.167
    best_yield: 1.049
    best_lead: 0.938
    all_found: -0.466
provenance: {campaign: 471-course-solo, method: cma, seed: 1, generation: 58, version: 0.1.0, strength: {
    of: utility, mean: -184.728, low: -188.745, high: -180.711, games: 500}}
