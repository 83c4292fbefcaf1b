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
  possible: chance_ratio > 0
  best_when_crowded: chance_ratio > 0.9 and crowding >= 0.2
  best_when_kept_apart: chance_ratio > 0.9 and kept_apart == 1
  beside_a_hit: hits_in_line >= 1 and chance_ratio > 0.7
  on_edge: edge == 1
  along_edge: along_edge == 1
  in_corner: corner == 1
  near_edge: edge_distance <= 1
  short_on_edge: edge == 1 and ship_length <= 2
  short_in_corner: corner == 1 and ship_length <= 2
  long_along_edge: along_edge == 1 and ship_length >= 4
  rarely_searched: opening_cover < 0.7
  single_on_edge: edge == 1 and ship_length == 1
  single_touching: touches == 1 and ship_length == 1
weights:
  shoot:
    luckiest: 1.521
    nearly_luckiest: 1.86
    lucky_enough: 0.818
    likely: 0.808
    possible: 0.216
    best_when_crowded: 0.138
    best_when_kept_apart: -0.911
    beside_a_hit: 0.083
  place:
    on_edge: 0.507
    along_edge: -1.619
    in_corner: 1.405
    near_edge: 0.815
    short_on_edge: -1.49
    short_in_corner: -0.461
    long_along_edge: 1.277
    rarely_searched: 1.495
    single_on_edge: -0.088
    single_touching: -0.266
  expect:
    on_edge: -0.2
    along_edge: 0.26
    in_corner: 1.359
    near_edge: 0.266
    short_on_edge: -0.694
    short_in_corner: 0.592
    long_along_edge: -0.457
constants:
  short_ship_power: 0.50768
  hunting_noise: 0.55979
  targeting_noise: 0.45882
  second_bonus: 0.29607
  third_bonus: 0.4472
  wreck_odds: 1.271
  targeting_chance: 0.59215
  named_odds: 0.28128
  named_wound_odds: 0.66804
provenance: {campaign: classic-family-duel, method: ga, seed: 1, generation: 30, version: 0.1.0, family: {
    size: 96, rows: [5, 24], columns: [5, 24], ships: [1, 12], lengths: [1, 6], fullest: 0.33, vary: {
      touching: [true, false], feedback: [named, sunk, revealed], turn: [single, single, streak, salvo]}},
  strength: {of: 'score against density, over its family', mean: 0.5383, low: 0.5283, high: 0.5483, games: 9600},
  generations: 31, games: 1062240}
