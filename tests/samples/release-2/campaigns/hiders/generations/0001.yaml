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
    luckiest: -1.27
    nearly_luckiest: -0.309
    lucky_enough: -0.678
    likely: -1.353
  place:
    on_edge: -0.632
    along_edge: -0.771
    in_corner: -0.352
    near_edge: -0.528
    short_on_edge: -0.825
    short_in_corner: 0.228
    long_along_edge: -0.676
  expect:
    on_edge: 0.465
    along_edge: 1.747
    in_corner: -1.119
    near_edge: -0.476
    short_on_edge: 0.926
    short_in_corner: 1.57
    long_along_edge: -0.887
constants:
  short_ship_power: 2.5937
  hunting_noise: 1.1439
  targeting_noise: 0.28361
  second_bonus: 0.10799
  third_bonus: 0.75054
  wreck_odds: 0.54488
  targeting_chance: 0.6727
provenance: {campaign: hiders, method: ga, seed: 1, generation: 1, version: 0.1.0, strength: {of: score
      against density, mean: 0.0, low: 0.0, high: 0.3828, games: 8}}
