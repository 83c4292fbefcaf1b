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
    luckiest: 0.466
    nearly_luckiest: 1.457
    lucky_enough: 1.288
    likely: -0.032
  place:
    on_edge: 0.185
    along_edge: 0.313
    in_corner: 0.619
    near_edge: -1.209
    short_on_edge: -0.414
    short_in_corner: -0.011
    long_along_edge: 0.387
  expect:
    on_edge: -0.228
    along_edge: 0.63
    in_corner: 0.73
    near_edge: 0.172
    short_on_edge: -0.141
    short_in_corner: 0.153
    long_along_edge: -0.412
constants:
  short_ship_power: 0.79554
  hunting_noise: 1.0844
  targeting_noise: 0.74432
  second_bonus: 0.19765
  third_bonus: 1.1826
  wreck_odds: 1.3613
  targeting_chance: 0.74744
provenance: {campaign: classic-sunk-duel, method: ga, seed: 1, generation: 45, version: 0.1.0, strength: {
    of: score against density, mean: 0.4405, low: 0.4336, high: 0.4475, games: 20000}, generations: 61,
  games: 2664982}
