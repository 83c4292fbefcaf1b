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
belief:
  prior:
    rows: 10
    columns: 10
    fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
    boards: 200
    pairs:
    - ships: [carrier, battleship]
      touching: 31.2
      parallel: 27.4
    - ships: [carrier, destroyer]
      parallel: 19.8
      offsets: [[0, 0, -2, 0, 12.6], [0, 0, 2, 2, 12.6], [0, 0, 2, 3, 14.9], [1, 1, 1, -2, 12.6], [1,
          1, 2, 2, 12.6], [0, 0, -2, 1, 10.7], [1, 1, -1, -2, 12.6], [1, 1, -1, 2, 10.3], [1, 1, 0, -2,
          8.74], [1, 1, 6, 0, 19.6], [0, 0, -2, -1, 7.97], [0, 0, -2, 4, 9.71], [0, 0, 0, -3, 10.3], [
          0, 0, 0, 5, 10.3], [0, 0, 0, 6, 14.9], [0, 0, 1, 2, 6.16], [0, 0, 2, -2, 9.71], [0, 0, 2, -1,
          7.97], [0, 0, 2, 1, 6.81], [0, 0, 2, 4, 9.71], [1, 1, -3, 0, 10.3], [1, 1, 1, 2, 6.81], [1,
          1, 2, -2, 6.81], [1, 1, 3, -2, 7.97], [1, 1, 4, -2, 9.71], [1, 1, 4, 1, 8.74], [1, 1, 5, 0,
          10.3], [0, 0, -2, -2, 6.81], [0, 0, -2, 2, 4.87], [0, 0, -2, 3, 5.65], [0, 0, -1, -2, 6.16],
        [0, 0, 0, -4, 10.3], [0, 0, 1, 0, 4.44], [0, 0, 1, 3, 5.13], [0, 0, 2, 0, 4.87], [0, 0, 2, 5,
          8.74], [0, 0, 4, 3, 7.19], [0, 1, 2, 0, 103.0], [1, 1, -2, -2, 6.81], [1, 1, -1, -6, 10.3],
        [1, 1, 1, 1, 4.44], [0, 0, -5, 0, 4.1], [0, 0, -4, 4, 4.87], [0, 0, -3, 0, 3.21], [0, 0, -3, 2,
          3.21], [0, 0, -3, 4, 4.32], [0, 0, -2, -3, 4.87], [0, 0, -1, -5, 11.3], [0, 0, -1, -3, 4.44],
        [0, 0, -1, 0, 2.72], [0, 0, -1, 2, 2.72], [0, 0, -1, 5, 4.44], [0, 0, -1, 6, 6.16], [0, 0, 0,
          7, 10.3], [0, 0, 1, -3, 4.44], [0, 0, 2, -5, 12.6], [0, 0, 2, -4, 6.81], [0, 0, 2, -3, 4.87],
        [0, 0, 2, 7, 12.6], [0, 0, 4, 1, 3.58]]
    - ships: [carrier, submarine]
      parallel: 17.7
    - ships: [carrier, patrol]
      parallel: 18.5
    - ships: [battleship, destroyer]
      touching: 38.9
      parallel: 12.1
    - ships: [battleship, submarine]
      parallel: 14.9
    - ships: [battleship, patrol]
      parallel: 15.4
    - ships: [destroyer, submarine]
      parallel: 23.4
    - ships: [destroyer, patrol]
      parallel: 18.9
    - ships: [submarine, patrol]
      touching: 87.3
      parallel: 27.4
provenance: {campaign: classic-solo, method: cma, seed: 1, generation: 69, version: 0.1.0, generations: 70,
  games: 6560000, boards_learned: 200}
