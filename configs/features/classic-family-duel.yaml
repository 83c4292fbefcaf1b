# What `classic-duel` needs on any board, with any fleet and any turn.
shoot:
  possible: chance_ratio > 0
  best_when_crowded: chance_ratio > 0.9 and crowding >= 0.2
  best_when_kept_apart: chance_ratio > 0.9 and kept_apart == 1
  beside_a_hit: hits_in_line >= 1 and chance_ratio > 0.7
place:
  rarely_searched: opening_cover < 0.7
  single_on_edge: edge == 1 and ship_length == 1
  single_touching: touches == 1 and ship_length == 1
constants: [named_odds, named_wound_odds]
