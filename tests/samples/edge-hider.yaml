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
  very_good: chance_ratio > 0.92
  good: chance_ratio > 0.82
  decent: chance_ratio > 0.7
  fair: chance_ratio > 0.55
  passable: chance_ratio > 0.4
  best_for_small_ships: elusive_ratio == 1
  nearly_best_for_small_ships: elusive_ratio > 0.975
  very_good_for_small_ships: elusive_ratio > 0.94
  good_for_small_ships: elusive_ratio > 0.89
  decent_for_small_ships: elusive_ratio > 0.82
  fair_for_small_ships: elusive_ratio > 0.7
  best_for_shortest: shortest_ratio > 0.9
  fair_for_shortest: shortest_ratio > 0.6
  poor_for_shortest: shortest_ratio > 0.4
  lattice: on_lattice == 1 and wounds == 0
  lattice_of_two: on_lattice == 1 and shortest_length == 2
  lattice_early: on_lattice == 1 and shots < 12
  lattice_for_the_last_ship: on_lattice == 1 and ships_afloat == 1
  lattice_while_finishing: on_lattice == 1 and wounds > 0
  edge: edge == 1 and wounds == 0
  near_the_edge: edge_distance == 1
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
    best: -0.371
    very_good: -0.512
    good: 0.227
    decent: -0.609
    fair: 1.594
    passable: 1.939
    best_for_small_ships: -0.417
    nearly_best_for_small_ships: 0.331
    very_good_for_small_ships: 2.053
    good_for_small_ships: 0.239
    decent_for_small_ships: 0.725
    fair_for_small_ships: 0.677
    best_for_shortest: 0.94
    fair_for_shortest: 0.734
    poor_for_shortest: 0.0
    lattice: 2.452
    lattice_of_two: 0.996
    lattice_early: 1.078
    lattice_for_the_last_ship: -0.213
    lattice_while_finishing: 0.688
    edge: -0.24
    near_the_edge: 0.167
    likely: 0.385
  place:
    on_edge: 2.402
    along_edge: 6.0
    in_corner: 2.06
    runs_down: 4.175
    touching: 6.0
    far_from_others: -1.09
    rarely_searched: 6.0
    often_searched: 3.131
    short_on_edge: 4.392
    short_in_corner: 6.0
    short_touching: -4.641
    long_along_edge: 1.893
provenance: {campaign: classic-duel-counter, method: cma, seed: 2, generation: 24, version: 0.1.0, strength: {
    of: score against classic-solo.yaml, mean: 1.0, low: 0.1459, high: 1.0,
    games: 2}, generations: 25, games: 533000}
