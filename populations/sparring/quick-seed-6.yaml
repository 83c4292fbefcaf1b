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
    best_lead: -0.084
    near_best_lead: 0.535
    good_lead: 0.123
    fair_lead: 1.173
    likely: 0.681
    almost_sure: -0.74
    lattice: -0.468
    peeked_before: -1.846
    rival_shot_once: 1.201
    rival_gave_up: -0.761
    beside_rival_shot: -1.987
    beside_rival_repeat: -1.133
    in_rival_line: -0.902
    cheapest: -0.298
    cheap: -0.905
    full_price: 0.687
    full_price_with_a_lead: 0.409
    cheapest_with_a_shot_ready: 0.918
  shoot:
    best_yield: 0.034
    near_best_yield: -0.877
    good_yield: -0.246
    fair_yield: -0.088
    small_loss: 1.184
    profitable: -0.311
    worthwhile: 1.722
    good_profit: 1.775
    rich: 0.207
    best_lead: 1.449
    good_lead: 0.382
    possible: -0.304
    untouched: -0.046
    nearly_spent: 1.053
    missed_before: -0.46
    rival_confirmed: 0.189
    rival_shot_once: -0.983
    rival_shot_again: -2.014
    rival_gave_up: -1.715
    beside_rival_shot: -0.299
    beside_rival_repeat: -1.455
    in_rival_line: -1.835
    may_be_blocked: -1.635
  block:
    our_last_shot: 0.225
    our_rich_find: -1.229
    rival_last_shot: 0.217
    rival_first_shot: -0.878
    best_yield: 1.354
    in_rival_line: 0.829
  pass:
    skip_peek: 1.411
    skip_peek_with_a_shot_ready: -0.106
    skip_peek_with_no_lead: -0.009
    skip_peek_at_the_end: -0.087
    skip_peek_late: 1.367
    skip_shot: 0.993
    skip_shot_at_a_loss: -0.099
    skip_block: 0.223
provenance: {campaign: quick, method: ga, seed: 6, generation: 69, version: 0.1.0, strength: {of: score
      against hunter, mean: 0.996, low: 0.9926, high: 0.9982, games: 2000}, generations: 70, games: 188684}
