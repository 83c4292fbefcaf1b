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
  lattice: on_lattice == 1 and best_chance < 0.3
  lattice_while_finishing: on_lattice == 1 and best_chance >= 0.3
  edge: edge == 1 and best_chance < 0.3
  likely: ship_chance > 0.45
weights:
  shoot:
    best: 0.506
    nearly_best: -0.058
    very_good: -0.639
    good: 0.568
    decent: 0.099
    fair: 0.114
    passable: 1.698
    possible: -0.836
    best_for_small_ships: 0.887
    very_good_for_small_ships: 1.551
    good_for_small_ships: 0.221
    fair_for_small_ships: 0.278
    best_for_shortest: 1.294
    fair_for_shortest: 1.336
    lattice: 2.4
    lattice_while_finishing: 0.779
    edge: 0.295
    likely: 0.418
provenance: {campaign: classic-silent-solo, method: cma, seed: 1, generation: 4, version: 0.1.0, strength: {
    of: shots, mean: 46.9968, low: 46.8879, high: 47.1057, games: 20000}, generations: 5, games: 105500}
