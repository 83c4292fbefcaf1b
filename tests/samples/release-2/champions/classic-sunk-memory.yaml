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
  sure_of_its_ground: chance_ratio > 0.95 and fleets_foreseen > 1.5
  same_fleet_again: same_fleet_chance > 0.4
  on_edge: edge == 1
  along_edge: along_edge == 1
  in_corner: corner == 1
  near_edge: edge_distance <= 1
  short_on_edge: edge == 1 and ship_length <= 2
  short_in_corner: corner == 1 and ship_length <= 2
  long_along_edge: along_edge == 1 and ship_length >= 4
  shot_a_little_late: exposure < 0.9
  shot_late: exposure < 0.7
  shot_very_late: exposure < 0.5
  seldom_shot: exposure < 0.3
  hardly_ever_shot: exposure < 0.15
  shot_early: exposure > 1.1
  shot_very_early: exposure > 1.4
  surely_shot_late: exposure < 0.7 and shots_foreseen > 0.1
  surely_shot_very_late: exposure < 0.4 and shots_foreseen > 0.1
  short_and_shot_late: exposure < 0.6 and ship_length <= 2
  hid_here_lately: hid_here > 1.2
  not_hid_here_lately: hid_here < 0.6
weights:
  shoot:
    luckiest: 1.115
    nearly_luckiest: 1.251
    lucky_enough: 0.913
    likely: 0.599
    sure_of_its_ground: 1.262
    same_fleet_again: 0.45
  place:
    on_edge: 0.861
    along_edge: -0.57
    in_corner: 0.378
    near_edge: -0.065
    short_on_edge: 0.188
    short_in_corner: 0.626
    long_along_edge: 1.086
    shot_a_little_late: 2.387
    shot_late: 2.237
    shot_very_late: 0.215
    seldom_shot: 1.567
    hardly_ever_shot: 0.765
    shot_early: -1.814
    shot_very_early: -0.213
    surely_shot_late: 0.492
    surely_shot_very_late: 1.49
    short_and_shot_late: 0.862
    hid_here_lately: 2.49
    not_hid_here_lately: 1.097
  expect:
    on_edge: -0.161
    along_edge: 0.597
    in_corner: 0.009
    near_edge: -0.044
    short_on_edge: 0.099
    short_in_corner: 0.666
    long_along_edge: 0.004
constants:
  short_ship_power: 0.84616
  hunting_noise: 1.3444
  targeting_noise: 0.48364
  second_bonus: 0.22798
  third_bonus: 0.92787
  wreck_odds: 1.3195
  targeting_chance: 0.749
  recent_games: 10.845
  lasting_games: 263.36
  trust_games: 37.633
  caution: 35.454
  doubt: 0.096326
  early_share: 0.46279
belief:
  adapts: true
provenance: {campaign: classic-sunk-memory, method: ga, seed: 1, generation: 102, version: 0.1.0, strength: {
    of: score against density, mean: 0.8123, low: 0.8046, high: 0.8198, games: 10000}, generations: 103,
  games: 8954910}
