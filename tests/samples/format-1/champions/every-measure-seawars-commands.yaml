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
candidates: commands
features:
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
  fire_likeliest:
    gg_change > 0.3: 1.288
    turn > 0.3: 1.449
    ghosts > 0.3: 0.066
    enemy_in_sight > 0.3: -0.765
    ships_away > 0.3: -1.092
    runner_risk > 0.3: 0.031
    unhit_ships > 0.3: -1.022
    ship_lead > 0.3: -1.437
    cleared > 0.3: 0.199
    best_chance > 0.3: 0.133
    own_damage > 0.3: 0.546
    enemy_damage > 0.3: -0.914
  fire_far:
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
  fire_random:
    gg_change > 0.3: 0.218
    turn > 0.3: 1.024
    ghosts > 0.3: 0.696
    enemy_in_sight > 0.3: 0.128
    ships_away > 0.3: -1.082
    runner_risk > 0.3: 0.445
    unhit_ships > 0.3: 0.077
    ship_lead > 0.3: 0.72
    cleared > 0.3: 0.216
    best_chance > 0.3: 1.088
    own_damage > 0.3: -0.052
    enemy_damage > 0.3: 0.202
  move:
    ship_length > 0.3: 0.667
    ship_hit > 0.3: -1.087
    ship_sunk > 0.3: -0.402
    can_go > 0.3: -0.5
    can_move > 0.3: 1.981
    can_rotate > 0.3: -0.093
    gg_change > 0.3: 0.652
    new_sight > 0.3: 0.619
    sight_gain > 0.3: -0.281
    advance > 0.3: -1.551
    depth > 0.3: 0.965
    across > 0.3: -0.407
    exposure > 0.3: 0.718
    exposure_change > 0.3: -1.305
    steps_to_leave > 0.3: -0.438
    rows_out > 0.3: 1.257
    runner > 0.3: 1.431
    course_risk > 0.3: -1.302
    escape_gain > 0.3: -1.333
    danger > 0.3: -0.044
    enemy_beside > 0.3: 0.728
    shelter > 0.3: 0.161
    steps_back > 0.3: 0.304
    was_blocked > 0.3: -0.989
    just_moved > 0.3: 0.587
    manoeuvres > 0.3: 1.117
    turn > 0.3: -0.436
    ghosts > 0.3: -1.433
    enemy_in_sight > 0.3: -0.759
    ships_away > 0.3: 0.762
    runner_risk > 0.3: -1.734
    unhit_ships > 0.3: -0.092
    ship_lead > 0.3: -0.991
    cleared > 0.3: -0.131
    best_chance > 0.3: -0.245
    own_damage > 0.3: 0.016
    enemy_damage > 0.3: 1.501
  rotate:
    ship_length > 0.3: 0.421
    ship_hit > 0.3: 1.334
    ship_sunk > 0.3: -0.141
    can_move > 0.3: -0.48
    can_rotate > 0.3: 0.379
    gg_change > 0.3: -2.836
    new_sight > 0.3: -0.04
    sight_gain > 0.3: 0.16
    advance > 0.3: -1.235
    depth > 0.3: 0.464
    across > 0.3: -0.559
    exposure > 0.3: -2.459
    exposure_change > 0.3: -0.213
    steps_to_leave > 0.3: -0.979
    rows_out > 0.3: -0.521
    runner > 0.3: -0.152
    course_risk > 0.3: 1.251
    escape_gain > 0.3: 0.103
    danger > 0.3: -0.028
    enemy_beside > 0.3: 0.389
    shelter > 0.3: -1.812
    steps_back > 0.3: 1.24
    was_blocked > 0.3: -1.077
    just_moved > 0.3: 0.439
    manoeuvres > 0.3: -1.127
    turn > 0.3: -0.976
    ghosts > 0.3: -0.396
    enemy_in_sight > 0.3: 1.896
    ships_away > 0.3: 0.698
    runner_risk > 0.3: -0.604
    unhit_ships > 0.3: -0.284
    ship_lead > 0.3: -1.151
    cleared > 0.3: -0.034
    best_chance > 0.3: -0.573
    own_damage > 0.3: 0.722
    enemy_damage > 0.3: -1.357
provenance: {campaign: random weights on every measure}
