# For a fleet with boats of one cell, whose ships may not touch. Long ships that lie close together,
# or along the edge, waste the least of the water in which the boats can hide.
# Nothing weights a boat: any leaning in hiding or expecting one would only be there to exploit.
shoot:
  luckiest: lucky_ratio == 1
  nearly_luckiest: lucky_ratio > 0.9
place:
  longer_on_edge: edge == 1 and ship_length > 1
  longer_along_edge: along_edge == 1 and ship_length > 1
  longer_in_corner: corner == 1 and ship_length > 1
  longer_close_to_another: gap <= 1 and ship_length > 1
expect:
  longer_on_edge: edge == 1 and ship_length > 1
  longer_along_edge: along_edge == 1 and ship_length > 1
  longer_in_corner: corner == 1 and ship_length > 1
constants: [short_ship_power, hunting_noise, second_bonus, third_bonus]
