# Where growth starts for clearing a Battleship 471 board alone, with plain chances and patterns.
peek:
  any_peek: always
  cheapest: paid == 1
  best_to_search: search_ratio == 1
  good_to_search: search_ratio >= 0.8
  fair_to_search: search_ratio >= 0.5
  best_for_a_lost_ship: unfound_ratio == 1
  good_for_a_lost_ship: unfound_ratio >= 0.8
  fair_for_a_lost_ship: unfound_ratio >= 0.5
  good_for_the_shortest: shortest_ratio >= 0.8
  on_the_lattice: on_lattice == 1
  promising: ship_chance >= 0.3 and ship_chance < 1
  proved: ship_chance == 1
  peeked_before: own_peeks >= 1
  promising_with_few_lost: ship_chance >= 0.3 and ships_unfound < 2
  beside_untried: pattern(untried *)
  beside_a_peek: pattern(peeked *)
  beside_a_ship: pattern(ship *)
  beside_the_edge: pattern(off *)
  beside_room: pattern(open *)
shoot:
  something_left: tenths_left > 0
  likely: ship_chance > 0.66 and tenths_left > 0
  very_likely: ship_chance > 0.79 and tenths_left > 0
  all_but_sure: ship_chance > 0.93 and tenths_left > 0
