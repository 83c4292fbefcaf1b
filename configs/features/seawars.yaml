# The default features for Sea Wars, with every legal action a candidate.
# Most moves lose a turn for nothing, so features of moves are narrow. With broad ones, evolution
# learns never to move before it finds the few moves that pay.
shoot:
  best: chance_ratio == 1
  good: chance_ratio > 0.8
  lattice: on_lattice == 1 and chance_ratio > 0.5
  likely: ship_chance > 0.35
  pins_a_mobile_ship: mobile_chance > 0.4
  finishes_a_hit_ship: wounded_chance > 0.3
  where_it_fled: contact_distance <= 2 and mobile_chance > 0.2
move:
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
rotate:
  scouts: sight_gain > 0.3 and ship_length >= 3
  scouts_well: sight_gain > 0.5 and ship_length >= 3
  swings_out_of_home: steps_to_leave >= 1 and exposure == 0
  steps_back: steps_back == 1
  blocked_before: was_blocked == 1
