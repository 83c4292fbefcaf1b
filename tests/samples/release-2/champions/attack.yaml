# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 5
  columns: 5
  fleet: [[ship1, 3], [ship2, 2]]
  touching: true
  feedback: sunk
mode: duel
candidates: all
features:
  best: worth_ratio == 1
  good: worth_ratio > 0.89
  off_the_checkerboard: on_lucky_second == 0 and worth_ratio > 0.89 and singles_afloat == 0
  on_the_edge_kept_apart: edge == 1 and kept_apart == 1 and worth_ratio > 0.89
  on_the_edge_for_singles: edge == 1 and kept_apart == 1 and worth_ratio > 0.89 and singles_afloat > 0
weights:
  shoot:
    best: 1.937
    good: -0.896
    off_the_checkerboard: -0.071
    on_the_edge_kept_apart: 0.623
    on_the_edge_for_singles: -0.226
constants:
  wound_worth: 4.6029
  wound_curve: 0.27528
  pair_lattice: 0.29362
  long_lattice: 0.19372
  shared_lattice: 0.077651
  next_lattice: 0.081338
  hidden_ship_power: 1.0559
belief:
  prior:
    rows: 5
    columns: 5
    fleet: [[ship1, 3], [ship2, 2]]
    boards: 30
  fleets:
    rows: 5
    columns: 5
    fleet: [[ship1, 3], [ship2, 2]]
    touching: true
    boards: [[[4, 1, 0], [3, 4, 1]]]
provenance: {attack: 'worst board, with a learned prior', seed: 0, strength: {of: score against density,
    mean: 1.0, low: 0.9904, high: 1.0, games: 400}}
