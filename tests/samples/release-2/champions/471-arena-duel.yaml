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
  best_lead: hinted_search_ratio == 1
  near_best_lead: hinted_search_ratio > 0.9
  good_lead: hinted_search_ratio > 0.75
  some_lead: hinted_search_ratio > 0.4
  strong_lead: hinted_search_ratio > 0.5 and hinted_chance > 0.35
  lucky_lead: hinted_search_ratio > 0.75 and cell_luck > 0.6
  only_hinted_at: hinted_chance >= 0.7 and ship_chance < 0.7 and hinted_profit > 0
  good_for_a_new_ship: unfound_ratio > 0.85
  lattice: on_lattice == 1
  peeked_before: own_peeks >= 1
  rival_shot_here: rival_shots >= 1 and ship_chance < 0.7
  rival_peeked_here: rival_peeks >= 1 and rival_shots == 0
  rival_just_peeked: rival_last_peek == 1 and rival_shots == 0
  beside_our_shot: own_shots_beside >= 1
  cheapest: paid == 1
  full_price: paid == 5
  full_price_with_a_lead: paid == 5 and best_hinted_search > 0.3
  cheapest_with_no_lead: paid == 1 and best_hinted_search < 0.15
  best_yield: hinted_yield_ratio == 1
  good_yield: hinted_yield_ratio > 0.75
  long_shot: hinted_profit > -6
  nearly_even: hinted_profit > -2.5
  profitable: hinted_profit > 1
  worthwhile: hinted_profit > 4
  good_profit: hinted_profit > 8
  very_good_profit: hinted_profit > 13
  rich: hinted_profit > 19
  profitable_without_hints: shot_profit > 0
  sure: ship_chance == 1
  just_peeked: just_peeked == 1
  just_peeked_by_luck: just_peeked == 1 and luck > 0.5
  secret_find: own_peeks >= 1 and own_shots == 0 and rival_shots == 0 and ship_chance == 1
  gives_a_new_ship_away: own_shots == 0 and own_shots_beside == 0 and rival_shots == 0 and rival_shots_beside
    == 0
  our_second_shot: own_shots == 1
  our_last_shot: own_last_shot == 1
  our_last_shot_by_luck: own_last_shot == 1 and luck > 0.5
  missed_before: own_misses >= 1
  rival_shot_once: rival_shots == 1
  rival_shot_again: rival_shots >= 2
  rival_last_shot: rival_last_shot == 1
  rival_last_shot_by_luck: rival_last_shot == 1 and luck < 0.5
  rival_knows_the_area: rival_shots_beside >= 1
  lucky_cell: cell_luck > 0.5
  may_be_blocked: block_chance > 0.25
  surely_blocked: block_chance > 0.5
  our_rich_find: own_last_shot == 1 and shot_profit > 4
  rival_find: rival_last_shot == 1 and hinted_chance > 0.7
  beside_rival_shot: rival_shots_beside >= 1
  rival_may_have_found_it: rival_peeks >= 1 and rival_shots == 0 and hinted_chance > 0.15
  our_secret: ship_chance == 1 and own_shots == 0 and rival_shots == 0 and rival_peeks == 0
  skip_peek: peek_phase == 1 and quiet_turns < 2
  skip_peek_with_a_shot_ready: peek_phase == 1 and best_hinted_profit > 6
  skip_peek_with_a_weak_lead: peek_phase == 1 and quiet_turns < 2 and best_hinted_search < 0.25
  skip_peek_with_no_lead: peek_phase == 1 and quiet_turns < 2 and best_hinted_search < 0.12
  skip_peek_by_luck: peek_phase == 1 and quiet_turns < 2 and luck > 0.5
  skip_peek_late: peek_phase == 1 and quiet_turns < 2 and turn > 30
  skip_peek_when_ahead: peek_phase == 1 and utility > 40
  skip_peek_far_ahead: peek_phase == 1 and utility > 150
  skip_shot: shoot_phase == 1
  skip_shot_at_a_loss: shoot_phase == 1 and best_hinted_profit < 0
  skip_shot_when_ahead: shoot_phase == 1 and utility > 100
