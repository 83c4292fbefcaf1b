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
    luckiest: -0.323
    nearly_luckiest: 1.106
    lucky_enough: 1.458
    likely: 0.739
  place:
    on_edge: 0.062
    along_edge: 0.643
    in_corner: 0.876
    near_edge: 0.53
    short_on_edge: -0.385
    short_in_corner: 0.182
    long_along_edge: 0.302
  expect:
    on_edge: 0.196
    along_edge: -0.279
    in_corner: 0.501
    near_edge: 0.195
    short_on_edge: 0.473
    short_in_corner: 0.214
    long_along_edge: -0.031
constants:
  short_ship_power: 1.1551
  hunting_noise: 1.1344
  targeting_noise: 0.53182
  second_bonus: 0.14269
  third_bonus: 0.83278
  wreck_odds: 1.3444
  targeting_chance: 0.50664
provenance: {campaign: classic-duel, method: ga, seed: 1, generation: 70, version: 0.1.0, strength: {
    of: score against density, mean: 0.5075, low: 0.5005, high: 0.5145, games: 20000}, generations: 71,
  games: 4986920}
