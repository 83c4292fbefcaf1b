# For any board and fleet. Hunting the small ships first does not pay while one-cell ships are left,
# and pays less where a wreck clears the water around it.
shoot:
  best: chance_ratio == 1
  very_good: chance_ratio > 0.92
  decent: chance_ratio > 0.75
  passable: chance_ratio > 0.4
  possible: chance_ratio > 0
  likely: ship_chance > 0.45
  best_for_small_ships: elusive_ratio == 1 and singles_afloat == 0 and kept_apart == 0
  very_good_for_small_ships: elusive_ratio > 0.94 and singles_afloat == 0 and kept_apart == 0
  good_for_small_ships: elusive_ratio > 0.85 and singles_afloat == 0 and kept_apart == 0
  fair_for_small_ships: elusive_ratio > 0.7 and singles_afloat == 0 and kept_apart == 0
  good_for_small_ships_kept_apart: elusive_ratio > 0.9 and singles_afloat == 0 and kept_apart == 1
  lattice: on_lattice == 1 and wounds == 0 and singles_afloat == 0 and crowding < 0.2
  best_when_crowded: chance_ratio > 0.97 and crowding >= 0.2
  best_when_kept_apart: chance_ratio > 0.97 and kept_apart == 1
place:
  on_edge: edge == 1