mixture:
- share: 0.2
  weights:
    peek:
      best_lead: 2.207
      near_best_lead: 0.937
      good_lead: 0.678
      some_lead: 0.809
      strong_lead: -0.272
      lucky_lead: 0.377
      only_hinted_at: -0.128
      good_for_a_new_ship: 0.933
      lattice: -1.199
      peeked_before: -0.698
      rival_shot_here: -0.192
      rival_peeked_here: -0.358
      rival_just_peeked: 0.271
      beside_our_shot: -0.479
      cheapest: -0.553
      full_price: 0.501
      full_price_with_a_lead: 1.142
      cheapest_with_no_lead: 1.77
    shoot:
      best_yield: -1.246
      good_yield: 0.801
      long_shot: 0.516
      nearly_even: 1.083
      profitable: 0.536
      worthwhile: 1.259
      good_profit: 1.963
      very_good_profit: 1.146
      rich: -0.33
      profitable_without_hints: 0.799
      good_lead: 0.744
      sure: -1.958
      just_peeked: -2.045
      just_peeked_by_luck: -0.54
      secret_find: 0.57
      gives_a_new_ship_away: 1.37
      our_second_shot: 1.764
      our_last_shot: -0.798
      our_last_shot_by_luck: -0.491
      missed_before: -0.614
      rival_shot_once: 0.732
      rival_shot_again: -1.353
      rival_last_shot: 0.317
      rival_last_shot_by_luck: 0.299
      rival_knows_the_area: -0.386
      lucky_cell: -1.053
      may_be_blocked: -1.484
      surely_blocked: -1.753
    block:
      best_yield: 1.029
      good_yield: 1.31
      profitable: 0.642
      very_good_profit: 1.261
      our_last_shot: -0.156
      our_last_shot_by_luck: 0.392
      our_rich_find: 0.233
      rival_last_shot: -0.508
      rival_last_shot_by_luck: 0.785
      rival_find: 0.714
      beside_rival_shot: -0.734
      beside_our_shot: -0.357
      rival_just_peeked: 0.425
      rival_may_have_found_it: 1.385
      our_secret: 0.898
      lucky_cell: 0.387
    pass:
      skip_peek: -0.516
      skip_peek_with_a_shot_ready: 1.379
      skip_peek_with_a_weak_lead: 0.044
      skip_peek_with_no_lead: 1.121
      skip_peek_by_luck: 0.861
      skip_peek_late: 0.116
      skip_peek_when_ahead: 0.533
      skip_peek_far_ahead: -0.108
      skip_shot: 2.61
      skip_shot_at_a_loss: 0.186
      skip_shot_when_ahead: 0.521
  constants:
    confirmed_odds: 78.404
    just_shot_odds: 5.2903
    shot_once_odds: 1.12
    passed_over_odds: 0.58807
    block_rate: 0.11785
- share: 0.16
  weights:
    peek:
      best_lead: 1.603
      near_best_lead: 0.462
      good_lead: 1.152
      some_lead: 1.068
      strong_lead: 0.576
      lucky_lead: -0.008
      only_hinted_at: 0.031
      good_for_a_new_ship: 0.821
      lattice: -1.276
      peeked_before: -0.217
      rival_shot_here: -0.268
      rival_peeked_here: 0.382
      rival_just_peeked: 0.632
      beside_our_shot: -1.097
      cheapest: -1.072
      full_price: 0.414
      full_price_with_a_lead: 1.098
      cheapest_with_no_lead: 1.513
    shoot:
      best_yield: -1.333
      good_yield: 1.509
      long_shot: 1.095
      nearly_even: 1.442
      profitable: 0.134
      worthwhile: 0.401
      good_profit: 0.974
      very_good_profit: 1.646
      rich: -0.082
      profitable_without_hints: 0.675
      good_lead: 0.286
      sure: -1.474
      just_peeked: -0.663
      just_peeked_by_luck: -1.238
      secret_find: -0.574
      gives_a_new_ship_away: 0.594
      our_second_shot: 1.221
      our_last_shot: -0.094
      our_last_shot_by_luck: -0.276
      missed_before: -1.66
      rival_shot_once: -1.108
      rival_shot_again: -1.299
      rival_last_shot: -1.329
      rival_last_shot_by_luck: -0.467
      rival_knows_the_area: 0.084
      lucky_cell: -0.598
      may_be_blocked: -1.453
      surely_blocked: -0.896
    block:
      best_yield: 1.042
      good_yield: 0.063
      profitable: 1.64
      very_good_profit: 1.207
      our_last_shot: -0.439
      our_last_shot_by_luck: 0.56
      our_rich_find: 0.111
      rival_last_shot: 0.65
      rival_last_shot_by_luck: 0.828
      rival_find: -0.813
      beside_rival_shot: -0.922
      beside_our_shot: 0.028
      rival_just_peeked: 0.725
      rival_may_have_found_it: 0.544
      our_secret: 2.209
      lucky_cell: 0.119
    pass:
      skip_peek: -1.266
      skip_peek_with_a_shot_ready: 0.61
      skip_peek_with_a_weak_lead: 0.529
      skip_peek_with_no_lead: 0.739
      skip_peek_by_luck: 0.511
      skip_peek_late: 0.904
      skip_peek_when_ahead: 2.169
      skip_peek_far_ahead: 0.843
      skip_shot: 2.238
      skip_shot_at_a_loss: -0.43
      skip_shot_when_ahead: 0.898
  constants:
    confirmed_odds: 66.434
    just_shot_odds: 4.5547
    shot_once_odds: 1.3515
    passed_over_odds: 0.52634
    block_rate: 0.11583
