# For duels on any board, with any fleet and any turn. Luck in the search costs most where there is
# a hit to follow or little room, so the plain best cell can take over there.
shoot:
  luckiest: lucky_ratio == 1
  nearly_luckiest: lucky_ratio > 0.9
  best_after_a_hit: chance_ratio > 0.97 and wounds >= 1
  best_when_crowded: chance_ratio > 0.95 and crowding >= 0.2
  best_when_kept_apart: chance_ratio > 0.9 and kept_apart == 1
place:
  on_edge: edge == 1
  along_edge: along_edge == 1 and ship_length > 1
  in_corner: corner == 1
  rarely_searched: opening_cover < 0.7
  one_cell_apart: gap == 1
expect:
  on_edge: edge == 1
  along_edge: along_edge == 1 and ship_length > 1
constants: [short_ship_power, hunting_noise, third_bonus, named_odds]
