# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  feedback: named
mode: solo
candidates: all
features:
  quite_likely: chance_ratio >= 0.8
  better_than_even: ship_chance >= 0.5
  hit_here_if_chance_ratio_from_90pc: pattern(hit *) and chance_ratio >= 0.9
  wreck_here_if_shortest_ratio_from_75pc: pattern(wreck *) and shortest_ratio >= 0.75
  chance_ratio_from_79pc: chance_ratio >= 0.79
  hit_here_if_chance_ratio_under_71pc: pattern(hit *) and chance_ratio < 0.71
  hit_here: pattern(hit *)
  open_here: pattern(open *)
  chance_ratio_under_26pc: chance_ratio < 0.26
  miss_any_here_if_ship_chance_from_minus_4pc_2: pattern(miss . *) and ship_chance >= -0.04 and ships_afloat
    < 5
  ship_chance_under_35pc: ship_chance < 0.35
  miss_any_here: pattern(miss . *)
  wreck_here_if_on_lattice: pattern(wreck *) and on_lattice == 1
  diagonal_of_1_hit_if_on_lucky_third: pattern(hit . / . *) and on_lucky_third == 1
  chance_ratio_from_94pc: chance_ratio >= 0.94
  off_here: pattern(off *)
  off_here_if_shortest_ratio_from_14pc: pattern(off *) and shortest_ratio >= 0.14
  hit_any_any_any_here: pattern(hit . . . *)
  ship_chance_from_20pc: ship_chance >= 0.2
  shortest_ratio_under_96pc: shortest_ratio < 0.96
  shortest_ratio_under_63pc: shortest_ratio < 0.63
  hit_hit_here: pattern(hit hit *)
  chance_ratio_under_20pc: chance_ratio < 0.2
  miss_here_if_shortest_ratio_under_30pc: pattern(miss *) and shortest_ratio < 0.3
  chance_ratio_from_70pc: chance_ratio >= 0.7
  patch_of_3_open: pattern(open . open / open * .)
  on_lattice: on_lattice == 1
  untried_any_here: pattern(untried . *)
  wreck_here: pattern(wreck *)
  not_wreck_any_here_if_chance_ratio_from_88pc: pattern(!wreck . *) and chance_ratio >= 0.88
  chance_ratio_from_91pc_and_shortest_ratio_from_78pc: chance_ratio >= 0.91 and shortest_ratio >= 0.78
  chance_ratio_from_50pc_and_wounds_from_3: chance_ratio >= 0.5 and wounds >= 3
  off_any_any_here_if_chance_ratio_from_67pc: pattern(off . . *) and chance_ratio >= 0.67
  untried_untried_here_if_on_lattice: pattern(untried untried *) and on_lattice == 1 and shortest_ratio
    < 0.63
  chance_ratio_from_86pc: chance_ratio >= 0.86
  open_any_any_here_if_wounds_under_3: pattern(open . . *) and wounds < 3
  ship_chance_under_23pc: ship_chance < 0.23
  wreck_here_if_chance_ratio_under_26pc: pattern(wreck *) and chance_ratio < 0.26
  ship_chance_under_61pc: ship_chance < 0.61
  off_here_if_chance_ratio_from_62pc: pattern(off *) and chance_ratio >= 0.62
  wreck_any_here_if_shortest_ratio_from_75pc: pattern(wreck . *) and shortest_ratio >= 0.75
  diagonal_of_1_hit: pattern(hit . / . *)
  off_any_here_if_chance_ratio_from_70pc_2: pattern(off . *) and chance_ratio >= 0.7 and on_lattice ==
    0 and wounds >= 2
  corner_of_1_untried_1_off_if_chance_ratio_from_87pc: pattern(. . untried / . . . / off . *) and chance_ratio
    >= 0.87 and wounds < 2
  chance_ratio_from_94pc_and_ship_chance_from_21pc: chance_ratio >= 0.94 and ship_chance >= 0.21
  untried_any_here_if_chance_ratio_from_71pc: pattern(untried . *) and chance_ratio >= 0.71 and on_lattice
    == 0
  ship_chance_under_96pc: ship_chance < 0.96
  chance_ratio_from_88pc_and_not_on_lattice: chance_ratio >= 0.88 and on_lattice == 0 and on_lucky_third
    == 1
  chance_ratio_from_57pc: chance_ratio >= 0.57
  on_lucky_third_and_ship_chance_under_23pc: on_lucky_third == 1 and ship_chance < 0.23
weights:
  shoot:
    quite_likely: 14.053
    better_than_even: 1.16
    hit_here_if_chance_ratio_from_90pc: 12.462
    wreck_here_if_shortest_ratio_from_75pc: 1.771
    chance_ratio_from_79pc: -13.128
    hit_here_if_chance_ratio_under_71pc: 11.626
    hit_here: -11.042
    open_here: 0.66
    chance_ratio_under_26pc: -1.147
    miss_any_here_if_ship_chance_from_minus_4pc_2: 1.262
    ship_chance_under_35pc: -0.703
    miss_any_here: -1.448
    wreck_here_if_on_lattice: -0.732
    diagonal_of_1_hit_if_on_lucky_third: -2.108
    chance_ratio_from_94pc: 2.463
    off_here: -2.18
    off_here_if_shortest_ratio_from_14pc: 1.925
    hit_any_any_any_here: -0.585
    ship_chance_from_20pc: 0.381
    shortest_ratio_under_96pc: -2.633
    shortest_ratio_under_63pc: -1.064
    hit_hit_here: 0.647
    chance_ratio_under_20pc: -1.164
    miss_here_if_shortest_ratio_under_30pc: -0.695
    chance_ratio_from_70pc: -0.306
    patch_of_3_open: -0.305
    on_lattice: 1.733
    untried_any_here: 0.318
    wreck_here: -1.09
    not_wreck_any_here_if_chance_ratio_from_88pc: -0.412
    chance_ratio_from_91pc_and_shortest_ratio_from_78pc: -0.804
    chance_ratio_from_50pc_and_wounds_from_3: 2.088
    off_any_any_here_if_chance_ratio_from_67pc: -0.181
    untried_untried_here_if_on_lattice: -0.821
    chance_ratio_from_86pc: 0.694
    open_any_any_here_if_wounds_under_3: 0.133
    ship_chance_under_23pc: -0.242
    wreck_here_if_chance_ratio_under_26pc: -0.999
    ship_chance_under_61pc: 0.799
    off_here_if_chance_ratio_from_62pc: 0.531
    wreck_any_here_if_shortest_ratio_from_75pc: -0.489
    diagonal_of_1_hit: -1.503
    off_any_here_if_chance_ratio_from_70pc_2: 0.777
    corner_of_1_untried_1_off_if_chance_ratio_from_87pc: 0.301
    chance_ratio_from_94pc_and_ship_chance_from_21pc: -1.181
    untried_any_here_if_chance_ratio_from_71pc: -0.183
    ship_chance_under_96pc: 0.68
    chance_ratio_from_88pc_and_not_on_lattice: 0.634
    chance_ratio_from_57pc: 1.121
    on_lucky_third_and_ship_chance_under_23pc: -0.364
provenance: {campaign: classic-plain-solo, method: ga, seed: 1, generation: 300, version: 0.1.0, strength: {
    of: shots, mean: 43.6408, low: 43.6055, high: 43.6761, games: 200000}, generations: 301, games: 10021360}
