# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  feedback: silent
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
  lattice: on_lattice == 1 and best_chance < 0.3
  lattice_while_finishing: on_lattice == 1 and best_chance >= 0.3
  edge: edge == 1 and best_chance < 0.3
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
    best: 0.681
    nearly_best: 0.057
    very_good: -0.553
    good: 0.589
    decent: -0.076
    fair: 0.216
    passable: 1.693
    possible: -1.008
    best_for_small_ships: 0.774
    very_good_for_small_ships: 1.424
    good_for_small_ships: 0.189
    fair_for_small_ships: 0.293
    best_for_shortest: 1.573
    fair_for_shortest: 0.781
    lattice: 2.464
    lattice_while_finishing: 0.752
    edge: 0.577
    likely: 0.381
  place:
    on_edge: 2.786
    along_edge: 2.841
    in_corner: 3.0
    runs_down: 0.528
    touching: 0.562
    far_from_others: -0.593
    rarely_searched: 1.107
    often_searched: -2.914
    short_on_edge: 1.762
    short_in_corner: 2.026
    short_touching: -3.0
    long_along_edge: -0.378
provenance: {campaign: classic-silent-duel, method: cma, seed: 1, generation: 16, version: 0.1.0, strength: {
    of: score against density, mean: 0.7724, low: 0.7666, high: 0.7782, games: 20000}, generations: 20,
  games: 53800}
