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
  lucky_enough: lucky_ratio > 0.6
  possible: chance_ratio > 0
  likely: ship_chance > 0.45
  possible_for_shortest: shortest_ratio > 0
  beside_a_hit: hits_in_line >= 1 and chance_ratio > 0
  single_on_edge: edge == 1 and ship_length == 1
  single_in_corner: corner == 1 and ship_length == 1
  single_close_to_another: gap <= 1 and ship_length == 1
  longer_on_edge: edge == 1 and ship_length > 1
  longer_along_edge: along_edge == 1 and ship_length > 1
  longer_in_corner: corner == 1 and ship_length > 1
  longer_close_to_another: gap <= 1 and ship_length > 1
  longer_near_edge: edge_distance <= 1 and ship_length > 1
  longest_along_edge: along_edge == 1 and ship_length > 2
weights:
  shoot:
    luckiest: 1.744
    nearly_luckiest: 0.674
    lucky_enough: 1.413
    possible: 0.28
    likely: -0.077
    possible_for_shortest: -0.852
    beside_a_hit: -0.834
  place:
    single_on_edge: 0.204
    single_in_corner: 0.475
    single_close_to_another: 2.741
    longer_on_edge: 0.918
    longer_along_edge: 1.691
    longer_in_corner: 2.015
    longer_close_to_another: 3.624
    longer_near_edge: 0.616
    longest_along_edge: 2.057
  expect:
    single_on_edge: -0.046
    single_in_corner: -1.231
    longer_on_edge: 0.899
    longer_along_edge: 2.048
    longer_in_corner: 0.911
    longer_near_edge: 0.925
    longest_along_edge: -0.69
constants:
  short_ship_power: 0.67783
  hunting_noise: 0.43951
  targeting_noise: 0.11671
  second_bonus: 0.25035
  third_bonus: 1.7279
  targeting_chance: 0.42662
provenance: {campaign: russian-duel, method: ga, seed: 1, generation: 152, version: 0.1.0, strength: {
    of: score against density, mean: 0.7264, low: 0.7176, high: 0.7351, games: 10000}, generations: 161,
  games: 4623348}
