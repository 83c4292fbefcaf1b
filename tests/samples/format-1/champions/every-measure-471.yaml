# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: battleship471
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  reward: 6.0
  shot_cost: 10.0
  block_cost: 0.0
  idle_turns: 4
  max_turns: 200
  max_actions: 2000
mode: duel
candidates: all
features:
  own_peeks > 0.3: own_peeks > 0.3
  own_shots > 0.3: own_shots > 0.3
  own_misses > 0.3: own_misses > 0.3
  just_peeked > 0.3: just_peeked > 0.3
  own_last_shot > 0.3: own_last_shot > 0.3
  own_shots_beside > 0.3: own_shots_beside > 0.3
  rival_peeks > 0.3: rival_peeks > 0.3
  rival_shots > 0.3: rival_shots > 0.3
  rival_last_peek > 0.3: rival_last_peek > 0.3
  rival_last_shot > 0.3: rival_last_shot > 0.3
  rival_followed > 0.3: rival_followed > 0.3
  rival_dropped > 0.3: rival_dropped > 0.3
  rival_shots_beside > 0.3: rival_shots_beside > 0.3
  rival_repeats_beside > 0.3: rival_repeats_beside > 0.3
  rival_line > 0.3: rival_line > 0.3
  ship_chance > 0.3: ship_chance > 0.3
  tenths_left > 0.3: tenths_left > 0.3
  shot_profit > 0.3: shot_profit > 0.3
  yield_ratio > 0.3: yield_ratio > 0.3
  search_ratio > 0.3: search_ratio > 0.3
  unfound_ratio > 0.3: unfound_ratio > 0.3
  shortest_ratio > 0.3: shortest_ratio > 0.3
  on_lattice > 0.3: on_lattice > 0.3
  top_share > 0.3: top_share > 0.3
  hinted_chance > 0.3: hinted_chance > 0.3
  hinted_profit > 0.3: hinted_profit > 0.3
  hinted_yield_ratio > 0.3: hinted_yield_ratio > 0.3
  hinted_search_ratio > 0.3: hinted_search_ratio > 0.3
  edge_distance > 0.3: edge_distance > 0.3
  paid > 2: paid > 2
  turn > 0.3: turn > 0.3
  peek_phase > 0.3: peek_phase > 0.3
  shoot_phase > 0.3: shoot_phase > 0.3
  block_phase > 0.3: block_phase > 0.3
  utility > 0.3: utility > 0.3
  quiet_turns > 0.3: quiet_turns > 0.3
  rival_blocking > 0.3: rival_blocking > 0.3
  best_profit > 0.3: best_profit > 0.3
  best_hinted_profit > 0.3: best_hinted_profit > 0.3
  best_hinted_search > 0.3: best_hinted_search > 0.3
  best_search_chance > 0.3: best_search_chance > 0.3
  ships_unfound > 0.3: ships_unfound > 0.3
  fleet_left > 0.3: fleet_left > 0.3
  block_chance > 0.3: block_chance > 0.3
