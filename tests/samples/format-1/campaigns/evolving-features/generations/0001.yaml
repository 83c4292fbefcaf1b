# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 5
  columns: 5
  fleet: [[long, 3], [short, 2]]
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
  chance_ratio > 0.08: chance_ratio > 0.08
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
    best: -0.259
    nearly_best: -0.093
    very_good: 1.131
    good: -1.454
    decent: -0.942
    fair: 0.615
    passable: -1.023
    best_for_small_ships: 1.269
    very_good_for_small_ships: 0.829
    good_for_small_ships: 0.277
    fair_for_small_ships: -0.134
    best_for_shortest: 1.482
    fair_for_shortest: -0.571
    lattice: -2.605
    lattice_while_finishing: -0.382
    edge: 0.396
    likely: -0.361
    chance_ratio > 0.08: 0.289
  place:
    on_edge: 0.021
    along_edge: -0.786
    in_corner: -0.995
    runs_down: -3.0
    touching: -0.082
    far_from_others: -0.244
    rarely_searched: -0.049
    often_searched: -1.193
    short_on_edge: 1.678
    short_in_corner: -0.549
    short_touching: -0.549
    long_along_edge: 0.642
provenance: {campaign: campaign, method: ga, seed: 1, generation: 1, version: 0.1.0, strength: {of: score
      against density, mean: 0.125, low: 0.0082, high: 0.4809, games: 8}}
