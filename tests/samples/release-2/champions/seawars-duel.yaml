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
  at_the_front: far_half == 0 and chance_ratio > 0.3
  seeks_a_runaway: far_half == 0 and chance_ratio > 0.3 and enemy_damage > 0.6
  blocks_our_course: on_course == 1 and ships_away == 0
  scouts_our_course: overlooks_course == 1 and ships_away == 0 and chance_ratio > 0.6
  scouts_a_risky_course: overlooks_course == 1 and ships_away == 0 and chance_ratio > 0.3 and runner_risk
    > 0.5
  finishes_a_lookout: overlooks_course == 1 and wounded_chance > 0.3
  lucky_and_good: cell_luck > 0.6 and chance_ratio > 0.7
  sets_out: runner == 1 and advance == 1 and rows_out <= 0
  nears_the_front: runner == 1 and advance == 1 and rows_out <= 0 and rows_out >= -3
  approaches_unseen: runner == 1 and advance == 1 and rows_out <= 0 and danger < 0.1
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
  swings_out_of_home: steps_to_leave >= 1 and rows_out >= 0 and ships_away == 0
weights:
  shoot:
    any_shot: -1.126
    best: 0.872
    very_good: 0.315
    good: 1.103
    lattice: 0.487
    likely: 2.246
    finishes_a_hit_ship: 1.178
    pins_a_mobile_ship: 1.281
    where_it_fled: 0.216
    at_the_front: 2.746
    seeks_a_runaway: 1.798
    blocks_our_course: 0.064
    scouts_our_course: 0.468
    scouts_a_risky_course: 0.181
    finishes_a_lookout: -0.592
    lucky_and_good: 0.145
  move:
    sets_out: 0.405
    nears_the_front: -0.241
    approaches_unseen: 1.989
    leaves_home: -1.173
    has_a_quiet_course: 1.243
    has_a_fair_course: 0.356
    has_a_passable_course: 0.335
    short_ship_sets_out: -0.425
    sets_out_late: 1.366
    sets_out_while_winning: -0.061
    slips_across: -0.303
    finds_a_better_course: 0.515
    finds_a_far_better_course: 1.592
    second_ship_leaves: 0.955
    goes_deeper: 1.099
    goes_deeper_late: 1.227
    goes_deeper_when_alone: 1.333
    goes_deeper_still: -0.906
    runs_on: 0.964
    big_ship_sweeps: 1.881
    scouts_once_one_is_away: 0.595
    scouts: 0.248
    scouts_with_a_big_ship: 0.06
    scouts_well: 0.52
    into_danger: -0.279
    into_great_danger: 0.082
    finds_shelter: -0.468
    steps_back: -0.618
    blocked_before: -0.999
  rotate:
    swings_out_of_home: 0.522
    finds_a_better_course: 0.436
    finds_a_far_better_course: -0.375
    scouts: -0.817
    into_great_danger: 1.458
    steps_back: -0.312
    blocked_before: -0.254
constants:
  risk_cost: 0.3719
  length_cost: 0.21673
  obstacle_cost: 9.72
  mobility: 1.0
provenance: {campaign: seawars-duel, method: ga, seed: 1, generation: 80, version: 0.1.0, strength: {
    of: score against gunner, mean: 0.6232, low: 0.6146, high: 0.6318, games: 10000}, generations: 91,
  games: 1216440}
