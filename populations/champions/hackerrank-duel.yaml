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
    best: 0.846
    very_good: 0.563
    good: -1.298
    fair: 1.165
    passable: 1.365
    best_for_shortest: 2.391
    fair_for_shortest: -0.027
    possible_for_shortest: 0.424
    lattice: -0.035
    beside_a_hit: -0.001
    follows_a_line: 1.244
    finishes_a_boxed_in_hit: -0.177
    edge: -0.73
    last_on_edge: -1.718
    last_in_corner: 0.149
    last_around_single: -0.002
    last_beside_ships_that_keep_apart: 0.926
    last_beside_ships_that_touch: 0.469
  place:
    on_edge: 3.0
    in_corner: -0.04
    runs_down: -0.162
    touching: 1.068
    far_from_others: 2.572
    rarely_searched: 2.37
    often_searched: -2.706
    single_on_edge: 2.627
    single_in_corner: 1.481
    single_touching: -3.0
    singles_side_by_side: 1.993
provenance: {campaign: hackerrank-duel, method: cma, seed: 1, generation: 19, version: 0.1.0, strength: {
    of: score against density, mean: 0.6129, low: 0.6061, high: 0.6196, games: 20000}, generations: 20,
  games: 253000}
