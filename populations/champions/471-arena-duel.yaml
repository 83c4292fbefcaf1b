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
  best_lead: search_ratio == 1
  near_best_lead: search_ratio > 0.9
  good_lead: search_ratio > 0.7
  fair_lead: search_ratio > 0.4
  likely: ship_chance > 0.5
  almost_sure: ship_chance > 0.85
  lattice: on_lattice == 1
  peeked_before: own_peeks >= 1
  rival_shot_once: rival_shots == 1
  rival_gave_up: rival_dropped >= 3
  beside_rival_shot: rival_shots_beside >= 1
  beside_rival_repeat: rival_repeats_beside >= 1
  in_rival_line: rival_line >= 1
  cheapest: paid == 1
  cheap: paid <= 2
  full_price: paid == 5
  full_price_with_a_lead: paid == 5 and best_search_chance > 0.3
  cheapest_with_a_shot_ready: paid == 1 and best_profit > 10
  best_yield: yield_ratio == 1
  near_best_yield: yield_ratio > 0.9
  good_yield: yield_ratio > 0.7
  fair_yield: yield_ratio > 0.4
  small_loss: shot_profit > -4
  profitable: shot_profit > 0
  worthwhile: shot_profit > 4
  good_profit: shot_profit > 9
  rich: shot_profit > 16
  possible: ship_chance > 0.05
  untouched: tenths_left == 10
  nearly_spent: tenths_left < 2
  missed_before: own_misses >= 1
  rival_confirmed: rival_followed >= 4 and own_shots == 0 and rival_shots == 1
  rival_shot_again: rival_shots >= 2
  may_be_blocked: block_chance > 0.25
  our_last_shot: own_last_shot == 1
  our_rich_find: own_last_shot == 1 and shot_profit > 4
  rival_last_shot: rival_last_shot == 1
  rival_first_shot: rival_last_shot == 1 and rival_shots == 1
  skip_peek: peek_phase == 1
  skip_peek_with_a_shot_ready: peek_phase == 1 and best_profit > 10
  skip_peek_with_no_lead: peek_phase == 1 and best_search_chance < 0.1
  skip_peek_at_the_end: peek_phase == 1 and fleet_left < 0.15
  skip_peek_late: peek_phase == 1 and turn > 35
  skip_shot: shoot_phase == 1
  skip_shot_at_a_loss: shoot_phase == 1 and best_profit < 0
  skip_block: block_phase == 1
  rest_while_losing: utility <= 0 and quiet_turns >= 1
weights:
  peek:
    best_lead: -0.506
    near_best_lead: 0.866
    good_lead: 0.07
    fair_lead: 0.95
    likely: 0.331
    almost_sure: -2.939
    lattice: -0.139
    peeked_before: -1.908
    rival_shot_once: 1.679
    rival_gave_up: -0.384
    beside_rival_shot: -0.049
    beside_rival_repeat: -0.379
    in_rival_line: -0.085
    cheapest: 0.426
    cheap: -0.539
    full_price: 1.007
    full_price_with_a_lead: 0.35
    cheapest_with_a_shot_ready: 0.468
  shoot:
    best_yield: -1.455
    near_best_yield: -1.138
    good_yield: 0.389
    fair_yield: -0.198
    small_loss: 1.873
    profitable: 0.595
    worthwhile: 1.152
    good_profit: 1.748
    rich: 0.759
    best_lead: -0.409
    good_lead: 0.734
    possible: 0.871
    untouched: 0.04
    nearly_spent: -0.517
    missed_before: -2.632
    rival_confirmed: -0.797
    rival_shot_once: -1.572
    rival_shot_again: 0.046
    rival_gave_up: -0.981
    beside_rival_shot: -0.683
    beside_rival_repeat: -0.208
    in_rival_line: -0.542
    may_be_blocked: -1.152
  block:
    our_last_shot: 0.145
    our_rich_find: -0.216
    rival_last_shot: -0.587
    rival_first_shot: -0.671
    best_yield: 1.501
    in_rival_line: -0.438
  pass:
    skip_peek: 0.782
    skip_peek_with_a_shot_ready: 1.119
    skip_peek_with_no_lead: 0.167
    skip_peek_at_the_end: 0.673
    skip_peek_late: 0.739
    skip_shot: 1.552
    skip_shot_at_a_loss: -0.506
    skip_block: -0.588
    rest_while_losing: -0.484
provenance: {campaign: 471-arena-duel, method: cma, seed: 1, generation: 149, version: 0.1.0, strength: {
    of: score against hunter, mean: 0.9993, low: 0.9989, high: 0.9996, games: 20000}, generations: 150,
  games: 1482340}
