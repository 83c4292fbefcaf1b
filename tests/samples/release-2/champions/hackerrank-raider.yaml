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
    best: 0.64
    very_good: 0.291
    good: 0.813
    fair: 1.027
    passable: 1.647
    best_for_shortest: -0.839
    fair_for_shortest: 0.089
    possible_for_shortest: 0.991
    lattice: 0.817
    beside_a_hit: 0.92
    follows_a_line: 0.621
    finishes_a_boxed_in_hit: 1.096
    edge: 1.596
    last_on_edge: 1.976
    last_in_corner: 0.229
    last_around_single: -0.246
    last_beside_ships_that_keep_apart: -0.605
    last_beside_ships_that_touch: 1.162
  place:
    on_edge: -2.0
    in_corner: 2.0
    runs_down: 1.655
    touching: -2.0
    far_from_others: 2.0
    rarely_searched: 2.0
    often_searched: 0.728
    single_on_edge: 2.0
    single_in_corner: 2.0
    single_touching: -2.0
    singles_side_by_side: 0.463
provenance: {campaign: hackerrank-duel, method: cma, seed: 1, generation: 25, version: 0.1.0, strength: {
    of: score against density, mean: 0.6756, low: 0.6691, high: 0.6821, games: 20000}, generations: 30,
  games: 748000}
