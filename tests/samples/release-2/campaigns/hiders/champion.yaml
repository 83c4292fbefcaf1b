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
    luckiest: -1.212
    nearly_luckiest: -0.254
    lucky_enough: -0.431
    likely: -1.51
  place:
    on_edge: -0.2
    along_edge: -0.796
    in_corner: -0.777
    near_edge: -0.192
    short_on_edge: -0.071
    short_in_corner: 0.187
    long_along_edge: -0.165
  expect:
    on_edge: 0.251
    along_edge: 1.983
    in_corner: -1.106
    near_edge: -1.44
    short_on_edge: 0.888
    short_in_corner: 1.072
    long_along_edge: -0.506
constants:
  short_ship_power: 2.4915
  hunting_noise: 0.80606
  targeting_noise: 0.30229
  second_bonus: 0.10295
  third_bonus: 0.69979
  wreck_odds: 0.56683
  targeting_chance: 0.71998
provenance: {campaign: hiders, method: ga, seed: 1, generation: 0, version: 0.1.0, strength: {of: score
      against density, mean: 0.0, low: 0.0, high: 0.1756, games: 20}, generations: 4, games: 588}
