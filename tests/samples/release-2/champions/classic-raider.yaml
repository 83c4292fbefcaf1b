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
  good: chance_ratio > 0.85
  fair: chance_ratio > 0.6
  passable: chance_ratio > 0.4
  likely: ship_chance > 0.45
  good_for_small_ships: elusive_ratio > 0.85
  best_for_shortest: shortest_ratio > 0.9
  best_against_a_hider: even_ratio == 1
  very_good_against_a_hider: even_ratio > 0.94
  good_against_a_hider: even_ratio > 0.85
  decent_against_a_hider: even_ratio > 0.72
  fair_against_a_hider: even_ratio > 0.5
  lattice: on_lattice == 1 and wounds == 0
  lattice_while_finishing: on_lattice == 1 and wounds > 0
  edge: edge == 1 and wounds == 0
  corner: corner == 1
  beside_a_wreck: beside_sunk >= 1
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
    best: 0.748
    good: 0.362
    fair: -0.306
    passable: 1.691
    likely: -0.741
    good_for_small_ships: 0.223
    best_for_shortest: -0.201
    best_against_a_hider: 0.863
    very_good_against_a_hider: -0.239
    good_against_a_hider: 1.707
    decent_against_a_hider: 1.47
    fair_against_a_hider: 0.071
    lattice: 1.025
    lattice_while_finishing: -0.341
    edge: 1.589
    corner: 1.723
    beside_a_wreck: 0.42
  place:
    on_edge: -2.0
    along_edge: 2.0
    in_corner: 2.0
    runs_down: -0.759
    touching: 1.794
    far_from_others: 1.368
    rarely_searched: 2.0
    often_searched: 2.0
    short_on_edge: 0.767
    short_in_corner: 2.0
    short_touching: -1.244
    long_along_edge: -1.156
provenance: {campaign: classic-duel, method: cma, seed: 1, generation: 16, version: 0.1.0, strength: {
    of: score against density, mean: 0.6656, low: 0.6591, high: 0.6722, games: 20000}, generations: 50,
  games: 2203312}
