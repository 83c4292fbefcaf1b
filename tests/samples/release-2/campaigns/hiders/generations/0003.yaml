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
    luckiest: -1.455
    nearly_luckiest: -0.515
    lucky_enough: -0.545
    likely: -1.149
  place:
    on_edge: -0.996
    along_edge: -0.941
    in_corner: 0.327
    near_edge: -0.609
    short_on_edge: -1.191
    short_in_corner: 0.12
    long_along_edge: -1.264
  expect:
    on_edge: 0.755
    along_edge: 1.576
    in_corner: -1.41
    near_edge: 0.315
    short_on_edge: 0.884
    short_in_corner: 1.962
    long_along_edge: -1.108
constants:
  short_ship_power: 2.7283
  hunting_noise: 1.1211
  targeting_noise: 0.24486
  second_bonus: 0.10942
  third_bonus: 0.66665
  wreck_odds: 0.61643
  targeting_chance: 0.66298
provenance: {campaign: hiders, method: ga, seed: 1, generation: 3, version: 0.1.0, strength: {of: score
      against density, mean: 0.0, low: 0.0, high: 0.3828, games: 8}}
