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
    luckiest: -1.287
    nearly_luckiest: -0.332
    lucky_enough: -0.789
    likely: -1.269
  place:
    on_edge: -0.849
    along_edge: -0.759
    in_corner: -0.14
    near_edge: -0.695
    short_on_edge: -1.202
    short_in_corner: 0.249
    long_along_edge: -0.932
  expect:
    on_edge: 0.572
    along_edge: 1.63
    in_corner: -1.125
    near_edge: 0.007
    short_on_edge: 0.945
    short_in_corner: 1.819
    long_along_edge: -1.077
constants:
  short_ship_power: 2.6463
  hunting_noise: 1.3622
  targeting_noise: 0.27452
  second_bonus: 0.11064
  third_bonus: 0.77755
  wreck_odds: 0.5344
  targeting_chance: 0.65069
provenance: {campaign: hiders, method: ga, seed: 1, generation: 2, version: 0.1.0, strength: {of: score
      against density, mean: 0.0, low: 0.0, high: 0.3828, games: 8}}
