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
    ghosts_exist: 1.563
    enemy_in_sight: 0.055
    more_ships: -1.82
    fewer_ships: -1.193
    cleared_25: 1.368
    cleared_50: -0.389
    cleared_75: -0.741
    after_turn_5: 1.966
    after_turn_10: 0.96
    after_turn_15: 0.873
    after_turn_20: 1.197
    after_turn_40: 0.554
    best_shot_25: 0.607
    best_shot_50: 1.882
    best_shot_75: 0.758
    best_shot_certain: 0.438
    own_damage_25: -0.309
    own_damage_50: -0.343
    own_damage_75: 0.924
    enemy_damage_25: 0.863
    enemy_damage_50: 1.732
    enemy_damage_75: -0.442
    raises_gg: -0.053
    lowers_gg: -2.391
    leaves_gg: 1.679
  fire_far:
    ghosts_exist: 0.376
    enemy_in_sight: -0.164
    more_ships: -0.232
    fewer_ships: 0.663
    cleared_25: 0.413
    cleared_50: 0.192
    cleared_75: 0.486
    after_turn_5: -0.871
    after_turn_10: 2.502
    after_turn_15: 1.369
    after_turn_20: 0.089
    after_turn_40: -0.008
    best_shot_25: -0.665
    best_shot_50: 0.462
    best_shot_75: 0.499
    best_shot_certain: 1.077
    own_damage_25: -0.763
    own_damage_50: -1.087
    own_damage_75: -0.048
    enemy_damage_25: 1.159
    enemy_damage_50: -1.043
    enemy_damage_75: -0.186
    raises_gg: -0.162
    lowers_gg: 2.158
    leaves_gg: -0.503
  fire_random:
    ghosts_exist: -0.487
    enemy_in_sight: -0.277
    more_ships: -1.122
    fewer_ships: -0.807
    cleared_25: -0.841
    cleared_50: -0.038
    cleared_75: 0.194
    after_turn_5: 0.208
    after_turn_10: 0.175
    after_turn_15: -0.313
    after_turn_20: -0.957
    after_turn_40: -0.086
    best_shot_25: -0.424
    best_shot_50: -1.047
    best_shot_75: -1.055
    best_shot_certain: 0.855
    own_damage_25: -0.41
    own_damage_50: 0.111
    own_damage_75: 3.099
    enemy_damage_25: 0.752
    enemy_damage_50: -0.11
    enemy_damage_75: 0.952
    raises_gg: -1.119
    lowers_gg: -1.549
    leaves_gg: -0.203
  move:
    this_ship_hit: 0.443
    this_ship_sunk: -0.426
    can_move_this_way: 0.425
    can_move_at_all: 1.114
    can_rotate: -1.681
    ghosts_exist: -1.546
    enemy_in_sight: 1.654
    more_ships: -0.456
    fewer_ships: 0.754
    cleared_25: -1.836
    cleared_50: -1.344
    cleared_75: 1.361
    after_turn_5: 0.05
    after_turn_10: -0.555
    after_turn_15: 2.103
    after_turn_20: -0.871
    after_turn_40: -0.48
    best_shot_25: -0.569
    best_shot_50: -0.938
    best_shot_75: 0.094
    best_shot_certain: -0.977
    own_damage_25: -0.885
    own_damage_50: 1.216
    own_damage_75: -0.736
    enemy_damage_25: -0.31
    enemy_damage_50: 0.614
    enemy_damage_75: -0.775
    raises_gg: 0.628
    lowers_gg: 1.603
    leaves_gg: 0.109
  rotate:
    this_ship_hit: 1.206
    this_ship_sunk: 0.695
    can_move_at_all: -0.828
    can_rotate: 0.618
    ghosts_exist: 1.012
    enemy_in_sight: 1.193
    more_ships: 0.518
    fewer_ships: 1.257
    cleared_25: -0.103
    cleared_50: -0.815
    cleared_75: -1.373
    after_turn_5: -1.057
    after_turn_10: 1.584
    after_turn_15: -0.115
    after_turn_20: -0.77
    after_turn_40: -0.25
    best_shot_25: -0.958
    best_shot_50: 0.243
    best_shot_75: -0.035
    best_shot_certain: -1.203
    own_damage_25: -0.401
    own_damage_50: 0.095
    own_damage_75: -0.99
    enemy_damage_25: -0.416
    enemy_damage_50: 1.305
    enemy_damage_75: 0.447
    raises_gg: 1.055
    lowers_gg: -1.458
    leaves_gg: 0.02
provenance: {campaign: seawars-original, method: seawars, seed: 1, generation: 39, version: 0.1.0, strength: {
    of: score against random, mean: 1.0, low: 0.999, high: 1.0, games: 4000}, generations: 40, games: 28880}
