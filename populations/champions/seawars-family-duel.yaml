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
    any_shot: -1.1
    best: 0.89
    very_good: 0.161
    good: 1.315
    lattice: 0.366
    likely: 2.201
    finishes_a_hit_ship: 1.432
    pins_a_mobile_ship: 1.216
    where_it_fled: 0.252
    at_the_front: 2.997
    seeks_a_runaway: 2.032
    blocks_our_course: -0.03
    scouts_our_course: 0.195
    scouts_a_risky_course: 0.032
    finishes_a_lookout: -0.683
    lucky_and_good: 0.163
    best_in_a_very_short_game: 0.199
    best_in_a_short_game: 0.253
    best_in_a_fairly_short_game: 0.047
    good_in_a_short_game: -0.069
    good_in_a_middling_game: -0.019
  move:
    sets_out: 0.52
    nears_the_front: -0.307
    approaches_unseen: 1.854
    leaves_home: -1.24
    has_a_quiet_course: 1.614
    has_a_fair_course: 0.302
    has_a_passable_course: 0.618
    short_ship_sets_out: -0.533
    sets_out_late: 1.333
    sets_out_while_winning: -0.08
    slips_across: -0.573
    finds_a_better_course: 0.474
    finds_a_far_better_course: 1.726
    second_ship_leaves: 1.025
    goes_deeper: 1.144
    goes_deeper_late: 1.205
    goes_deeper_when_alone: 1.488
    goes_deeper_still: -0.732
    runs_on: 0.903
    big_ship_sweeps: 1.984
    scouts_once_one_is_away: 0.663
    scouts: 0.278
    scouts_with_a_big_ship: 0.202
    scouts_well: 0.775
    into_danger: -0.416
    into_great_danger: 0.158
    finds_shelter: -0.605
    steps_back: -0.537
    blocked_before: -1.033
    sets_out_in_a_long_game: 0.139
  rotate:
    swings_out_of_home: 0.58
    finds_a_better_course: 0.341
    finds_a_far_better_course: -0.333
    scouts: -0.826
    into_great_danger: 1.445
    steps_back: -0.271
    blocked_before: -0.289
constants:
  risk_cost: 0.37867
  length_cost: 0.22144
  obstacle_cost: 10.126
  mobility: 0.84914
provenance: {campaign: seawars-family-duel, method: ga, seed: 1, generation: 0, version: 0.1.0, family: {
    size: 96, rows: [5, 24], columns: [5, 24], ships: [1, 12], lengths: [1, 6], fullest: 0.33, vary: {
      touching: [true, false]}}, strength: {of: 'score against gunner, over its family', mean: 0.5576,
    low: 0.5485, high: 0.5667, games: 9600}, generations: 31, games: 738984}
