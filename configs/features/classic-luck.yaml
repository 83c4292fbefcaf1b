# Where growth starts for a classic duel: luck in the search, and where ships may be hidden.
# Use it together with `classic-chances` and `classic-patterns`.
shoot:
  lucky: cell_luck >= 0.5
  very_lucky: cell_luck >= 0.8
  on_the_edge: edge == 1
place:
  on_edge: edge == 1
  along_edge: along_edge == 1
  in_corner: corner == 1
  near_edge: edge_distance <= 1
  short_on_edge: edge == 1 and ship_length <= 2
  touches_our_ship: touches == 1
expect:
  on_edge: edge == 1
  along_edge: along_edge == 1
  in_corner: corner == 1
  short_on_edge: edge == 1 and ship_length <= 2
