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
  best: chance_ratio == 1
  good: chance_ratio > 0.8
  lattice: on_lattice == 1 and chance_ratio > 0.5
  likely: ship_chance > 0.35
  pins_a_mobile_ship: mobile_chance > 0.4
  finishes_a_hit_ship: wounded_chance > 0.3
  where_it_fled: contact_distance <= 2 and mobile_chance > 0.2
  scouts: sight_gain > 0.3 and ship_length >= 3
  scouts_well: sight_gain > 0.5 and ship_length >= 3
  scouts_a_wide_lane: sight_gain > 0.35 and new_sight >= 5
  leaves_home: advance == 1 and steps_to_leave == 1 and ships_away == 0
  almost_leaves: advance == 1 and steps_to_leave >= 1 and steps_to_leave <= 3 and ships_away == 0
  sets_out: advance == 1 and steps_to_leave >= 1 and steps_to_leave <= 5 and ships_away == 0
  sets_out_from_afar: advance == 1 and steps_to_leave >= 1 and steps_to_leave <= 7 and ships_away == 0
  short_ship_sets_out: advance == 1 and steps_to_leave >= 1 and ship_length <= 2 and ships_away == 0
  small_ship_sets_out: advance == 1 and steps_to_leave >= 1 and ship_length <= 3 and ships_away == 0
  keeps_going: advance == 1 and steps_to_leave >= 1 and just_moved == 1 and ships_away == 0
  second_ship_leaves: advance == 1 and steps_to_leave >= 1 and steps_to_leave <= 3 and ships_away == 1
  goes_deeper: advance == 1 and steps_to_leave == 0 and depth < 0.62
  goes_deeper_in_safety: advance == 1 and steps_to_leave == 0 and depth < 0.62 and danger < 0.3
  goes_deeper_late: advance == 1 and steps_to_leave == 0 and depth < 0.68 and own_damage > 0.5
  into_danger: danger > 0.4 and ship_length <= 2
  finds_shelter: exposure_change < -0.1 and shelter >= 2
  steps_back: steps_back == 1
  swings_out_of_home: steps_to_leave >= 1 and exposure == 0
  blocked_before: was_blocked == 1
weights:
  shoot:
    best: 1.309
    good: 0.21
    lattice: 0.106
    likely: 2.91
    pins_a_mobile_ship: 1.549
    finishes_a_hit_ship: 1.267
    where_it_fled: 0.322
  move:
    scouts: -0.132
    scouts_well: 0.107
    scouts_a_wide_lane: -0.184
    leaves_home: 1.066
    almost_leaves: 0.53
    sets_out: 1.03
    sets_out_from_afar: 2.764
    short_ship_sets_out: -0.025
    small_ship_sets_out: -0.137
    keeps_going: 0.97
    second_ship_leaves: 0.327
    goes_deeper: -0.261
    goes_deeper_in_safety: -0.08
    goes_deeper_late: -0.776
    into_danger: -0.742
    finds_shelter: -0.347
    steps_back: -0.736
  rotate:
    scouts: -0.848
    scouts_well: 0.289
    swings_out_of_home: 0.228
    steps_back: -0.596
    blocked_before: 0.557
provenance: {campaign: seawars-duel, method: cma, seed: 1, generation: 42, version: 0.1.0, strength: {
    of: score against gunner, mean: 0.7087, low: 0.6955, high: 0.7218, games: 4000}, generations: 45,
  games: 228520}
