# Features for clearing a Battleship 471 board alone.
peek:
  best_lead: search_ratio == 1
  near_best_lead: search_ratio > 0.9
  good_lead: search_ratio > 0.75
  fair_lead: search_ratio > 0.5
  open: search_ratio > 0
  best_for_unfound: unfound_ratio == 1
  near_best_for_unfound: unfound_ratio > 0.9
  good_for_unfound: unfound_ratio > 0.75
  fair_for_unfound: unfound_ratio > 0.5
  near_best_for_shortest: shortest_ratio > 0.9
  good_for_shortest: shortest_ratio > 0.6
  lattice: on_lattice == 1
  even_odds: ship_chance > 0.4
  likely: ship_chance > 0.6
  peeked_before: own_peeks >= 1
  peeked_twice: own_peeks >= 2
  edge: edge_distance == 0
  cheapest: paid == 1
  cheap: paid <= 2
  full_price: paid == 5
  full_price_with_a_lead: paid == 5 and best_search_chance > 0.45
shoot:
  any_shot: always
  something_left: tenths_left > 0 and ship_chance > 0
  likely_and_left: ship_chance > 0.6 and tenths_left > 0
  very_likely_and_left: ship_chance > 0.7 and tenths_left > 0
  nearly_sure_and_left: ship_chance > 0.8 and tenths_left > 0
  almost_sure_and_left: ship_chance > 0.9 and tenths_left > 0
  sure_and_left: ship_chance == 1 and tenths_left > 0
  best_yield: yield_ratio == 1
  best_lead: search_ratio == 1
  all_found: ships_unfound == 0