- share: 0.15
  weights:
    peek:
      best_lead: 2.386
      near_best_lead: 1.299
      good_lead: 1.042
      some_lead: 0.676
      strong_lead: 0.135
      lucky_lead: -0.008
      only_hinted_at: -0.323
      good_for_a_new_ship: 1.192
      lattice: -1.443
      peeked_before: -0.418
      rival_shot_here: -0.144
      rival_peeked_here: -0.198
      rival_just_peeked: 0.617
      beside_our_shot: -0.601
      cheapest: -0.365
      full_price: 0.678
      full_price_with_a_lead: 1.115
      cheapest_with_no_lead: 1.531
    shoot:
      best_yield: -1.337
      good_yield: 0.8
      long_shot: 0.655
      nearly_even: 1.213
      profitable: 0.642
      worthwhile: 1.327
      good_profit: 1.882
      very_good_profit: 1.106
      rich: -0.374
      profitable_without_hints: 0.396
      good_lead: 0.832
      sure: -1.81
      just_peeked: -1.968
      just_peeked_by_luck: -0.441
      secret_find: 0.78
      gives_a_new_ship_away: 1.042
      our_second_shot: 1.646
      our_last_shot: -0.745
      our_last_shot_by_luck: -0.443
      missed_before: -0.641
      rival_shot_once: 0.56
      rival_shot_again: -1.543
      rival_last_shot: 0.166
      rival_last_shot_by_luck: -0.002
      rival_knows_the_area: -0.43
      lucky_cell: -0.907
      may_be_blocked: -1.307
      surely_blocked: -1.691
    block:
      best_yield: 1.522
      good_yield: 1.339
      profitable: 0.508
      very_good_profit: 1.302
      our_last_shot: 0.286
      our_last_shot_by_luck: 0.489
      our_rich_find: 0.012
      rival_last_shot: -0.8
      rival_last_shot_by_luck: 0.875
      rival_find: 0.502
      beside_rival_shot: -0.571
      beside_our_shot: -0.46
      rival_just_peeked: 0.329
      rival_may_have_found_it: 1.425
      our_secret: 1.042
      lucky_cell: 0.228
    pass:
      skip_peek: -0.367
      skip_peek_with_a_shot_ready: 1.452
      skip_peek_with_a_weak_lead: 0.008
      skip_peek_with_no_lead: 0.792
      skip_peek_by_luck: 0.577
      skip_peek_late: 0.251
      skip_peek_when_ahead: 0.715
      skip_peek_far_ahead: 0.072
      skip_shot: 2.378
      skip_shot_at_a_loss: 0.051
      skip_shot_when_ahead: 0.729
  constants:
    confirmed_odds: 74.898
    just_shot_odds: 5.627
    shot_once_odds: 0.99828
    passed_over_odds: 0.5063
    block_rate: 0.12328
