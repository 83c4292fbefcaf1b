# Features for clearing a Battleship 471 board alone.
peek:
  best_lead: search_ratio == 1
  near_best_lead: search_ratio > 0.93
  very_good_lead: search_ratio > 0.84
  good_lead: search_ratio > 0.72
  fair_lead: search_ratio > 0.5
  open: search_ratio > 0
  best_for_unfound: unfound_ratio == 1
  near_best_for_unfound: unfound_ratio > 0.9
  good_for_unfound: unfound_ratio > 0.75
  fair_for_unfound: unfound_ratio > 0.5
  best_for_shortest: shortest_ratio == 1
  near_best_for_shortest: shortest_ratio > 0.92
  very_good_for_shortest: shortest_ratio > 0.8
  good_for_shortest: shortest_ratio > 0.65
  fair_for_shortest: shortest_ratio > 0.4
  lattice: on_lattice == 1
  lattice_with_no_lead: on_lattice == 1 and best_search_chance < 0.3
  one_ship_suspected: top_share > 0.15
  one_ship_likely: top_share > 0.3
  even_odds: ship_chance > 0.4
  likely: ship_chance > 0.6
  peeked_before: own_peeks >= 1
  peeked_twice: own_peeks >= 2
  beside_a_shot: own_shots_beside >= 1
  edge: edge_distance == 0
  cheapest: paid == 1
  cheap: paid <= 2
  full_price: paid == 5
  full_price_on_even_odds: paid == 5 and ship_chance > 0.4
  full_price_on_a_likely_ship: paid == 5 and ship_chance > 0.6
shoot:
  any_shot: always
  something_left: tenths_left > 0 and ship_chance > 0
  likely_and_left: ship_chance > 0.6 and tenths_left > 0
  quite_likely_and_left: ship_chance > 0.68 and tenths_left > 0
  very_likely_and_left: ship_chance > 0.74 and tenths_left > 0
  nearly_sure_and_left: ship_chance > 0.8 and tenths_left > 0
  almost_sure_and_left: ship_chance > 0.87 and tenths_left > 0
  all_but_sure_and_left: ship_chance > 0.94 and tenths_left > 0
  sure_and_left: ship_chance == 1 and tenths_left > 0
  one_ship_very_likely: top_share > 0.7 and tenths_left > 0
  best_lead: search_ratio == 1
  extends_a_ship: own_shots_beside >= 1 and ship_chance > 0.6 and tenths_left > 0
  all_found: ships_unfound == 0
