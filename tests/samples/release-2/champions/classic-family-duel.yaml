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
  best_after_a_hit: chance_ratio > 0.97 and wounds >= 1
  best_when_crowded: chance_ratio > 0.95 and crowding >= 0.2
  best_when_kept_apart: chance_ratio > 0.9 and kept_apart == 1
  on_edge: edge == 1
  along_edge: along_edge == 1 and ship_length > 1
  in_corner: corner == 1
  rarely_searched: opening_cover < 0.7
  one_cell_apart: gap == 1
weights:
  shoot:
    luckiest: 0.611
    nearly_luckiest: 0.455
    best_after_a_hit: 0.419
    best_when_crowded: 1.176
    best_when_kept_apart: 1.692
  place:
    on_edge: -0.518
    along_edge: 2.124
    in_corner: 2.466
    rarely_searched: 1.724
    one_cell_apart: 0.196
  expect:
    on_edge: 1.157
    along_edge: 1.661
constants:
  short_ship_power: 1.0098
  hunting_noise: 0.8368
  third_bonus: 0.9454
  named_odds: 0.057038
provenance: {campaign: classic-family-duel, method: ga, seed: 1, generation: 35, version: 0.1.0, family: {
    size: 96, rows: [5, 24], columns: [5, 24], ships: [1, 12], lengths: [1, 6], fullest: 0.33, vary: {
      touching: [true, false], feedback: [named, sunk, revealed], turn: [single, single, streak, salvo]}},
  strength: {of: 'score against density, over its family', mean: 0.6535, low: 0.6437, high: 0.6633, games: 9600},
  generations: 36, games: 1304384}
