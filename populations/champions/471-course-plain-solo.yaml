# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: battleship471
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  reward: 2.0
  shot_cost: 10.0
  block_cost: 0.0
  idle_turns: 4
  max_turns: 200
  max_actions: 2000
mode: solo
candidates: all
features:
  best_lead: search_ratio == 1
  good_for_the_shortest: shortest_ratio >= 0.8
  beside_a_peek: pattern(peeked *)
  beside_the_edge: pattern(off *)
  shortest_ratio_under_1pc: shortest_ratio < 0.01
  search_ratio_from_61pc: search_ratio >= 0.61
  untried_any_here_if_unfound_ratio_from_80pc: pattern(untried . *) and unfound_ratio >= 0.8
  ship_chance_from_96pc: ship_chance >= 0.96
  on_lattice_and_search_ratio_from_20pc: on_lattice == 1 and search_ratio >= 0.2
  untried_here_if_on_lattice_and_search_ratio_from_50pc: pattern(untried *) and on_lattice == 1 and search_ratio
    >= 0.5
  open_here: pattern(open *)
  cross_of_1_open_1_untried_1_not_open: pattern(. open . / untried * !open)
  ship_chance_from_30pc_and_ships_unfound_under_3: ship_chance >= 0.3 and ships_unfound < 3
  peeked_any_any_any_here: pattern(peeked . . . *)
  unfound_ratio_from_41pc: unfound_ratio >= 0.41
  open_any_here_if_search_ratio_is_100pc: pattern(open . *) and search_ratio == 1 and shortest_ratio >=
    0.92
  not_untried_here_if_ship_chance_from_21pc: pattern(!untried *) and ship_chance >= 0.21
  not_peeked_here_if_paid_from_2: pattern(!peeked *) and paid >= 2
  shortest_ratio_under_25pc: shortest_ratio < 0.25
  off_any_here: pattern(off . *)
  peeked_here_if_own_peeks_under_1: pattern(peeked *) and own_peeks < 1
  untried_untried_here_untried: pattern(untried untried * untried)
  untried_any_any_any_here: pattern(untried . . . *)
  shortest_ratio_under_45pc: shortest_ratio < 0.45
  paid_under_3_and_unfound_ratio_under_59pc: paid < 3 and unfound_ratio < 0.59
  ship_chance_from_39pc_and_ships_unfound_under_1: ship_chance >= 0.39 and ships_unfound < 1
  unfound_ratio_from_24pc: unfound_ratio >= 0.24
  open_here_if_shortest_ratio_from_80pc: pattern(open *) and shortest_ratio >= 0.8
  peeked_here_ship_if_unfound_ratio_under_45pc: pattern(peeked * ship) and unfound_ratio < 0.45
  diagonal_of_1_untried_if_unfound_ratio_from_41pc: pattern(untried . / . *) and unfound_ratio >= 0.41
  ship_chance_from_21pc: ship_chance >= 0.21
  peeked_here_if_paid_from_3: pattern(peeked *) and paid >= 3
  something_left: tenths_left > 0
  ship_chance_over_93pc_and_tenths_left_from_7_5: ship_chance > 0.93 and tenths_left >= 7.5
  ship_chance_under_78pc: ship_chance < 0.78
  ship_chance_under_86pc: ship_chance < 0.86
  ship_chance_from_7pc_and_tenths_left_from_7: ship_chance >= 0.07 and tenths_left >= 7
  ship_chance_under_77pc: ship_chance < 0.77
  ship_chance_over_70pc_and_ship_chance_under_77pc: ship_chance > 0.7 and ship_chance < 0.77
  tenths_left_from_9: tenths_left >= 9
weights:
  peek:
    best_lead: 5.749
    good_for_the_shortest: 6.344
    beside_a_peek: 5.99
    beside_the_edge: 6.141
    shortest_ratio_under_1pc: -11.29
    search_ratio_from_61pc: 4.117
    untried_any_here_if_unfound_ratio_from_80pc: -0.588
    ship_chance_from_96pc: -71.075
    on_lattice_and_search_ratio_from_20pc: 5.362
    untried_here_if_on_lattice_and_search_ratio_from_50pc: -0.427
    open_here: 7.891
    cross_of_1_open_1_untried_1_not_open: 0.71
    ship_chance_from_30pc_and_ships_unfound_under_3: 6.386
    peeked_any_any_any_here: 0.331
    unfound_ratio_from_41pc: 2.447
    open_any_here_if_search_ratio_is_100pc: -1.251
    not_untried_here_if_ship_chance_from_21pc: 1.187
    not_peeked_here_if_paid_from_2: -0.595
    shortest_ratio_under_25pc: -1.333
    off_any_here: 0.365
    peeked_here_if_own_peeks_under_1: 0.395
    untried_untried_here_untried: 0.326
    untried_any_any_any_here: 0.281
    shortest_ratio_under_45pc: -1.777
    paid_under_3_and_unfound_ratio_under_59pc: 3.007
    ship_chance_from_39pc_and_ships_unfound_under_1: -2.157
    unfound_ratio_from_24pc: 0.793
    open_here_if_shortest_ratio_from_80pc: -0.674
    peeked_here_ship_if_unfound_ratio_under_45pc: 2.054
    diagonal_of_1_untried_if_unfound_ratio_from_41pc: 0.236
    ship_chance_from_21pc: 1.232
    peeked_here_if_paid_from_3: -0.991
  shoot:
    something_left: 41.964
    ship_chance_over_93pc_and_tenths_left_from_7_5: -29.127
    ship_chance_under_78pc: -27.321
    ship_chance_under_86pc: -7.598
    ship_chance_from_7pc_and_tenths_left_from_7: 29.31
    ship_chance_under_77pc: -10.904
    ship_chance_over_70pc_and_ship_chance_under_77pc: 9.425
    tenths_left_from_9: 5.161
provenance: {campaign: 471-course-plain-solo, method: ga, seed: 1, generation: 149, version: 0.1.0, strength: {
    of: utility, mean: -184.3012, low: -184.5833, high: -184.0192, games: 100000}, generations: 151, games: 1527824}
