# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: battleship471
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  reward: 6.0
  shot_cost: 10.0
  block_cost: 0.0
  idle_turns: 4
  max_turns: 200
  max_actions: 2000
mode: duel
candidates: all
features:
  best_lead: hinted_search_ratio == 1 and lead_worth > 3
  near_best_lead: hinted_search_ratio > 0.9 and lead_worth > 1.5
  good_lead: hinted_search_ratio > 0.75 and lead_worth > 4
  some_lead: hinted_search_ratio > 0.4 and lead_worth > 6
  strong_lead: hinted_search_ratio > 0.5 and hinted_chance > 0.35
  lucky_lead: hinted_search_ratio > 0.75 and cell_luck > 0.6
  only_hinted_at: hinted_chance >= 0.7 and ship_chance < 0.7 and hinted_profit > 0
  good_for_a_new_ship: unfound_ratio > 0.85 and lead_worth > 5
  lattice: on_lattice == 1
  peeked_before: own_peeks >= 1
  rival_shot_here: rival_shots >= 1 and ship_chance < 0.7
  rival_peeked_here: rival_peeks >= 1 and rival_shots == 0
  rival_just_peeked: rival_last_peek == 1 and rival_shots == 0
  beside_our_shot: own_shots_beside >= 1
  cheapest: paid == 1
  full_price: paid == 5
  full_price_with_a_lead: paid == 5 and best_hinted_search > 0.3
  cheapest_with_no_lead: paid == 1 and best_hinted_search < 0.15 and lead_worth > 2
  full_price_with_few_ships: paid == 5 and fleet_ships <= 2 and lead_worth > 2
  full_price_on_a_lone_ship: paid == 5 and fleet_ships == 1 and lead_worth > 4
  best_yield: hinted_yield_ratio == 1
  good_yield: hinted_yield_ratio > 0.75
  long_shot: hinted_profit > -6
  nearly_even: hinted_profit > -2.5
  profitable: hinted_profit > 1
  worthwhile: hinted_profit > 4
  good_profit: hinted_profit > 8
  very_good_profit: hinted_profit > 13
  rich: hinted_profit > 19
  profitable_without_hints: shot_profit > 0
  sure: ship_chance == 1
  just_peeked: just_peeked == 1
  just_peeked_by_luck: just_peeked == 1 and luck > 0.5
  secret_find: own_peeks >= 1 and own_shots == 0 and rival_shots == 0 and ship_chance == 1
  gives_a_new_ship_away: own_shots == 0 and own_shots_beside == 0 and rival_shots == 0 and rival_shots_beside
    == 0
  our_second_shot: own_shots == 1
  our_last_shot: own_last_shot == 1
  our_last_shot_by_luck: own_last_shot == 1 and luck > 0.5
  missed_before: own_misses >= 1
  rival_shot_once: rival_shots == 1
  rival_shot_again: rival_shots >= 2
  rival_last_shot: rival_last_shot == 1
  rival_last_shot_by_luck: rival_last_shot == 1 and luck < 0.5
  rival_knows_the_area: rival_shots_beside >= 1
  lucky_cell: cell_luck > 0.5
  may_be_blocked: block_chance > 0.25
  surely_blocked: block_chance > 0.5
  our_rich_find: own_last_shot == 1 and shot_profit > 4
  rival_find: rival_last_shot == 1 and hinted_chance > 0.7
  beside_rival_shot: rival_shots_beside >= 1
  rival_may_have_found_it: rival_peeks >= 1 and rival_shots == 0 and hinted_chance > 0.15
  our_secret: ship_chance == 1 and own_shots == 0 and rival_shots == 0 and rival_peeks == 0
  skip_peek: peek_phase == 1 and quiet_turns < 2
  skip_peek_with_a_shot_ready: peek_phase == 1 and best_hinted_profit > 6
  skip_peek_with_a_weak_lead: peek_phase == 1 and quiet_turns < 2 and best_hinted_search < 0.25
  skip_peek_with_no_lead: peek_phase == 1 and quiet_turns < 2 and best_hinted_search < 0.12
  skip_peek_by_luck: peek_phase == 1 and quiet_turns < 2 and luck > 0.5
  skip_peek_late: peek_phase == 1 and quiet_turns < 2 and turn > 30
  skip_peek_when_ahead: peek_phase == 1 and utility > 40
  skip_peek_far_ahead: peek_phase == 1 and utility > 150
  skip_shot: shoot_phase == 1
  skip_shot_at_a_loss: shoot_phase == 1 and best_hinted_profit < 0
  skip_shot_when_ahead: shoot_phase == 1 and utility > 100
  search_is_hopeless: peek_phase == 1 and lead_worth < 2
  search_is_poor: peek_phase == 1 and lead_worth < 3.5
  search_is_doubtful: peek_phase == 1 and lead_worth < 5.5
  search_is_doubtful_and_nothing_lost: peek_phase == 1 and lead_worth < 5.5 and utility >= 0
  search_is_poor_with_few_ships: peek_phase == 1 and lead_worth < 8 and fleet_ships <= 2 and utility >=
    0
