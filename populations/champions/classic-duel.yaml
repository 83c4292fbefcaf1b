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
    best: 0.002
    nearly_best: -0.713
    very_good: -1.039
    good: 0.417
    decent: 0.389
    fair: 0.709
    passable: 1.524
    possible: -0.066
    best_for_small_ships: 1.74
    very_good_for_small_ships: 1.09
    good_for_small_ships: 0.265
    fair_for_small_ships: -0.086
    best_for_shortest: 1.653
    fair_for_shortest: 0.593
    lattice: 1.98
    lattice_while_finishing: 1.364
    edge: 0.315
    likely: 0.018
  place:
    on_edge: 2.2
    along_edge: 2.2
    in_corner: 2.099
    runs_down: -0.693
    touching: 1.049
    far_from_others: 0.455
    rarely_searched: 2.2
    often_searched: -0.413
    short_on_edge: 1.88
    short_in_corner: 2.028
    short_touching: -2.2
    long_along_edge: -0.936
provenance: {campaign: classic-duel, method: cma, seed: 1, generation: 17, version: 0.1.0, strength: {
    of: score against density, mean: 0.8051, low: 0.7996, high: 0.8104, games: 20000}, generations: 20,
  games: 298076}
