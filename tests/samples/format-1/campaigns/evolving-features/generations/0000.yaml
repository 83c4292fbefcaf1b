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
    best: -0.611
    nearly_best: -0.092
    very_good: 1.121
    good: -1.442
    decent: -0.934
    fair: 0.61
    passable: -1.014
    possible: 0.287
    best_for_small_ships: 1.258
    very_good_for_small_ships: 0.822
    good_for_small_ships: 0.275
    fair_for_small_ships: -0.133
    best_for_shortest: 1.469
    fair_for_shortest: -0.566
    lattice: -2.583
    lattice_while_finishing: -0.379
    edge: 0.393
    likely: -0.358
  place:
    on_edge: 0.021
    along_edge: -0.299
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
provenance: {campaign: campaign, method: ga, seed: 1, generation: 0, version: 0.1.0, strength: {of: score
      against density, mean: 0.25, low: 0.0537, high: 0.5634, games: 8}}
