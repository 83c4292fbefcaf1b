# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [patrol1, 2], [patrol2, 2], [single1, 1], [single2,
      1]]
  touching: true
  feedback: revealed
mode: duel
candidates: all
features:
  luckiest: lucky_ratio == 1
  nearly_luckiest: lucky_ratio > 0.9
  lucky_enough: lucky_ratio > 0.6
  likely: ship_chance > 0.45
  possible_for_shortest: shortest_ratio > 0
  single_on_edge: edge == 1 and ship_length == 1
  single_in_corner: corner == 1 and ship_length == 1
  single_touching: touches == 1 and ship_length == 1
  longer_on_edge: edge == 1 and ship_length > 1
  longer_along_edge: along_edge == 1 and ship_length > 1
  longer_in_corner: corner == 1 and ship_length > 1
weights:
  shoot:
    luckiest: 1.737
    nearly_luckiest: 0.752
    lucky_enough: 0.159
    likely: 0.196
    possible_for_shortest: 1.164
  place:
    single_on_edge: 0.025
    single_in_corner: 0.163
    single_touching: 0.328
    longer_on_edge: 1.112
    longer_along_edge: 0.0
    longer_in_corner: 0.173
  expect:
    single_on_edge: -0.014
    single_in_corner: 0.443
    longer_on_edge: -0.21
    longer_along_edge: -0.133
    longer_in_corner: 0.365
constants:
  short_ship_power: 0.65747
  hunting_noise: 1.0688
  targeting_noise: 0.77271
  second_bonus: 0.19025
  third_bonus: 1.2879
  wreck_odds: 1.0105
  targeting_chance: 0.37737
provenance: {campaign: hackerrank-duel, method: ga, seed: 1, generation: 64, version: 0.1.0, strength: {
    of: score against density, mean: 0.4886, low: 0.4788, high: 0.4985, games: 10000}, generations: 65,
  games: 2222420}
