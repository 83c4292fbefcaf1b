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
  any_shot: always
  best: chance_ratio == 1
  very_good: chance_ratio > 0.9
  good: chance_ratio > 0.7
  lattice: on_lattice == 1 and chance_ratio > 0.8 and best_chance < 0.35
  likely: ship_chance > 0.35
  finishes_a_hit_ship: wounded_chance > 0.3
  pins_a_mobile_ship: mobile_chance > 0.4
  where_it_fled: contact_distance <= 2 and mobile_chance > 0.2
  at_the_front: far_half == 0 and chance_ratio > 0.3 and sweep_shots >= 15
  seeks_a_runaway: far_half == 0 and chance_ratio > 0.3 and enemy_damage > 0.6
  blocks_our_course: on_course == 1 and ships_away == 0
  scouts_our_course: overlooks_course == 1 and ships_away == 0 and chance_ratio > 0.6
  scouts_a_risky_course: overlooks_course == 1 and ships_away == 0 and chance_ratio > 0.3 and runner_risk
    > 0.5
  finishes_a_lookout: overlooks_course == 1 and wounded_chance > 0.3
  lucky_and_good: cell_luck > 0.6 and chance_ratio > 0.7
  best_in_a_very_short_game: chance_ratio == 1 and sweep_shots < 12
  best_in_a_short_game: chance_ratio == 1 and sweep_shots < 18
  best_in_a_fairly_short_game: chance_ratio == 1 and sweep_shots < 26
  good_in_a_short_game: chance_ratio > 0.9 and sweep_shots < 18
  good_in_a_middling_game: chance_ratio > 0.9 and sweep_shots < 40
  sets_out: runner == 1 and advance == 1 and rows_out <= 0
  nears_the_front: runner == 1 and advance == 1 and rows_out <= 0 and rows_out >= -3
  approaches_unseen: runner == 1 and advance == 1 and rows_out <= 0 and danger < 0.1 and sweep_shots >=
    15
  leaves_home: runner == 1 and advance == 1 and rows_out == 0
  has_a_quiet_course: runner == 1 and advance == 1 and rows_out <= 0 and runner_risk < 0.4
  has_a_fair_course: runner == 1 and advance == 1 and rows_out <= 0 and runner_risk < 0.8
  has_a_passable_course: runner == 1 and advance == 1 and rows_out <= 0 and runner_risk < 1.4
  short_ship_sets_out: runner == 1 and advance == 1 and rows_out <= 0 and ship_length <= 3
  sets_out_late: runner == 1 and advance == 1 and rows_out <= 0 and turn > 15
  sets_out_while_winning: runner == 1 and advance == 1 and rows_out <= 0 and ship_lead >= 2
  slips_across: advance == 1 and rows_out == 0 and ships_away == 0
  finds_a_better_course: escape_gain > 1.3 and ships_away == 0
  finds_a_far_better_course: escape_gain > 2.5 and ships_away == 0
  second_ship_leaves: advance == 1 and ships_away == 1 and rows_out == 0 and danger < 0.5
  goes_deeper: advance == 1 and rows_out == 1 and danger < 0.2
  goes_deeper_late: advance == 1 and rows_out == 1 and turn > 35
  goes_deeper_when_alone: advance == 1 and rows_out == 1 and unhit_ships == 1
  goes_deeper_still: advance == 1 and rows_out == 2 and turn > 48
  runs_on: advance == 1 and rows_out == 3 and turn > 58
  big_ship_sweeps: advance == 1 and ship_length >= 4 and across == 1 and rows_out >= -3 and rows_out <=
    0
  scouts_once_one_is_away: sight_gain > 0.3 and ship_length >= 3 and ships_away >= 1 and rows_out < 0
  scouts: sight_gain > 0.35 and ship_length >= 3
  scouts_with_a_big_ship: sight_gain > 0.25 and ship_length >= 4
  scouts_well: sight_gain > 0.6 and ship_length >= 4
  into_danger: danger > 0.45 and ship_length <= 3
  into_great_danger: danger > 1
  finds_shelter: exposure_change < -0.1 and shelter >= 2
  steps_back: steps_back == 1
  blocked_before: was_blocked == 1
  sets_out_in_a_long_game: runner == 1 and advance == 1 and rows_out <= 0 and sweep_shots >= 60
  swings_out_of_home: steps_to_leave >= 1 and rows_out >= 0 and ships_away == 0
weights:
  shoot:
    any_shot: -1.121
    best: 0.3
    very_good: 0.158
    good: 1.899
    lattice: 0.805
    likely: 1.695
    finishes_a_hit_ship: 0.716
    pins_a_mobile_ship: 0.55
    where_it_fled: 0.127
    at_the_front: 2.217
    seeks_a_runaway: 1.196
    blocks_our_course: 1.009
    scouts_our_course: 0.867
    scouts_a_risky_course: 1.346
    finishes_a_lookout: -0.512
    lucky_and_good: 0.079
    best_in_a_very_short_game: -0.756
    best_in_a_short_game: 0.488
    best_in_a_fairly_short_game: -0.198
    good_in_a_short_game: 0.675
    good_in_a_middling_game: 0.366
  move:
    sets_out: 1.607
    nears_the_front: 0.558
    approaches_unseen: 2.346
    leaves_home: -1.632
    has_a_quiet_course: 1.674
    has_a_fair_course: 1.002
    has_a_passable_course: 1.476
    short_ship_sets_out: -0.589
    sets_out_late: 1.331
    sets_out_while_winning: 0.53
    slips_across: -0.188
    finds_a_better_course: -0.127
    finds_a_far_better_course: 0.695
    second_ship_leaves: 0.435
    goes_deeper: 1.327
    goes_deeper_late: 1.125
    goes_deeper_when_alone: 0.889
    goes_deeper_still: -0.584
    runs_on: 1.093
    big_ship_sweeps: 0.828
    scouts_once_one_is_away: -0.168
    scouts: -0.135
    scouts_with_a_big_ship: 0.197
    scouts_well: 0.698
    into_danger: 0.215
    into_great_danger: -0.542
    finds_shelter: -0.611
    steps_back: -0.994
    blocked_before: -1.087
    sets_out_in_a_long_game: 0.29
  rotate:
    swings_out_of_home: -0.182
    finds_a_better_course: 0.936
    finds_a_far_better_course: -0.295
    scouts: -1.221
    into_great_danger: 1.966
    steps_back: -0.97
    blocked_before: -0.067
constants:
  risk_cost: 0.58642
  length_cost: 0.18175
  obstacle_cost: 10.8
provenance: {campaign: seawars-family-duel, method: ga, seed: 1, generation: 15, version: 0.1.0, family: {
    size: 96, rows: [5, 24], columns: [5, 24], ships: [1, 12], lengths: [1, 6], fullest: 0.33, vary: {
      touching: [true, false]}}, strength: {of: 'score against gunner, over its family', mean: 0.6606,
    low: 0.6511, high: 0.67, games: 9600}, generations: 21, games: 498804}
