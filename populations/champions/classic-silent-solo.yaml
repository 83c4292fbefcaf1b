# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  feedback: silent
mode: solo
candidates: all
features:
  best: chance_ratio == 1
  nearly_best: chance_ratio > 0.97
  very_good: chance_ratio > 0.92
  good: chance_ratio > 0.85
  decent: chance_ratio > 0.75
  fair: chance_ratio > 0.6
  passable: chance_ratio > 0.4
  possible: chance_ratio > 0
  best_for_small_ships: elusive_ratio == 1
  very_good_for_small_ships: elusive_ratio > 0.94
  good_for_small_ships: elusive_ratio > 0.85
  fair_for_small_ships: elusive_ratio > 0.7
  best_for_shortest: shortest_ratio > 0.9
  fair_for_shortest: shortest_ratio > 0.6
  lattice: on_lattice == 1 and wounds == 0
  lattice_while_finishing: on_lattice == 1 and wounds > 0
  edge: edge == 1 and wounds == 0
  likely: ship_chance > 0.45
weights:
  shoot:
    best: -0.241
    nearly_best: -0.396
    very_good: -0.943
    good: 0.621
    decent: 0.907
    fair: 0.915
    passable: 1.628
    possible: -0.217
    best_for_small_ships: 1.447
    very_good_for_small_ships: 1.356
    good_for_small_ships: 0.14
    fair_for_small_ships: 0.266
    best_for_shortest: 1.129
    fair_for_shortest: 0.399
    lattice: 1.391
    lattice_while_finishing: 1.985
    edge: -0.906
    likely: 0.054
provenance: {campaign: classic-silent-solo, method: cma, seed: 1, generation: 8, version: 0.1.0, strength: {
    of: shots, mean: 47.0241, low: 46.9154, high: 47.1328, games: 20000}, generations: 12, games: 201200}