weights:
  peek:
    own_peeks > 0.3: 1.288
    own_shots > 0.3: 1.449
    own_misses > 0.3: 0.066
    just_peeked > 0.3: -0.765
    own_last_shot > 0.3: -1.092
    own_shots_beside > 0.3: 0.031
    rival_peeks > 0.3: -1.022
    rival_shots > 0.3: -1.437
    rival_last_peek > 0.3: 0.199
    rival_last_shot > 0.3: 0.133
    rival_followed > 0.3: 0.546
    rival_dropped > 0.3: -0.914
    rival_shots_beside > 0.3: 0.005
    rival_repeats_beside > 0.3: -0.065
    rival_line > 0.3: -1.506
    ship_chance > 0.3: 0.538
    tenths_left > 0.3: 0.321
    shot_profit > 0.3: 2.389
    yield_ratio > 0.3: 0.203
    search_ratio > 0.3: -0.145
    unfound_ratio > 0.3: 1.233
    shortest_ratio > 0.3: 0.199
    on_lattice > 0.3: 0.909
    top_share > 0.3: -0.366
    hinted_chance > 0.3: 0.218
    hinted_profit > 0.3: 1.024
    hinted_yield_ratio > 0.3: 0.696
    hinted_search_ratio > 0.3: 0.128
    edge_distance > 0.3: -1.082
    paid > 2: 0.445
    turn > 0.3: 0.077
    peek_phase > 0.3: 0.72
    shoot_phase > 0.3: 0.216
    block_phase > 0.3: 1.088
    utility > 0.3: -0.052
    quiet_turns > 0.3: 0.202
    rival_blocking > 0.3: 0.667
    best_profit > 0.3: -1.087
    best_hinted_profit > 0.3: -0.402
    best_hinted_search > 0.3: -0.5
    best_search_chance > 0.3: 1.981
    ships_unfound > 0.3: -0.093
    fleet_left > 0.3: 0.652
  shoot:
    own_peeks > 0.3: 0.619
    own_shots > 0.3: -0.281
    own_misses > 0.3: -1.551
    just_peeked > 0.3: 0.965
    own_last_shot > 0.3: -0.407
    own_shots_beside > 0.3: 0.718
    rival_peeks > 0.3: -1.305
    rival_shots > 0.3: -0.438
    rival_last_peek > 0.3: 1.257
    rival_last_shot > 0.3: 1.431
    rival_followed > 0.3: -1.302
    rival_dropped > 0.3: -1.333
    rival_shots_beside > 0.3: -0.044
    rival_repeats_beside > 0.3: 0.728
    rival_line > 0.3: 0.161
    ship_chance > 0.3: 0.304
    tenths_left > 0.3: -0.989
    shot_profit > 0.3: 0.587
    yield_ratio > 0.3: 1.117
    search_ratio > 0.3: -0.436
    unfound_ratio > 0.3: -1.433
    shortest_ratio > 0.3: -0.759
    on_lattice > 0.3: 0.762
    top_share > 0.3: -1.734
    hinted_chance > 0.3: -0.092
    hinted_profit > 0.3: -0.991
    hinted_yield_ratio > 0.3: -0.131
    hinted_search_ratio > 0.3: -0.245
    block_chance > 0.3: 0.016
    edge_distance > 0.3: 1.501
    turn > 0.3: 0.421
    peek_phase > 0.3: 1.334
    shoot_phase > 0.3: -0.141
    block_phase > 0.3: -0.48
    utility > 0.3: 0.379
    quiet_turns > 0.3: -2.836
    rival_blocking > 0.3: -0.04
    best_profit > 0.3: 0.16
    best_hinted_profit > 0.3: -1.235
    best_hinted_search > 0.3: 0.464
    best_search_chance > 0.3: -0.559
    ships_unfound > 0.3: -2.459
    fleet_left > 0.3: -0.213
  block:
    own_peeks > 0.3: -0.979
    own_shots > 0.3: -0.521
    own_misses > 0.3: -0.152
    just_peeked > 0.3: 1.251
    own_last_shot > 0.3: 0.103
    own_shots_beside > 0.3: -0.028
    rival_peeks > 0.3: 0.389
    rival_shots > 0.3: -1.812
    rival_last_peek > 0.3: 1.24
    rival_last_shot > 0.3: -1.077
    rival_followed > 0.3: 0.439
    rival_dropped > 0.3: -1.127
    rival_shots_beside > 0.3: -0.976
    rival_repeats_beside > 0.3: -0.396
    rival_line > 0.3: 1.896
    ship_chance > 0.3: 0.698
    tenths_left > 0.3: -0.604
    shot_profit > 0.3: -0.284
    yield_ratio > 0.3: -1.151
    search_ratio > 0.3: -0.034
    unfound_ratio > 0.3: -0.573
    shortest_ratio > 0.3: 0.722
    on_lattice > 0.3: -1.357
    top_share > 0.3: -0.335
    hinted_chance > 0.3: -0.842
    hinted_profit > 0.3: -0.719
    hinted_yield_ratio > 0.3: 0.711
    hinted_search_ratio > 0.3: 0.126
    edge_distance > 0.3: 0.585
    turn > 0.3: 1.189
    peek_phase > 0.3: 1.15
    shoot_phase > 0.3: -1.372
    block_phase > 0.3: 0.537
    utility > 0.3: -1.761
    quiet_turns > 0.3: -0.064
    rival_blocking > 0.3: 1.919
    best_profit > 0.3: -0.194
    best_hinted_profit > 0.3: -0.369
    best_hinted_search > 0.3: 0.17
    best_search_chance > 0.3: 0.018
    ships_unfound > 0.3: 0.027
    fleet_left > 0.3: -0.757
  pass:
    turn > 0.3: 1.082
    peek_phase > 0.3: 0.889
    shoot_phase > 0.3: -0.212
    block_phase > 0.3: 0.315
    utility > 0.3: 0.658
    quiet_turns > 0.3: 1.032
    rival_blocking > 0.3: 0.393
    best_profit > 0.3: 0.695
    best_hinted_profit > 0.3: -0.263
    best_hinted_search > 0.3: -1.069
    best_search_chance > 0.3: -0.495
    ships_unfound > 0.3: 1.019
    fleet_left > 0.3: 0.978
provenance: {campaign: random weights on every measure}
