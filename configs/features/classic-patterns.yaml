# Where growth starts in classic, with no belief: every one-cell pattern, and a few plain facts.
shoot:
  beside_untried: pattern(untried *)
  beside_a_miss: pattern(miss *)
  beside_a_hit: pattern(hit *)
  beside_a_wreck: pattern(wreck *)
  beside_the_edge: pattern(off *)
  beside_open_water: pattern(open *)
  diagonal_to_a_miss: pattern(miss . / . *)
  diagonal_to_a_hit: pattern(hit . / . *)
  diagonal_to_a_wreck: pattern(wreck . / . *)
  open_water_if_ships_are_long: pattern(open *) and shortest_length >= 3
  open_water_while_hunting: pattern(open *) and wounds < 1
  open_water_if_few_are_afloat: pattern(open *) and ships_afloat < 3
  on_a_checkerboard: on_lucky_second == 1
  on_every_third_diagonal: on_lucky_third == 1
place:
  beside_the_edge: pattern(off *)
  beside_our_ship: pattern(ship *)
  diagonal_to_our_ship: pattern(ship . / . *)
