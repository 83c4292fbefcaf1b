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
    best: 0.32
    nearly_best: -0.541
    very_good: -1.164
    good: 0.868
    decent: 0.663
    fair: 0.805
    passable: 1.618
    possible: -0.258
    best_for_small_ships: 0.934
    very_good_for_small_ships: 0.954
    good_for_small_ships: 0.086
    fair_for_small_ships: 0.338
    best_for_shortest: 1.605
    fair_for_shortest: 0.721
    lattice: 1.647
    lattice_while_finishing: 1.893
    edge: -0.177
    likely: 0.633
  place:
    on_edge: 3.0
    along_edge: 2.796
    in_corner: 3.0
    runs_down: -2.476
    touching: 3.0
    far_from_others: -1.744
    rarely_searched: 3.0
    often_searched: -2.714
    short_on_edge: 3.0
    short_in_corner: 3.0
    short_touching: -3.0
    long_along_edge: 0.971
provenance: {campaign: classic-duel, method: cma, seed: 1, generation: 19, version: 0.1.0, strength: {
    of: score against density, mean: 0.8296, low: 0.8243, high: 0.8347, games: 20000}, generations: 20,
  games: 298076}
