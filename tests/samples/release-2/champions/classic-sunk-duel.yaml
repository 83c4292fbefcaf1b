# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  feedback: sunk
mode: duel
candidates: all
features:
  luckiest: lucky_ratio == 1
  nearly_luckiest: lucky_ratio > 0.9
  lucky_enough: lucky_ratio > 0.6
  likely: ship_chance > 0.45
  on_edge: edge == 1
  along_edge: along_edge == 1
  in_corner: corner == 1
  near_edge: edge_distance <= 1
  short_on_edge: edge == 1 and ship_length <= 2
  short_in_corner: corner == 1 and ship_length <= 2
  long_along_edge: along_edge == 1 and ship_length >= 4
weights:
  shoot:
    luckiest: 1.115
    nearly_luckiest: 1.251
    lucky_enough: 0.913
    likely: 0.599
  place:
    on_edge: 0.861
    along_edge: -0.57
    in_corner: 0.378
    near_edge: -0.065
    short_on_edge: 0.188
    short_in_corner: 0.626
    long_along_edge: 1.086
  expect:
    on_edge: -0.161
    along_edge: 0.597
    in_corner: 0.009
    near_edge: -0.044
    short_on_edge: 0.099
    short_in_corner: 0.666
    long_along_edge: 0.004
constants:
  short_ship_power: 0.84616
  hunting_noise: 1.3444
  targeting_noise: 0.48364
  second_bonus: 0.22798
  third_bonus: 0.92787
  wreck_odds: 1.3195
  targeting_chance: 0.749
provenance: {campaign: classic-sunk-duel, method: ga, seed: 1, generation: 110, version: 0.1.0, strength: {
    of: score against density, mean: 0.4807, low: 0.4737, high: 0.4876, games: 20000}, generations: 111,
  games: 4908942}
