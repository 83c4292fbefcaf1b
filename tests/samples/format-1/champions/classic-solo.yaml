# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  feedback: named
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
    best: 0.249
    nearly_best: -0.808
    very_good: -0.653
    good: 0.297
    decent: 0.405
    fair: 0.979
    passable: 1.923
    possible: -0.219
    best_for_small_ships: 1.277
    very_good_for_small_ships: 1.104
    good_for_small_ships: 0.215
    fair_for_small_ships: -0.1
    best_for_shortest: 1.482
    fair_for_shortest: 0.732
    lattice: 1.723
    lattice_while_finishing: 1.782
    edge: -0.346
    likely: 0.043
provenance: {campaign: classic-solo, method: cma, seed: 1, generation: 69, version: 0.1.0, strength: {
    of: shots, mean: 43.6084, low: 43.5728, high: 43.644, games: 200000}, generations: 70, games: 6560000}
