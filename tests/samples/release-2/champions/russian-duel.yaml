# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[battleship, 4], [cruiser1, 3], [cruiser2, 3], [destroyer1, 2], [destroyer2, 2], [destroyer3,
      2], [boat1, 1], [boat2, 1], [boat3, 1], [boat4, 1]]
  touching: false
  feedback: revealed
  turn: streak
mode: duel
candidates: all
features:
  luckiest: lucky_ratio == 1
  nearly_luckiest: lucky_ratio > 0.9
  longer_on_edge: edge == 1 and ship_length > 1
  longer_along_edge: along_edge == 1 and ship_length > 1
  longer_in_corner: corner == 1 and ship_length > 1
  longer_close_to_another: gap <= 1 and ship_length > 1
weights:
  shoot:
    luckiest: 0.409
    nearly_luckiest: 1.354
  place:
    longer_on_edge: 3.919
    longer_along_edge: 1.237
    longer_in_corner: 3.55
    longer_close_to_another: 2.745
  expect:
    longer_on_edge: 1.992
    longer_along_edge: 2.339
    longer_in_corner: 1.81
constants:
  short_ship_power: 0.46781
  hunting_noise: 1.9683
  second_bonus: 0.19792
  third_bonus: 1.2431
provenance: {campaign: russian-duel, method: ga, seed: 1, generation: 54, version: 0.1.0, strength: {
    of: score against density, mean: 0.7709, low: 0.7626, high: 0.7791, games: 10000}, generations: 61,
  games: 1783532}
