# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  feedback: named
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
    best: -0.221
    nearly_best: 0.507
    very_good: 1.837
    good: -0.726
    decent: -0.071
    fair: -0.551
    passable: 2.229
    possible: -0.03
    best_for_small_ships: 0.916
    very_good_for_small_ships: -0.729
    good_for_small_ships: 0.054
    fair_for_small_ships: 0.637
    best_for_shortest: -0.569
    fair_for_shortest: 0.82
    lattice: 0.661
    lattice_while_finishing: 0.657
    edge: 2.169
    likely: -0.404
  place:
    on_edge: -0.325
    along_edge: 1.757
    in_corner: 0.581
    runs_down: 0.016
    touching: -2.854
    far_from_others: -0.532
    rarely_searched: 2.295
    often_searched: 0.031
    short_on_edge: 2.217
    short_in_corner: 2.726
    short_touching: 0.068
    long_along_edge: 0.077
provenance: {campaign: classic-duel, method: cma, seed: 1, generation: 27, version: 0.1.0, strength: {
    of: score against density, mean: 0.7138, low: 0.7076, high: 0.72, games: 20000}, generations: 30,
  games: 448116}
