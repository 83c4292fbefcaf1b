# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: seawars
  rows: 20
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  max_turns: 400
mode: duel
candidates: all
features:
  ship_chance > 0.3: ship_chance > 0.3
  chance_ratio > 0.3: chance_ratio > 0.3
  mobile_chance > 0.3: mobile_chance > 0.3
  wounded_chance > 0.3: wounded_chance > 0.3
  shortest_ratio > 0.3: shortest_ratio > 0.3
  on_lattice > 0.3: on_lattice > 0.3
  contact_distance > 0.3: contact_distance > 0.3
  on_course > 0.3: on_course > 0.3
  overlooks_course > 0.3: overlooks_course > 0.3
  in_sight > 0.3: in_sight > 0.3
  far_half > 0.3: far_half > 0.3
  edge > 0.3: edge > 0.3
  gg_change > 0.3: gg_change > 0.3
  turn > 0.3: turn > 0.3
  ghosts > 0.3: ghosts > 0.3
  enemy_in_sight > 0.3: enemy_in_sight > 0.3
  ships_away > 0.3: ships_away > 0.3
  runner_risk > 0.3: runner_risk > 0.3
  unhit_ships > 0.3: unhit_ships > 0.3
  ship_lead > 0.3: ship_lead > 0.3
  cleared > 0.3: cleared > 0.3
  best_chance > 0.3: best_chance > 0.3
  own_damage > 0.3: own_damage > 0.3
  enemy_damage > 0.3: enemy_damage > 0.3
  ship_length > 0.3: ship_length > 0.3
  ship_hit > 0.3: ship_hit > 0.3
  ship_sunk > 0.3: ship_sunk > 0.3
  can_go > 0.3: can_go > 0.3
  can_move > 0.3: can_move > 0.3
  can_rotate > 0.3: can_rotate > 0.3
  new_sight > 0.3: new_sight > 0.3
  sight_gain > 0.3: sight_gain > 0.3
  advance > 0.3: advance > 0.3
  depth > 0.3: depth > 0.3
  across > 0.3: across > 0.3
  exposure > 0.3: exposure > 0.3
  exposure_change > 0.3: exposure_change > 0.3
  steps_to_leave > 0.3: steps_to_leave > 0.3
  rows_out > 0.3: rows_out > 0.3
  runner > 0.3: runner > 0.3
  course_risk > 0.3: course_risk > 0.3
  escape_gain > 0.3: escape_gain > 0.3
  danger > 0.3: danger > 0.3
  enemy_beside > 0.3: enemy_beside > 0.3
  shelter > 0.3: shelter > 0.3
  steps_back > 0.3: steps_back > 0.3
  was_blocked > 0.3: was_blocked > 0.3
  just_moved > 0.3: just_moved > 0.3
  manoeuvres > 0.3: manoeuvres > 0.3
weights:
  shoot:
    ship_chance > 0.3: 1.288
    chance_ratio > 0.3: 1.449
    mobile_chance > 0.3: 0.066
    wounded_chance > 0.3: -0.765
    shortest_ratio > 0.3: -1.092
    on_lattice > 0.3: 0.031
    contact_distance > 0.3: -1.022
    on_course > 0.3: -1.437
    overlooks_course > 0.3: 0.199
    in_sight > 0.3: 0.133
    far_half > 0.3: 0.546
    edge > 0.3: -0.914
    gg_change > 0.3: 0.005
    turn > 0.3: -0.065
    ghosts > 0.3: -1.506
    enemy_in_sight > 0.3: 0.538
    ships_away > 0.3: 0.321
    runner_risk > 0.3: 2.389
    unhit_ships > 0.3: 0.203
    ship_lead > 0.3: -0.145
    cleared > 0.3: 1.233
    best_chance > 0.3: 0.199
    own_damage > 0.3: 0.909
    enemy_damage > 0.3: -0.366
  move:
    ship_length > 0.3: 0.218
    ship_hit > 0.3: 1.024
    ship_sunk > 0.3: 0.696
    can_go > 0.3: 0.128
    can_move > 0.3: -1.082
    can_rotate > 0.3: 0.445
    gg_change > 0.3: 0.077
    new_sight > 0.3: 0.72
    sight_gain > 0.3: 0.216
    advance > 0.3: 1.088
    depth > 0.3: -0.052
    across > 0.3: 0.202
    exposure > 0.3: 0.667
    exposure_change > 0.3: -1.087
    steps_to_leave > 0.3: -0.402
    rows_out > 0.3: -0.5
    runner > 0.3: 1.981
    course_risk > 0.3: -0.093
    escape_gain > 0.3: 0.652
    danger > 0.3: 0.619
    enemy_beside > 0.3: -0.281
    shelter > 0.3: -1.551
    steps_back > 0.3: 0.965
    was_blocked > 0.3: -0.407
    just_moved > 0.3: 0.718
    manoeuvres > 0.3: -1.305
    turn > 0.3: -0.438
    ghosts > 0.3: 1.257
    enemy_in_sight > 0.3: 1.431
    ships_away > 0.3: -1.302
    runner_risk > 0.3: -1.333
    unhit_ships > 0.3: -0.044
    ship_lead > 0.3: 0.728
    cleared > 0.3: 0.161
    best_chance > 0.3: 0.304
    own_damage > 0.3: -0.989
    enemy_damage > 0.3: 0.587
  rotate:
    ship_length > 0.3: 1.117
    ship_hit > 0.3: -0.436
    ship_sunk > 0.3: -1.433
    can_move > 0.3: -0.759
    can_rotate > 0.3: 0.762
    gg_change > 0.3: -1.734
    new_sight > 0.3: -0.092
    sight_gain > 0.3: -0.991
    advance > 0.3: -0.131
    depth > 0.3: -0.245
    across > 0.3: 0.016
    exposure > 0.3: 1.501
    exposure_change > 0.3: 0.421
    steps_to_leave > 0.3: 1.334
    rows_out > 0.3: -0.141
    runner > 0.3: -0.48
    course_risk > 0.3: 0.379
    escape_gain > 0.3: -2.836
    danger > 0.3: -0.04
    enemy_beside > 0.3: 0.16
    shelter > 0.3: -1.235
    steps_back > 0.3: 0.464
    was_blocked > 0.3: -0.559
    just_moved > 0.3: -2.459
    manoeuvres > 0.3: -0.213
    turn > 0.3: -0.979
    ghosts > 0.3: -0.521
    enemy_in_sight > 0.3: -0.152
    ships_away > 0.3: 1.251
    runner_risk > 0.3: 0.103
    unhit_ships > 0.3: -0.028
    ship_lead > 0.3: 0.389
    cleared > 0.3: -1.812
    best_chance > 0.3: 1.24
    own_damage > 0.3: -1.077
    enemy_damage > 0.3: 0.439
provenance: {campaign: random weights on every measure}