- share: 0.12
  weights:
    peek:
      best_lead: 1.252
      near_best_lead: 1.342
      good_lead: 1.055
      some_lead: 1.349
      strong_lead: -0.49
      lucky_lead: 0.445
      only_hinted_at: 0.88
      good_for_a_new_ship: 0.213
      lattice: -1.518
      peeked_before: -0.597
      rival_shot_here: -0.104
      rival_peeked_here: -0.174
      rival_just_peeked: 0.318
      beside_our_shot: 0.005
      cheapest: -0.44
      full_price: 0.609
      full_price_with_a_lead: 1.005
      cheapest_with_no_lead: 1.297
    shoot:
      best_yield: -1.715
      good_yield: 1.488
      long_shot: 0.869
      nearly_even: 1.537
      profitable: 0.708
      worthwhile: 1.579
      good_profit: 0.596
      very_good_profit: 1.72
      rich: -0.166
      profitable_without_hints: 0.144
      good_lead: -0.337
      sure: -2.309
      just_peeked: -1.679
      just_peeked_by_luck: -0.41
      secret_find: 0.302
      gives_a_new_ship_away: 0.546
      our_second_shot: 1.063
      our_last_shot: -0.127
      our_last_shot_by_luck: -0.376
      missed_before: -0.644
      rival_shot_once: 0.121
      rival_shot_again: -1.136
      rival_last_shot: -0.551
      rival_last_shot_by_luck: -0.091
      rival_knows_the_area: -0.759
      lucky_cell: -0.71
      may_be_blocked: -1.365
      surely_blocked: -0.937
    block:
      best_yield: 1.323
      good_yield: 0.056
      profitable: 2.291
      very_good_profit: 0.858
      our_last_shot: 0.545
      our_last_shot_by_luck: -0.23
      our_rich_find: -0.45
      rival_last_shot: 0.788
      rival_last_shot_by_luck: 0.643
      rival_find: -0.569
      beside_rival_shot: -0.845
      beside_our_shot: -0.502
      rival_just_peeked: 1.076
      rival_may_have_found_it: 0.328
      our_secret: 2.631
      lucky_cell: 0.227
    pass:
      skip_peek: -0.734
      skip_peek_with_a_shot_ready: 0.832
      skip_peek_with_a_weak_lead: 0.163
      skip_peek_with_no_lead: 1.141
      skip_peek_by_luck: 0.331
      skip_peek_late: 0.561
      skip_peek_when_ahead: 1.2
      skip_peek_far_ahead: 1.389
      skip_shot: 1.858
      skip_shot_at_a_loss: 0.341
      skip_shot_when_ahead: 0.073
  constants:
    confirmed_odds: 42.016
    just_shot_odds: 8.4758
    shot_once_odds: 1.0909
    passed_over_odds: 0.69548
    block_rate: 0.25668
- share: 0.1
  weights:
    peek:
      best_lead: 2.13
      near_best_lead: 0.881
      good_lead: 1.098
      some_lead: 0.959
      strong_lead: -0.262
      lucky_lead: 0.336
      only_hinted_at: 0.409
      good_for_a_new_ship: 0.323
      lattice: -1.733
      peeked_before: -0.536
      rival_shot_here: 0.051
      rival_peeked_here: -0.449
      rival_just_peeked: 0.468
      beside_our_shot: -0.331
      cheapest: -0.175
      full_price: 0.859
      full_price_with_a_lead: 0.788
      cheapest_with_no_lead: 1.517
    shoot:
      best_yield: -1.043
      good_yield: 0.808
      long_shot: 1.372
      nearly_even: 0.8
      profitable: 0.662
      worthwhile: 1.301
      good_profit: 1.522
      very_good_profit: 0.604
      rich: 0.207
      profitable_without_hints: 0.138
      good_lead: 0.161
      sure: -1.539
      just_peeked: -1.429
      just_peeked_by_luck: -0.689
      secret_find: -0.438
      gives_a_new_ship_away: 1.097
      our_second_shot: 0.508
      our_last_shot: -0.251
      our_last_shot_by_luck: -0.42
      missed_before: -1.068
      rival_shot_once: -0.677
      rival_shot_again: -1.046
      rival_last_shot: 0.071
      rival_last_shot_by_luck: -0.494
      rival_knows_the_area: -0.352
      lucky_cell: -0.339
      may_be_blocked: -1.657
      surely_blocked: -1.553
    block:
      best_yield: 1.586
      good_yield: -0.211
      profitable: 2.203
      very_good_profit: 1.215
      our_last_shot: 0.377
      our_last_shot_by_luck: 0.218
      our_rich_find: 0.288
      rival_last_shot: 0.706
      rival_last_shot_by_luck: 0.625
      rival_find: 0.352
      beside_rival_shot: -0.976
      beside_our_shot: -0.388
      rival_just_peeked: 0.41
      rival_may_have_found_it: 0.76
      our_secret: 2.669
      lucky_cell: 0.387
    pass:
      skip_peek: -1.336
      skip_peek_with_a_shot_ready: 1.814
      skip_peek_with_a_weak_lead: 0.0
      skip_peek_with_no_lead: 1.182
      skip_peek_by_luck: -0.27
      skip_peek_late: -0.489
      skip_peek_when_ahead: 1.126
      skip_peek_far_ahead: 1.143
      skip_shot: 2.15
      skip_shot_at_a_loss: -0.201
      skip_shot_when_ahead: 0.073
  constants:
    confirmed_odds: 35.282
    just_shot_odds: 7.1719
    shot_once_odds: 1.1627
    passed_over_odds: 0.5712
    block_rate: 0.13004
