# For Battleship 471 duels: the opponent's choices as hints, and luck. It rests only while ahead.
peek:
  best_lead: hinted_search_ratio == 1
  near_best_lead: hinted_search_ratio > 0.9
  good_lead: hinted_search_ratio > 0.75
  some_lead: hinted_search_ratio > 0.4
  strong_lead: hinted_search_ratio > 0.5 and hinted_chance > 0.35
  lucky_lead: hinted_search_ratio > 0.75 and cell_luck > 0.6
  only_hinted_at: hinted_chance >= 0.7 and ship_chance < 0.7 and hinted_profit > 0
  good_for_a_new_ship: unfound_ratio > 0.85
  lattice: on_lattice == 1
  peeked_before: own_peeks >= 1
  rival_shot_here: rival_shots >= 1 and ship_chance < 0.7
  rival_peeked_here: rival_peeks >= 1 and rival_shots == 0
  rival_just_peeked: rival_last_peek == 1 and rival_shots == 0
  beside_our_shot: own_shots_beside >= 1
  cheapest: paid == 1
  full_price: paid == 5
  full_price_with_a_lead: paid == 5 and best_hinted_search > 0.3
  cheapest_with_no_lead: paid == 1 and best_hinted_search < 0.15
shoot:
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
  good_lead: hinted_search_ratio > 0.75
  sure: ship_chance == 1
  just_peeked: just_peeked == 1
  just_peeked_by_luck: just_peeked == 1 and luck > 0.5
  secret_find: own_peeks >= 1 and own_shots == 0 and rival_shots == 0 and ship_chance == 1
  gives_a_new_ship_away: own_shots == 0 and own_shots_beside == 0 and rival_shots == 0 and rival_shots_beside == 0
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
block:
  best_yield: hinted_yield_ratio == 1
  good_yield: hinted_yield_ratio > 0.75
  profitable: hinted_profit > 1
  very_good_profit: hinted_profit > 13
  our_last_shot: own_last_shot == 1
  our_last_shot_by_luck: own_last_shot == 1 and luck > 0.5
  our_rich_find: own_last_shot == 1 and shot_profit > 4
  rival_last_shot: rival_last_shot == 1
  rival_last_shot_by_luck: rival_last_shot == 1 and luck < 0.5
  rival_find: rival_last_shot == 1 and hinted_chance > 0.7
  beside_rival_shot: rival_shots_beside >= 1
  beside_our_shot: own_shots_beside >= 1
  rival_just_peeked: rival_last_peek == 1 and rival_shots == 0
  rival_may_have_found_it: rival_peeks >= 1 and rival_shots == 0 and hinted_chance > 0.15
  our_secret: ship_chance == 1 and own_shots == 0 and rival_shots == 0 and rival_peeks == 0
  lucky_cell: cell_luck > 0.5
pass:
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
constants: [confirmed_odds, just_shot_odds, shot_once_odds, passed_over_odds, block_rate]
