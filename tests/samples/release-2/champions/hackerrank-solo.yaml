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
mode: solo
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
weights:
  shoot:
    best: 0.803
    very_good: 0.302
    good: -1.08
    fair: 1.292
    passable: 1.633
    best_for_shortest: 1.842
    fair_for_shortest: 0.443
    possible_for_shortest: 0.897
    lattice: 0.342
    beside_a_hit: 0.29
    follows_a_line: 1.236
    finishes_a_boxed_in_hit: -0.092
    edge: -0.546
    last_on_edge: -2.011
    last_in_corner: 0.035
    last_around_single: -1.023
    last_beside_ships_that_keep_apart: 0.468
    last_beside_ships_that_touch: -0.146
provenance: {campaign: hackerrank-solo, method: cma, seed: 1, generation: 29, version: 0.1.0, strength: {
    of: shots, mean: 74.2066, low: 74.0563, high: 74.357, games: 50000}, generations: 30, games: 573000}
