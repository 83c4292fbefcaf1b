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
weights:
  peek:
    best_lead: -0.294
    near_best_lead: 0.174
    good_lead: 0.588
    fair_lead: 1.319
    likely: -0.305
    almost_sure: -0.814
    lattice: 0.646
    peeked_before: -1.128
    rival_shot_once: -0.52
    rival_gave_up: -0.508
    beside_rival_shot: 0.547
    beside_rival_repeat: -1.364
    in_rival_line: 0.953
    cheapest: -0.075
    cheap: -1.554
    full_price: 0.407
    full_price_with_a_lead: 0.801
    cheapest_with_a_shot_ready: -0.574
  shoot:
    best_yield: -0.345
    near_best_yield: 0.553
    good_yield: 0.905
    fair_yield: 1.449
    small_loss: 1.08
    profitable: 0.559
    worthwhile: -0.253
    good_profit: 0.553
    rich: -0.981
    best_lead: 0.321
    good_lead: 1.018
    possible: 0.212
    untouched: -0.574
    nearly_spent: -0.64
    missed_before: -1.649
    rival_confirmed: -0.23
    rival_shot_once: -1.373
    rival_shot_again: -1.513
    rival_gave_up: -1.227
    beside_rival_shot: -0.84
    beside_rival_repeat: -0.33
    in_rival_line: 0.74
    may_be_blocked: -2.04
  block:
    our_last_shot: 0.199
    our_rich_find: -0.063
    rival_last_shot: 0.283
    rival_first_shot: 0.902
    best_yield: 2.19
    in_rival_line: 1.281
  pass:
    skip_peek: 1.766
    skip_peek_with_a_shot_ready: 0.332
    skip_peek_with_no_lead: -0.016
    skip_peek_at_the_end: 1.322
    skip_peek_late: 2.141
    skip_shot: 0.839
    skip_shot_at_a_loss: 1.052
    skip_block: -1.548
provenance: {campaign: quick, method: ga, seed: 7, generation: 69, version: 0.1.0, strength: {of: score
      against hunter, mean: 0.994, low: 0.9894, high: 0.9969, games: 2000}, generations: 70, games: 189656}
