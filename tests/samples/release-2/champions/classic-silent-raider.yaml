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
    best: 1.623
    good: 0.36
    fair: -1.453
    passable: 1.483
    likely: -0.269
    good_for_small_ships: 0.468
    best_for_shortest: -0.104
    best_against_a_hider: 1.066
    very_good_against_a_hider: 0.425
    good_against_a_hider: 0.998
    decent_against_a_hider: 1.441
    fair_against_a_hider: 1.243
    lattice: -0.108
    lattice_while_finishing: 0.496
    edge: 0.383
    corner: 1.427
    beside_a_wreck: 1.119
  place:
    on_edge: 0.879
    along_edge: 2.417
    in_corner: 2.5
    runs_down: -2.428
    touching: -0.456
    far_from_others: 0.249
    rarely_searched: 2.212
    often_searched: 1.068
    short_on_edge: 2.5
    short_in_corner: 2.5
    short_touching: -2.5
    long_along_edge: -2.271
provenance: {campaign: classic-silent-duel, method: cma, seed: 1, generation: 16, version: 0.1.0, strength: {
    of: score against density, mean: 0.7334, low: 0.7209, high: 0.7457, games: 5000}, generations: 20,
  games: 144800}
