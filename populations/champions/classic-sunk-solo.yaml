# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  feedback: sunk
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
    best: 0.39
    nearly_best: -0.09
    very_good: -0.537
    good: 0.58
    decent: 0.26
    fair: 0.007
    passable: 1.787
    possible: -0.717
    best_for_small_ships: 0.799
    very_good_for_small_ships: 1.4
    good_for_small_ships: 0.176
    fair_for_small_ships: 0.173
    best_for_shortest: 1.314
    fair_for_shortest: 1.322
    lattice: 2.497
    lattice_while_finishing: 0.893
    edge: 0.3
    likely: 0.433
provenance: {campaign: classic-sunk-solo, method: cma, seed: 1, generation: 19, version: 0.1.0, strength: {
    of: shots, mean: 44.0125, low: 43.9605, high: 44.0646, games: 100000}, generations: 20, games: 850000}
