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
    best: 0.058
    very_good: 0.199
    good: 0.4
    decent: -0.485
    fair: 0.887
    passable: 0.554
    best_for_small_ships: -0.389
    nearly_best_for_small_ships: -0.307
    very_good_for_small_ships: 1.248
    good_for_small_ships: -0.391
    decent_for_small_ships: 0.474
    fair_for_small_ships: -0.434
    best_for_shortest: -1.182
    fair_for_shortest: -0.617
    poor_for_shortest: 0.882
    lattice: 2.878
    lattice_of_two: 0.034
    lattice_early: 0.301
    lattice_for_the_last_ship: -0.126
    lattice_while_finishing: -0.588
    edge: 2.454
    near_the_edge: 0.587
    likely: 1.2
  place:
    on_edge: -5.953
    along_edge: -4.711
    in_corner: -1.512
    runs_down: 1.742
    touching: 6.0
    far_from_others: 1.216
    rarely_searched: -1.774
    often_searched: -5.688
    short_on_edge: 2.663
    short_in_corner: 0.324
    short_touching: -0.273
    long_along_edge: -6.0
provenance: {campaign: classic-duel-counter, method: cma, seed: 2, generation: 23, version: 0.1.0, strength: {
    of: score against classic-duel.yaml, mean: 1.0, low: 0.1459, high: 1.0,
    games: 2}, generations: 25, games: 533000}
