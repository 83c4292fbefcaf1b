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
    any_shot: -0.2
    best: 0.876
    very_good: 0.27
    good: 0.284
    lattice: 0.26
    likely: 1.82
    finishes_a_hit_ship: 0.183
    pins_a_mobile_ship: -0.26
    where_it_fled: 0.389
    at_the_front: 1.871
    seeks_a_runaway: 1.725
    blocks_our_course: -0.735
    scouts_our_course: 1.036
    scouts_a_risky_course: 2.06
    finishes_a_lookout: -0.272
  move:
    sets_out: 2.464
    nears_the_front: 0.237
    approaches_unseen: 1.788
    leaves_home: -0.165
    has_a_quiet_course: 1.023
    has_a_fair_course: -0.613
    has_a_passable_course: -0.157
    short_ship_sets_out: -0.592
    sets_out_late: 0.471
    sets_out_while_winning: 2.014
    slips_across: 0.253
    finds_a_better_course: -0.147
    finds_a_far_better_course: 0.759
    second_ship_leaves: 0.589
    goes_deeper: -0.573
    goes_deeper_late: -1.107
    goes_deeper_when_alone: -0.833
    goes_deeper_still: 0.577
    runs_on: 0.463
    big_ship_sweeps: 1.825
    scouts_once_one_is_away: -0.323
    scouts: 0.352
    scouts_with_a_big_ship: 1.645
    scouts_well: 1.179
    into_danger: -1.625
    into_great_danger: -0.571
    finds_shelter: 0.035
    steps_back: -0.532
    blocked_before: 0.204
  rotate:
    swings_out_of_home: -0.793
    finds_a_better_course: 0.609
    finds_a_far_better_course: 1.403
    scouts: -0.667
    into_great_danger: -0.113
    steps_back: -0.611
    blocked_before: 0.151
provenance: {campaign: seawars-duel, method: cma, seed: 1, generation: 61, version: 0.1.0, strength: {
    of: score against gunner, mean: 0.7603, low: 0.7548, high: 0.7659, games: 20000}, generations: 70,
  games: 1410000}
