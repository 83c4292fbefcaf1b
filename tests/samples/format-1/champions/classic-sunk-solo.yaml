# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  feedback: sunk
mode: solo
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
weights:
  shoot:
    best: -0.178
    very_good: 0.071
    good: 0.66
    decent: 0.55
    fair: 1.294
    passable: 1.867
    best_for_small_ships: 0.165
    nearly_best_for_small_ships: 0.956
    very_good_for_small_ships: 0.716
    good_for_small_ships: 1.058
    decent_for_small_ships: 0.664
    fair_for_small_ships: 0.44
    best_for_shortest: 2.118
    fair_for_shortest: 0.534
    poor_for_shortest: -0.631
    lattice: 2.657
    lattice_of_two: 0.567
    lattice_early: 0.718
    lattice_for_the_last_ship: -0.052
    lattice_while_finishing: 0.78
    edge: 0.354
    near_the_edge: -0.158
    likely: 0.171
provenance: {campaign: classic-sunk-solo, method: cma, seed: 1, generation: 34, version: 0.1.0, strength: {
    of: shots, mean: 43.9207, low: 43.8844, high: 43.9569, games: 200000}, generations: 40, games: 7730000}
