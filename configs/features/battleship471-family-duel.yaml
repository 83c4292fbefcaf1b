# Changes `battleship471-duel` for any board. On a sparse one, searching costs more than it finds.
peek:
  best_lead: hinted_search_ratio == 1 and lead_worth > 3
  near_best_lead: hinted_search_ratio > 0.9 and lead_worth > 1.5
  good_lead: hinted_search_ratio > 0.75 and lead_worth > 4
  some_lead: hinted_search_ratio > 0.4 and lead_worth > 6
  good_for_a_new_ship: unfound_ratio > 0.85 and lead_worth > 5
  cheapest_with_no_lead: paid == 1 and best_hinted_search < 0.15 and lead_worth > 2
  full_price_with_few_ships: paid == 5 and fleet_ships <= 2 and lead_worth > 2
  full_price_on_a_lone_ship: paid == 5 and fleet_ships == 1 and lead_worth > 4
pass:
  search_is_hopeless: peek_phase == 1 and lead_worth < 2
  search_is_poor: peek_phase == 1 and lead_worth < 3.5
  search_is_doubtful: peek_phase == 1 and lead_worth < 5.5
  search_is_doubtful_and_nothing_lost: peek_phase == 1 and lead_worth < 5.5 and utility >= 0
  search_is_poor_with_few_ships: peek_phase == 1 and lead_worth < 8 and fleet_ships <= 2 and utility >= 0