- share: 0.1
  weights:
    peek:
      best_lead: 2.034
      near_best_lead: 1.713
      good_lead: 1.159
      some_lead: 0.799
      strong_lead: 0.208
      lucky_lead: -0.074
      only_hinted_at: -0.603
      good_for_a_new_ship: 0.905
      lattice: -1.472
      peeked_before: -0.537
      rival_shot_here: -0.178
      rival_peeked_here: -0.108
      rival_just_peeked: 1.025
      beside_our_shot: -0.813
      cheapest: -0.323
      full_price: 0.784
      full_price_with_a_lead: 1.163
      cheapest_with_no_lead: 1.26
    shoot:
      best_yield: -1.547
      good_yield: 0.503
      long_shot: 0.309
      nearly_even: 1.163
      profitable: 0.882
      worthwhile: 1.559
      good_profit: 1.815
      very_good_profit: 1.289
      rich: -0.627
      profitable_without_hints: 0.662
      good_lead: 0.678
      sure: -1.63
      just_peeked: -1.928
      just_peeked_by_luck: -0.223
      secret_find: 0.625
      gives_a_new_ship_away: 1.145
      our_second_shot: 1.325
      our_last_shot: -0.425
      our_last_shot_by_luck: -0.167
      missed_before: -0.826
      rival_shot_once: 0.338
      rival_shot_again: -1.382
      rival_last_shot: 0.199
      rival_last_shot_by_luck: -0.056
      rival_knows_the_area: -0.482
      lucky_cell: -0.716
      may_be_blocked: -1.198
      surely_blocked: -1.792
    block:
      best_yield: 1.351
      good_yield: 1.168
      profitable: 0.55
      very_good_profit: 1.337
      our_last_shot: 0.506
      our_last_shot_by_luck: 0.586
      our_rich_find: 0.242
      rival_last_shot: -0.852
      rival_last_shot_by_luck: 0.794
      rival_find: 0.275
      beside_rival_shot: -0.524
      beside_our_shot: -0.114
      rival_just_peeked: -0.036
      rival_may_have_found_it: 1.993
      our_secret: 1.328
      lucky_cell: 0.262
    pass:
      skip_peek: -0.526
      skip_peek_with_a_shot_ready: 1.555
      skip_peek_with_a_weak_lead: -0.041
      skip_peek_with_no_lead: 0.879
      skip_peek_by_luck: 0.499
      skip_peek_late: 0.536
      skip_peek_when_ahead: 0.69
      skip_peek_far_ahead: 0.441
      skip_shot: 2.155
      skip_shot_at_a_loss: 0.009
      skip_shot_when_ahead: 0.533
  constants:
    confirmed_odds: 64.573
    just_shot_odds: 4.7023
    shot_once_odds: 0.8559
    passed_over_odds: 0.46364
    block_rate: 0.12142
