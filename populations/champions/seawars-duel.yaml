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
  fair: chance_ratio > 0.4
  promising: ship_chance > 0.2
  likely: ship_chance > 0.4
  pins_a_mobile_ship: mobile_chance > 0.4
  finishes_a_hit_ship: wounded_chance > 0.2
  best_for_shortest: shortest_ratio > 0.85
  lattice: on_lattice == 1
  where_it_fled: contact_distance <= 2 and mobile_chance > 0.2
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
  turns_broadside: across == 1 and ship_length >= 4
  blocked_before: was_blocked == 1
weights:
  shoot:
    any_shot: 1.089
    best: 3.161
    very_good: 0.054
    good: 0.477
    fair: 0.207
    promising: 1.017
    likely: -0.119
    pins_a_mobile_ship: 0.953
    finishes_a_hit_ship: 0.645
    best_for_shortest: 0.786
    lattice: 1.207
    where_it_fled: -0.104
  move:
    sees_a_little: -0.917
    sees_more: 0.742
    sees_much: 0.996
    opens_a_wide_lane: 0.0
    sees_nothing_new: -0.841
    advances: 0.024
    advances_broadside: -0.506
    long_ship_advances: 1.177
    advances_near_the_front: 0.154
    shortest_ship: -0.475
    less_exposed: -1.995
    slips_out_of_home: 0.836
    short_ship_hides: 0.933
    sheltered: 0.538
    flees: -2.154
    keeps_going: -0.389
    steps_back: 0.306
    restless: -0.272
    shot_waiting: 0.519
    late: -0.812
  rotate:
    sees_more: -0.894
    sees_much: 0.296
    turns_broadside: -0.267
    less_exposed: -0.985
    flees: -0.521
    steps_back: -1.765
    blocked_before: 1.167
    restless: 1.074
    shot_waiting: -0.741
provenance: {campaign: seawars-duel, method: cma, seed: 1, generation: 59, version: 0.1.0, strength: {
    of: score against gunner, mean: 0.4963, low: 0.4849, high: 0.5076, games: 4000}, generations: 60,
  games: 225720}
