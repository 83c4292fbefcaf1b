# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  feedback: sunk
mode: duel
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
  on_edge: edge == 1
  along_edge: along_edge == 1
  in_corner: corner == 1
  runs_down: down == 1
  touching: touches == 1
  far_from_others: gap >= 2
  rarely_searched: opening_cover < 0.6
  often_searched: opening_cover > 0.85
  short_on_edge: edge == 1 and ship_length <= 2
  short_in_corner: corner == 1 and ship_length <= 2
  short_touching: touches == 1 and ship_length <= 2
  long_along_edge: along_edge == 1 and ship_length >= 4
weights:
  shoot:
    best: 0.562
    nearly_best: -0.06
    very_good: -0.538
    good: 0.06
    decent: 0.403
    fair: 0.083
    passable: 2.007
    possible: -0.9
    best_for_small_ships: 0.844
    very_good_for_small_ships: 1.182
    good_for_small_ships: -0.25
    fair_for_small_ships: 0.562
    best_for_shortest: 1.6
    fair_for_shortest: 1.117
    lattice: 2.173
    lattice_while_finishing: 0.822
    edge: 0.816
    likely: 0.148
  place:
    on_edge: 3.0
    along_edge: 3.0
    in_corner: 1.687
    runs_down: -1.757
    touching: 0.119
    far_from_others: -1.558
    rarely_searched: 3.0
    often_searched: -2.96
    short_on_edge: 1.256
    short_in_corner: 3.0
    short_touching: -3.0
    long_along_edge: 0.603
provenance: {campaign: classic-sunk-duel, method: cma, seed: 1, generation: 14, version: 0.1.0, strength: {
    of: score against density, mean: 0.8204, low: 0.8151, high: 0.8257, games: 20000}, generations: 20,
  games: 144476}
