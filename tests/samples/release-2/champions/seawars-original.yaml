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
  ghosts_exist: ghosts > 0
  enemy_in_sight: enemy_in_sight > 0
  more_ships: ship_lead > 0
  fewer_ships: ship_lead < 0
  cleared_25: cleared > 0.25
  cleared_50: cleared > 0.5
  cleared_75: cleared > 0.75
  after_turn_5: turn > 5
  after_turn_10: turn > 10
  after_turn_15: turn > 15
  after_turn_20: turn > 20
  after_turn_40: turn > 40
  best_shot_25: best_chance > 0.25
  best_shot_50: best_chance > 0.5
  best_shot_75: best_chance > 0.75
  best_shot_certain: best_chance == 1
  own_damage_25: own_damage > 0.25
  own_damage_50: own_damage > 0.5
  own_damage_75: own_damage > 0.75
  enemy_damage_25: enemy_damage > 0.25
  enemy_damage_50: enemy_damage > 0.5
  enemy_damage_75: enemy_damage > 0.75
  raises_gg: gg_change > 0
  lowers_gg: gg_change < 0
  leaves_gg: gg_change == 0
  this_ship_hit: ship_hit == 1
  this_ship_sunk: ship_sunk == 1
  can_move_this_way: can_go == 1
  can_move_at_all: can_move == 1
  can_rotate: can_rotate == 1
weights:
  fire_likeliest:
    ghosts_exist: 0.443
    enemy_in_sight: 0.067
    more_ships: -1.038
    fewer_ships: -0.224
    cleared_25: 1.569
    cleared_50: 0.582
    cleared_75: -0.458
    after_turn_5: 0.129
    after_turn_10: -0.07
    after_turn_15: 1.149
    after_turn_20: 0.838
    after_turn_40: 1.296
    best_shot_25: -0.815
    best_shot_50: 0.377
    best_shot_75: -0.299
    best_shot_certain: 0.665
    own_damage_25: -0.062
    own_damage_50: 0.699
    own_damage_75: 1.61
    enemy_damage_25: 0.943
    enemy_damage_50: -0.781
    enemy_damage_75: 0.834
    raises_gg: -1.381
    lowers_gg: -1.516
    leaves_gg: 1.939
  fire_far:
    ghosts_exist: 0.224
    enemy_in_sight: -0.154
    more_ships: 0.585
    fewer_ships: -0.929
    cleared_25: 0.386
    cleared_50: 0.822
    cleared_75: -0.837
    after_turn_5: -0.217
    after_turn_10: -0.052
    after_turn_15: -0.067
    after_turn_20: 0.092
    after_turn_40: 0.929
    best_shot_25: -1.472
    best_shot_50: -3.072
    best_shot_75: 1.294
    best_shot_certain: -0.715
    own_damage_25: 0.258
    own_damage_50: 1.304
    own_damage_75: -0.142
    enemy_damage_25: -1.66
    enemy_damage_50: -0.391
    enemy_damage_75: -0.955
    raises_gg: -0.302
    lowers_gg: -1.12
    leaves_gg: -0.974
  fire_random:
    ghosts_exist: -1.442
    enemy_in_sight: 0.258
    more_ships: -0.664
    fewer_ships: -1.479
    cleared_25: 0.261
    cleared_50: -0.744
    cleared_75: 0.318
    after_turn_5: -0.135
    after_turn_10: -0.433
    after_turn_15: -0.773
    after_turn_20: -0.337
    after_turn_40: -1.173
    best_shot_25: 0.524
    best_shot_50: 0.21
    best_shot_75: -0.928
    best_shot_certain: 0.452
    own_damage_25: -0.255
    own_damage_50: -2.646
    own_damage_75: -0.751
    enemy_damage_25: -0.146
    enemy_damage_50: 0.316
    enemy_damage_75: -0.213
    raises_gg: -0.817
    lowers_gg: 0.152
    leaves_gg: -0.275
  move:
    this_ship_hit: -0.919
    this_ship_sunk: -0.354
    can_move_this_way: 0.455
    can_move_at_all: -0.296
    can_rotate: -1.381
    ghosts_exist: 0.957
    enemy_in_sight: 1.701
    more_ships: 0.821
    fewer_ships: 0.356
    cleared_25: 0.109
    cleared_50: 1.66
    cleared_75: -0.787
    after_turn_5: -0.43
    after_turn_10: 0.011
    after_turn_15: -1.864
    after_turn_20: -0.867
    after_turn_40: 2.508
    best_shot_25: -1.185
    best_shot_50: -1.388
    best_shot_75: -1.095
    best_shot_certain: -1.369
    own_damage_25: -1.472
    own_damage_50: -0.329
    own_damage_75: -0.537
    enemy_damage_25: -0.133
    enemy_damage_50: 0.452
    enemy_damage_75: -1.934
    raises_gg: 0.203
    lowers_gg: 1.064
    leaves_gg: -1.795
  rotate:
    this_ship_hit: 0.099
    this_ship_sunk: -1.291
    can_move_at_all: -0.462
    can_rotate: 0.982
    ghosts_exist: -0.347
    enemy_in_sight: -0.71
    more_ships: -1.404
    fewer_ships: 0.3
    cleared_25: -0.517
    cleared_50: 0.975
    cleared_75: -1.135
    after_turn_5: -1.64
    after_turn_10: 0.984
    after_turn_15: -0.43
    after_turn_20: 0.293
    after_turn_40: 0.209
    best_shot_25: -0.457
    best_shot_50: -1.745
    best_shot_75: -0.381
    best_shot_certain: -0.687
    own_damage_25: 0.822
    own_damage_50: -0.474
    own_damage_75: -0.836
    enemy_damage_25: 0.164
    enemy_damage_50: 1.357
    enemy_damage_75: -1.926
    raises_gg: -0.626
    lowers_gg: -2.309
    leaves_gg: 0.467
provenance: {campaign: seawars-original, method: seawars, seed: 1, generation: 14, version: 0.1.0, strength: {
    of: score against random, mean: 1.0, low: 0.999, high: 1.0, games: 4000}, generations: 40, games: 33406}
