# The default features for Battleship 471 duels.
peek:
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
shoot:
  best_yield: yield_ratio == 1
  near_best_yield: yield_ratio > 0.9
  good_yield: yield_ratio > 0.7
  fair_yield: yield_ratio > 0.4
  small_loss: shot_profit > -4
  profitable: shot_profit > 0
  worthwhile: shot_profit > 4
  good_profit: shot_profit > 9
  rich: shot_profit > 16
  best_lead: search_ratio == 1
  good_lead: search_ratio > 0.7
  possible: ship_chance > 0.05
  untouched: tenths_left == 10
  nearly_spent: tenths_left < 2
  missed_before: own_misses >= 1
  rival_confirmed: rival_followed >= 4 and own_shots == 0 and rival_shots == 1
  rival_shot_once: rival_shots == 1
  rival_shot_again: rival_shots >= 2
  rival_gave_up: rival_dropped >= 3
  beside_rival_shot: rival_shots_beside >= 1
  beside_rival_repeat: rival_repeats_beside >= 1
  in_rival_line: rival_line >= 1
  may_be_blocked: block_chance > 0.25
block:
  our_last_shot: own_last_shot == 1
  our_rich_find: own_last_shot == 1 and shot_profit > 4
  rival_last_shot: rival_last_shot == 1
  rival_first_shot: rival_last_shot == 1 and rival_shots == 1
  best_yield: yield_ratio == 1
  in_rival_line: rival_line >= 1
pass:
  skip_peek: peek_phase == 1
  skip_peek_with_a_shot_ready: peek_phase == 1 and best_profit > 10
  skip_peek_with_no_lead: peek_phase == 1 and best_search_chance < 0.1
  skip_peek_at_the_end: peek_phase == 1 and fleet_left < 0.15
  skip_peek_late: peek_phase == 1 and turn > 35
  skip_shot: shoot_phase == 1
  skip_shot_at_a_loss: shoot_phase == 1 and best_profit < 0
  skip_block: block_phase == 1
