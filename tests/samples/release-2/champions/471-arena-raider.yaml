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
  best_lead: hinted_search_ratio == 1
  near_best_lead: hinted_search_ratio > 0.92
  good_lead: hinted_search_ratio > 0.8
  fair_lead: hinted_search_ratio > 0.6
  some_lead: hinted_search_ratio > 0.3
  strong_lead: hinted_search_ratio > 0.5 and hinted_chance > 0.35
  only_hinted_at: hinted_chance >= 0.7 and ship_chance < 0.7 and hinted_profit > 0
  good_by_our_own_belief: search_ratio > 0.8
  good_for_a_new_ship: unfound_ratio > 0.85
  lattice: on_lattice == 1
  peeked_before: own_peeks >= 1
  rival_shot_here: rival_shots >= 1
  rival_peeked_here: rival_peeks >= 1 and rival_shots == 0
  rival_just_peeked: rival_last_peek == 1 and rival_shots == 0
  beside_our_shot: own_shots_beside >= 1
  cheapest: paid == 1
  cheap: paid <= 2
  full_price: paid == 5
  full_price_with_a_lead: paid == 5 and best_hinted_search > 0.3
  cheapest_with_a_shot_ready: paid == 1 and best_hinted_profit > 10
  cheapest_with_no_lead: paid == 1 and best_hinted_search < 0.15
  best_yield: hinted_yield_ratio == 1
  near_best_yield: hinted_yield_ratio > 0.9
  good_yield: hinted_yield_ratio > 0.7
  long_shot: hinted_profit > -6
  small_loss: hinted_profit > -3.5
  nearly_even: hinted_profit > -1.5
  profitable: hinted_profit > 1
  worthwhile: hinted_profit > 4
  good_profit: hinted_profit > 8
  very_good_profit: hinted_profit > 13
  rich: hinted_profit > 19
  profitable_without_hints: shot_profit > 0
  sure: ship_chance == 1
  just_peeked: just_peeked == 1
  secret_find: own_peeks >= 1 and own_shots == 0 and rival_shots == 0 and ship_chance == 1
  secret_find_early: own_shots == 0 and rival_shots == 0 and ship_chance == 1 and rival_shots_beside ==
    0 and turn < 12
  gives_a_new_ship_away: own_shots == 0 and own_shots_beside == 0 and rival_shots == 0 and rival_shots_beside
    == 0
  our_second_shot: own_shots >= 1
  our_last_shot: own_last_shot == 1
  missed_before: own_misses >= 1
  rival_shot_once: rival_shots == 1
  rival_shot_again: rival_shots >= 2
  rival_last_shot: rival_last_shot == 1
  rival_knows_the_area: rival_shots_beside >= 1
  may_be_blocked: block_chance > 0.25
  surely_blocked: block_chance > 0.5
  our_rich_find: own_last_shot == 1 and shot_profit > 4
  we_shot_here: own_shots >= 1
  rival_first_shot: rival_last_shot == 1 and rival_shots == 1
  rival_find: rival_last_shot == 1 and hinted_chance > 0.7
  beside_rival_shot: rival_shots_beside >= 1
  rival_may_have_found_it: rival_peeks >= 1 and rival_shots == 0 and hinted_chance > 0.15
  we_just_peeked: just_peeked == 1
  our_secret: ship_chance == 1 and own_shots == 0 and rival_shots == 0 and rival_peeks == 0
  skip_peek: peek_phase == 1
  skip_peek_with_a_shot_ready: peek_phase == 1 and best_hinted_profit > 6
  skip_peek_with_a_rich_shot_ready: peek_phase == 1 and best_hinted_profit > 15
  skip_peek_with_a_weak_lead: peek_phase == 1 and best_hinted_search < 0.2
  skip_peek_with_no_lead: peek_phase == 1 and best_hinted_search < 0.12
  skip_peek_early: peek_phase == 1 and turn < 4
  skip_peek_late: peek_phase == 1 and turn > 30
  skip_peek_when_ahead: peek_phase == 1 and utility > 60
  skip_peek_far_ahead: peek_phase == 1 and utility > 150
  rest_while_losing: utility <= 0 and quiet_turns >= 1
  skip_shot: shoot_phase == 1
  skip_shot_at_a_loss: shoot_phase == 1 and best_hinted_profit < 0
  skip_shot_when_ahead: shoot_phase == 1 and utility > 100
  skip_block: block_phase == 1
weights:
  peek:
    best_lead: 0.756
    near_best_lead: 0.404
    good_lead: 0.649
    fair_lead: 2.212
    some_lead: 0.811
    strong_lead: 0.197
    only_hinted_at: 0.751
    good_by_our_own_belief: -0.687
    good_for_a_new_ship: -0.35
    lattice: -0.157
    peeked_before: -0.943
    rival_shot_here: 2.381
    rival_peeked_here: -0.118
    rival_just_peeked: 0.418
    beside_our_shot: -0.217
    cheapest: 0.027
    cheap: -0.432
    full_price: 0.527
    full_price_with_a_lead: 1.002
    cheapest_with_a_shot_ready: -0.546
    cheapest_with_no_lead: 1.721
  shoot:
    best_yield: -2.353
    near_best_yield: -1.204
    good_yield: 1.012
    long_shot: 0.913
    small_loss: 1.34
    nearly_even: 1.128
    profitable: -0.053
    worthwhile: 2.38
    good_profit: 0.746
    very_good_profit: 0.19
    rich: -0.488
    profitable_without_hints: 1.337
    good_lead: 0.544
    sure: -1.217
    just_peeked: -0.387
    secret_find: 0.601
    secret_find_early: 0.112
    gives_a_new_ship_away: 0.033
    our_second_shot: -1.239
    our_last_shot: 0.622
    missed_before: -1.713
    rival_shot_once: -0.31
    rival_shot_again: -0.193
    rival_last_shot: 0.556
    rival_knows_the_area: -0.484
    may_be_blocked: -0.614
    surely_blocked: -1.842
  block:
    best_yield: 0.244
    good_yield: 1.594
    profitable: 1.117
    very_good_profit: 0.191
    our_last_shot: 0.707
    our_rich_find: 0.854
    we_shot_here: -0.014
    rival_last_shot: 0.576
    rival_first_shot: 0.228
    rival_find: -1.453
    beside_rival_shot: 0.614
    beside_our_shot: -0.755
    rival_just_peeked: 0.725
    rival_may_have_found_it: 1.797
    we_just_peeked: -0.426
    our_secret: 1.596
  pass:
    skip_peek: 1.08
    skip_peek_with_a_shot_ready: 0.588
    skip_peek_with_a_rich_shot_ready: -0.323
    skip_peek_with_a_weak_lead: 0.52
    skip_peek_with_no_lead: 1.981
    skip_peek_early: -0.108
    skip_peek_late: 1.061
    skip_peek_when_ahead: 0.005
    skip_peek_far_ahead: -0.699
    rest_while_losing: 0.462
    skip_shot: 1.801
    skip_shot_at_a_loss: 0.036
    skip_shot_when_ahead: 0.424
    skip_block: 0.793
provenance: {campaign: 471-arena-duel, method: cma, seed: 1, generation: 88, version: 0.1.0, strength: {
    of: score against hunter, mean: 1.0, low: 0.9998, high: 1.0, games: 20000}, generations: 90, games: 2098544}