- share: 0.09
  weights:
    peek:
      best_lead: 1.116
      near_best_lead: 0.579
      good_lead: 1.631
      some_lead: 0.546
      strong_lead: 0.595
      lucky_lead: -0.353
      only_hinted_at: 0.179
      good_for_a_new_ship: 0.567
      lattice: -0.779
      peeked_before: -1.277
      rival_shot_here: -0.312
      rival_peeked_here: -0.537
      rival_just_peeked: 0.584
      beside_our_shot: -0.101
      cheapest: -0.429
      full_price: 0.756
      full_price_with_a_lead: 0.338
      cheapest_with_no_lead: 1.62
    shoot:
      best_yield: -1.608
      good_yield: 0.003
      long_shot: 0.796
      nearly_even: 1.191
      profitable: 0.433
      worthwhile: 1.155
      good_profit: 1.228
      very_good_profit: 2.324
      rich: -1.028
      profitable_without_hints: 0.766
      good_lead: 0.352
      sure: -1.458
      just_peeked: -0.566
      just_peeked_by_luck: -0.34
      secret_find: -0.683
      gives_a_new_ship_away: 1.013
      our_second_shot: 0.879
      our_last_shot: -0.011
      our_last_shot_by_luck: -1.075
      missed_before: -1.131
      rival_shot_once: -0.349
      rival_shot_again: -0.92
      rival_last_shot: -0.878
      rival_last_shot_by_luck: -0.568
      rival_knows_the_area: 0.913
      lucky_cell: -0.669
      may_be_blocked: -1.476
      surely_blocked: -1.091
    block:
      best_yield: 0.448
      good_yield: 0.668
      profitable: 2.654
      very_good_profit: 2.221
      our_last_shot: -0.057
      our_last_shot_by_luck: 1.024
      our_rich_find: 0.26
      rival_last_shot: -0.805
      rival_last_shot_by_luck: 0.706
      rival_find: -0.888
      beside_rival_shot: -0.701
      beside_our_shot: -0.677
      rival_just_peeked: 0.934
      rival_may_have_found_it: 0.786
      our_secret: 1.308
      lucky_cell: 0.053
    pass:
      skip_peek: -0.566
      skip_peek_with_a_shot_ready: 1.22
      skip_peek_with_a_weak_lead: -0.435
      skip_peek_with_no_lead: 1.947
      skip_peek_by_luck: -0.289
      skip_peek_late: 0.487
      skip_peek_when_ahead: 0.587
      skip_peek_far_ahead: 0.461
      skip_shot: 2.417
      skip_shot_at_a_loss: 0.125
      skip_shot_when_ahead: 0.058
  constants:
    confirmed_odds: 52.377
    just_shot_odds: 4.8918
    shot_once_odds: 1.2715
    passed_over_odds: 1.1432
    block_rate: 0.19145
- share: 0.09
  weights:
    peek:
      best_lead: 1.389
      near_best_lead: 1.618
      good_lead: 0.971
      some_lead: 0.574
      strong_lead: -0.842
      lucky_lead: 0.334
      only_hinted_at: -1.026
      good_for_a_new_ship: 0.346
      lattice: -1.43
      peeked_before: -1.092
      rival_shot_here: 0.452
      rival_peeked_here: -0.569
      rival_just_peeked: 1.538
      beside_our_shot: -0.819
      cheapest: -0.004
      full_price: 0.613
      full_price_with_a_lead: 0.682
      cheapest_with_no_lead: 0.818
    shoot:
      best_yield: -1.497
      good_yield: 0.7
      long_shot: 0.432
      nearly_even: 1.022
      profitable: 1.069
      worthwhile: 1.529
      good_profit: 1.636
      very_good_profit: 1.158
      rich: -0.703
      profitable_without_hints: 1.024
      good_lead: 0.708
      sure: -1.276
      just_peeked: -2.171
      just_peeked_by_luck: -0.394
      secret_find: 0.535
      gives_a_new_ship_away: 1.26
      our_second_shot: 1.015
      our_last_shot: -0.704
      our_last_shot_by_luck: -0.604
      missed_before: -1.2
      rival_shot_once: 0.47
      rival_shot_again: -0.996
      rival_last_shot: 0.843
      rival_last_shot_by_luck: 0.103
      rival_knows_the_area: -0.924
      lucky_cell: -0.771
      may_be_blocked: -1.369
      surely_blocked: -1.58
    block:
      best_yield: 1.12
      good_yield: 0.806
      profitable: 1.06
      very_good_profit: 1.268
      our_last_shot: 0.467
      our_last_shot_by_luck: 0.113
      our_rich_find: 0.492
      rival_last_shot: -1.045
      rival_last_shot_by_luck: 1.013
      rival_find: 0.834
      beside_rival_shot: -0.116
      beside_our_shot: -0.398
      rival_just_peeked: 0.192
      rival_may_have_found_it: 1.857
      our_secret: 0.882
      lucky_cell: -0.351
    pass:
      skip_peek: -0.719
      skip_peek_with_a_shot_ready: 1.073
      skip_peek_with_a_weak_lead: -0.409
      skip_peek_with_no_lead: 1.531
      skip_peek_by_luck: 0.158
      skip_peek_late: 0.396
      skip_peek_when_ahead: 0.551
      skip_peek_far_ahead: 0.137
      skip_shot: 2.457
      skip_shot_at_a_loss: -0.655
      skip_shot_when_ahead: 0.524
  constants:
    confirmed_odds: 105.56
    just_shot_odds: 4.6569
    shot_once_odds: 1.0385
    passed_over_odds: 0.43409
    block_rate: 0.098076
provenance: {campaign: 471-arena-duel, method: ga, seed: 1, generation: 300, version: 0.1.0, strength: {
    of: score against hunter, mean: 1.0, low: 0.9996, high: 1.0, games: 10000}, generations: 301, games: 3315984}
