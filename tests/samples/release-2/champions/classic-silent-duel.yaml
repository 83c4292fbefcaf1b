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
    luckiest: 0.167
    nearly_luckiest: 1.253
    lucky_enough: 1.521
    likely: 0.301
  place:
    on_edge: 1.064
    along_edge: 0.441
    in_corner: -0.206
    near_edge: -0.479
    short_on_edge: -0.75
    short_in_corner: 0.78
    long_along_edge: 1.025
  expect:
    on_edge: -0.529
    along_edge: 0.665
    in_corner: 0.117
    near_edge: -0.113
    short_on_edge: 0.144
    short_in_corner: 0.596
    long_along_edge: -0.915
constants:
  short_ship_power: 0.95066
  hunting_noise: 1.1655
  targeting_noise: 0.63684
  second_bonus: 0.45502
  third_bonus: 1.1096
  wreck_odds: 1.8163
  targeting_chance: 0.37191
provenance: {campaign: classic-silent-duel, method: ga, seed: 1, generation: 39, version: 0.1.0, strength: {
    of: score against density, mean: 0.482, low: 0.4664, high: 0.4976, games: 4000}, generations: 41,
  games: 627328}
