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
  lucky_enough: lucky_ratio > 0.7
  best: chance_ratio == 1
  good: chance_ratio > 0.75
  possible: chance_ratio > 0.3
  likely: ship_chance > 0.45
  beside_a_hit: hits_in_line >= 1
  possible_for_shortest: shortest_ratio > 0
  last_beside_a_wreck: beside_sunk >= 1 and only_singles == 1
  on_edge: edge == 1
  along_edge: along_edge == 1
  in_corner: corner == 1
  near_edge: edge_distance <= 1
  single_on_edge: edge == 1 and ship_length == 1
  single_in_corner: corner == 1 and ship_length == 1
  long_along_edge: along_edge == 1 and ship_length >= 4
  single_touching: touches == 1 and ship_length == 1
weights:
  shoot:
    luckiest: -1.09
    nearly_luckiest: 1.099
    lucky_enough: 0.919
    best: 1.732
    good: 1.278
    possible: 0.376
    likely: 0.92
    beside_a_hit: 0.864
    possible_for_shortest: 0.606
    last_beside_a_wreck: 0.166
  place:
    on_edge: -0.596
    along_edge: 0.122
    in_corner: 0.225
    near_edge: 0.06
    single_on_edge: 0.474
    single_in_corner: 0.224
    long_along_edge: 0.369
    single_touching: -0.021
  expect:
    on_edge: -0.311
    along_edge: -0.018
    in_corner: 0.416
    near_edge: 0.05
    single_on_edge: 0.388
    single_in_corner: 0.393
    long_along_edge: -0.22
constants:
  short_ship_power: 1.1583
  hunting_noise: 1.7266
  targeting_noise: 0.51692
  second_bonus: 0.16199
  third_bonus: 0.97874
  wreck_odds: 1.1777
  targeting_chance: 0.29938
provenance: {campaign: hackerrank-duel, method: ga, seed: 1, generation: 50, version: 0.1.0, strength: {
    of: score against density, mean: 0.5019, low: 0.492, high: 0.5118, games: 10000}, generations: 51,
  games: 1813810}
