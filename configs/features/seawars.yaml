# The default features for Sea Wars, with every legal action a candidate.
shoot:
  any_shot: always
  best: chance_ratio == 1
  very_good: chance_ratio > 0.9
  good: chance_ratio > 0.7
  fair: chance_ratio > 0.4
  promising: ship_chance > 0.2
  likely: ship_chance > 0.4
  pins_a_mobile_ship: mobile_chance > 0.4
  finishes_a_hit_ship: wounded_chance > 0.2
  best_for_shortest: shortest_ratio > 0.85
  lattice: on_lattice == 1
  where_it_fled: contact_distance <= 2 and mobile_chance > 0.2
move:
  sees_a_little: sight_gain > 0.15
  sees_more: sight_gain > 0.4
  sees_much: sight_gain > 0.8
  opens_a_wide_lane: new_sight >= 5
  sees_nothing_new: new_sight == 0
  advances: advance == 1
  advances_broadside: advance == 1 and across == 1
  long_ship_advances: advance == 1 and ship_length >= 4
  advances_near_the_front: advance == 1 and depth > 0.3 and depth < 0.6
  shortest_ship: ship_length <= 2
  less_exposed: exposure_change < -0.1
  slips_out_of_home: exposure_change < 0 and exposure == 0
  short_ship_hides: exposure_change < -0.05 and ship_length <= 2
  sheltered: shelter >= 3
  flees: enemy_beside == 1
  keeps_going: just_moved == 1
  steps_back: steps_back == 1
  restless: manoeuvres > 12
  shot_waiting: best_chance > 0.35
  late: turn > 40
rotate:
  sees_more: sight_gain > 0.4
  sees_much: sight_gain > 0.8
  turns_broadside: across == 1 and ship_length >= 4
  less_exposed: exposure_change < -0.1
  flees: enemy_beside == 1
  steps_back: steps_back == 1
  blocked_before: was_blocked == 1
  restless: manoeuvres > 12
  shot_waiting: best_chance > 0.35