weights:
  peek:
    best_lead: 1.54
    near_best_lead: 0.485
    good_lead: 1.612
    some_lead: 0.212
    strong_lead: 0.481
    lucky_lead: 0.321
    only_hinted_at: 0.002
    good_for_a_new_ship: 0.398
    lattice: -1.87
    peeked_before: -0.986
    rival_shot_here: -0.078
    rival_peeked_here: -1.012
    rival_just_peeked: 1.67
    beside_our_shot: -0.391
    cheapest: 0.059
    full_price: 0.526
    full_price_with_a_lead: 0.653
    cheapest_with_no_lead: 1.031
    full_price_with_few_ships: 0.816
    full_price_on_a_lone_ship: 0.488
  shoot:
    best_yield: -1.055
    good_yield: 0.073
    long_shot: 0.481
    nearly_even: 1.141
    profitable: 1.457
    worthwhile: 0.58
    good_profit: 1.817
    very_good_profit: 1.48
    rich: -1.234
    profitable_without_hints: 0.897
    good_lead: 0.832
    sure: -0.73
    just_peeked: -1.603
    just_peeked_by_luck: 0.374
    secret_find: 0.416
    gives_a_new_ship_away: 0.509
    our_second_shot: 0.884
    our_last_shot: -1.339
    our_last_shot_by_luck: -0.865
    missed_before: -0.972
    rival_shot_once: 0.244
    rival_shot_again: -1.877
    rival_last_shot: 0.208
    rival_last_shot_by_luck: -0.565
    rival_knows_the_area: 0.104
    lucky_cell: -0.778
    may_be_blocked: -1.603
    surely_blocked: -0.557
  block:
    best_yield: 0.906
    good_yield: 1.752
    profitable: 1.51
    very_good_profit: 0.75
    our_last_shot: -0.545
    our_last_shot_by_luck: 0.312
    our_rich_find: 0.395
    rival_last_shot: -1.216
    rival_last_shot_by_luck: 0.572
    rival_find: 0.7
    beside_rival_shot: -1.209
    beside_our_shot: 0.194
    rival_just_peeked: 0.877
    rival_may_have_found_it: 0.135
    our_secret: 1.815
    lucky_cell: 0.073
  pass:
    skip_peek: -0.109
    skip_peek_with_a_shot_ready: 0.633
    skip_peek_with_a_weak_lead: -0.255
    skip_peek_with_no_lead: 1.632
    skip_peek_by_luck: 0.223
    skip_peek_late: 0.551
    skip_peek_when_ahead: 1.415
    skip_peek_far_ahead: 0.043
    skip_shot: 2.679
    skip_shot_at_a_loss: -0.309
    skip_shot_when_ahead: 0.797
    search_is_hopeless: 0.29
    search_is_poor: 1.744
    search_is_doubtful: 1.29
    search_is_doubtful_and_nothing_lost: 0.628
    search_is_poor_with_few_ships: 0.618
constants:
  confirmed_odds: 69.592
  just_shot_odds: 4.6375
  shot_once_odds: 0.87874
  passed_over_odds: 0.96598
  block_rate: 0.19132
provenance: {campaign: 471-family-duel, method: ga, seed: 1, generation: 49, version: 0.1.0, family: {
    size: 120, rows: [5, 24], columns: [5, 24], ships: [1, 12], lengths: [1, 6], fullest: 0.33, vary: {
      touching: [true, false], reward: [2, 4, 6, 6, 6, 6, 8]}}, strength: {of: 'score against hunter,
      over its family', mean: 0.9953, low: 0.9937, high: 0.9966, games: 9600}, generations: 51, games: 1291680}
