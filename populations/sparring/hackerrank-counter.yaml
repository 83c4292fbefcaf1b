# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [patrol1, 2], [patrol2, 2], [single1, 1], [single2,
      1]]
  touching: true
  feedback: revealed
mode: duel
candidates: all
features:
  best: chance_ratio == 1
  very_good: chance_ratio > 0.92
  good: chance_ratio > 0.8
  fair: chance_ratio > 0.6
  passable: chance_ratio > 0.4
  best_for_shortest: shortest_ratio > 0.9
  fair_for_shortest: shortest_ratio > 0.6
  possible_for_shortest: shortest_ratio > 0
  lattice: on_lattice == 1 and wounds == 0
  beside_a_hit: hits_in_line >= 1
  follows_a_line: hits_in_line >= 2
  finishes_a_boxed_in_hit: boxed_in >= 2
  edge: edge == 1 and only_singles == 0
  last_on_edge: edge == 1 and only_singles == 1
  last_in_corner: corner == 1 and only_singles == 1
  last_around_single: beside_single == 1 and only_singles == 1
  last_beside_ships_that_keep_apart: beside_sunk >= 1 and only_singles == 1 and ships_touch == 0
  last_beside_ships_that_touch: beside_sunk >= 1 and only_singles == 1 and ships_touch == 1
  on_edge: edge == 1
  in_corner: corner == 1
  runs_down: down == 1
  touching: touches == 1
  far_from_others: gap >= 2
  rarely_searched: opening_cover < 0.6
  often_searched: opening_cover > 0.85
  single_on_edge: edge == 1 and ship_length == 1
  single_in_corner: corner == 1 and ship_length == 1
  single_touching: touches == 1 and ship_length == 1
  singles_side_by_side: beside_single == 1
weights:
  shoot:
    best: 0.525
    very_good: -0.198
    good: 0.231
    fair: 0.708
    passable: -0.295
    best_for_shortest: -0.591
    fair_for_shortest: -0.489
    possible_for_shortest: 1.269
    lattice: 1.175
    beside_a_hit: 1.071
    follows_a_line: 0.584
    finishes_a_boxed_in_hit: 0.184
    edge: 2.545
    last_on_edge: 2.183
    last_in_corner: 0.683
    last_around_single: -0.428
    last_beside_ships_that_keep_apart: 0.187
    last_beside_ships_that_touch: 0.126
  place:
    on_edge: 3.956
    in_corner: 2.547
    runs_down: -0.08
    touching: -5.071
    far_from_others: 4.591
    rarely_searched: 3.931
    often_searched: -2.902
    single_on_edge: 3.103
    single_in_corner: 4.215
    single_touching: -2.68
    singles_side_by_side: 4.019
provenance: {campaign: hackerrank-duel-counter, method: cma, seed: 2, generation: 24, version: 0.1.0,
  strength: {of: score against hackerrank-duel.yaml, mean: 1.0, low: 0.1459,
    high: 1.0, games: 2}, generations: 25, games: 413000}
