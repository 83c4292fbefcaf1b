# A fleetcoach champion. Weights may be edited. Keep `provenance: {...}` at the end.
format: 1
rules:
  game: classic
  rows: 10
  columns: 10
  fleet: [[carrier, 5], [battleship, 4], [destroyer, 3], [submarine, 3], [patrol, 2]]
  touching: true
  feedback: named
mode: duel
candidates: all
features:
  ship_chance > 0.3: ship_chance > 0.3
  chance_ratio > 0.3: chance_ratio > 0.3
  shortest_chance > 0.3: shortest_chance > 0.3
  shortest_ratio > 0.3: shortest_ratio > 0.3
  elusive_ratio > 0.3: elusive_ratio > 0.3
  even_ratio > 0.3: even_ratio > 0.3
  on_lattice > 0.3: on_lattice > 0.3
  in_vertex_cover > 0.3: in_vertex_cover > 0.3
  in_cover > 0.3: in_cover > 0.3
  hits_in_line > 0.3: hits_in_line > 0.3
  boxed_in > 0.3: boxed_in > 0.3
  beside_sunk > 0.3: beside_sunk > 0.3
  beside_single > 0.3: beside_single > 0.3
  edge > 0.3: edge > 0.3
  corner > 0.3: corner > 0.3
  edge_distance > 0.3: edge_distance > 0.3
  sampled_chance > 0.3: sampled_chance > 0.3
  sampled_ratio > 0.3: sampled_ratio > 0.3
  regret > 0.3: regret > 0.3
  network_chance > 0.3: network_chance > 0.3
  network_ratio > 0.3: network_ratio > 0.3
  ship_length > 0.3: ship_length > 0.3
  shots > 0.3: shots > 0.3
  wounds > 0.3: wounds > 0.3
  best_chance > 0.3: best_chance > 0.3
  ships_afloat > 0.3: ships_afloat > 0.3
  shortest_length > 0.3: shortest_length > 0.3
  endgame > 0.3: endgame > 0.3
  only_singles > 0.3: only_singles > 0.3
  ships_touch > 0.3: ships_touch > 0.3
  along_edge > 0.3: along_edge > 0.3
  down > 0.3: down > 0.3
  touches > 0.3: touches > 0.3
  gap > 0.3: gap > 0.3
  opening_cover > 0.3: opening_cover > 0.3
weights:
  shoot:
    ship_chance > 0.3: 1.288
    chance_ratio > 0.3: 1.449
    shortest_chance > 0.3: 0.066
    shortest_ratio > 0.3: -0.765
    elusive_ratio > 0.3: -1.092
    even_ratio > 0.3: 0.031
    on_lattice > 0.3: -1.022
    in_vertex_cover > 0.3: -1.437
    in_cover > 0.3: 0.199
    hits_in_line > 0.3: 0.133
    boxed_in > 0.3: 0.546
    beside_sunk > 0.3: -0.914
    beside_single > 0.3: 0.005
    edge > 0.3: -0.065
    corner > 0.3: -1.506
    edge_distance > 0.3: 0.538
    sampled_chance > 0.3: 0.321
    sampled_ratio > 0.3: 2.389
    regret > 0.3: 0.203
    network_chance > 0.3: -0.145
    network_ratio > 0.3: 1.233
    ship_length > 0.3: 0.199
    shots > 0.3: 0.909
    wounds > 0.3: -0.366
    best_chance > 0.3: 0.218
    ships_afloat > 0.3: 1.024
    shortest_length > 0.3: 0.696
    endgame > 0.3: 0.128
    only_singles > 0.3: -1.082
    ships_touch > 0.3: 0.445
  place:
    beside_single > 0.3: 0.077
    edge > 0.3: 0.72
    corner > 0.3: 0.216
    edge_distance > 0.3: 1.088
    along_edge > 0.3: -0.052
    down > 0.3: 0.202
    touches > 0.3: 0.667
    gap > 0.3: -1.087
    opening_cover > 0.3: -0.402
    ship_length > 0.3: -0.5
    shots > 0.3: 1.981
    wounds > 0.3: -0.093
    best_chance > 0.3: 0.652
    ships_afloat > 0.3: 0.619
    shortest_length > 0.3: -0.281
    endgame > 0.3: -1.551
    only_singles > 0.3: 0.965
    ships_touch > 0.3: -0.407
provenance: {campaign: random weights on every measure}
