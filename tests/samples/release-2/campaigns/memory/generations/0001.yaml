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
    sure_of_its_ground: 0.075
    same_fleet_again: -0.028
  place:
    on_edge: 0.861
    along_edge: -0.57
    in_corner: 0.378
    near_edge: -0.065
    short_on_edge: 0.188
    short_in_corner: 0.626
    long_along_edge: 1.086
    shot_a_little_late: -0.181
    shot_late: -0.095
    shot_very_late: -0.09
    seldom_shot: -0.775
    hardly_ever_shot: -0.206
    shot_early: -0.571
    shot_very_early: -0.16
    surely_shot_late: -0.157
    surely_shot_very_late: 0.188
    short_and_shot_late: 0.493
    hid_here_lately: 0.169
    not_hid_here_lately: -0.454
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
  recent_games: 4.5914
  lasting_games: 42.133
  trust_games: 16.495
  caution: 28.917
  doubt: 0.060668
  early_share: 0.56779
belief:
  adapts: true
provenance: {campaign: memory, method: ga, seed: 1, generation: 1, version: 0.1.0, strength: {of: score
      against density, mean: 0.5, low: 0.1761, high: 0.8239, games: 8}}
