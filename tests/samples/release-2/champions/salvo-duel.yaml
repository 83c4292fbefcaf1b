# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  feedback: sunk
  turn: salvo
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
    luckiest: 0.461
    nearly_luckiest: 0.929
    lucky_enough: 1.341
    likely: 1.062
  place:
    on_edge: 0.818
    along_edge: -0.68
    in_corner: 1.005
    near_edge: 0.034
    short_on_edge: -0.019
    short_in_corner: 0.908
    long_along_edge: 0.077
  expect:
    on_edge: 0.23
    along_edge: 0.058
    in_corner: 0.892
    near_edge: 0.428
    short_on_edge: 0.191
    short_in_corner: 0.832
    long_along_edge: -0.748
constants:
  short_ship_power: 0.45502
  hunting_noise: 0.8778
  targeting_noise: 0.24948
  second_bonus: 0.20519
  third_bonus: 1.8751
  wreck_odds: 1.305
  targeting_chance: 0.12807
  named_odds: 0.13296
  named_wound_odds: 1.0
provenance: {campaign: salvo-duel, method: ga, seed: 1, generation: 120, version: 0.1.0, strength: {of: score
      against density, mean: 0.5696, low: 0.5602, high: 0.5789, games: 10000}, generations: 121, games: 4444864}
