# Practice: the fleet hugs the edges, and the two longest ships lie across.
noise: 0.1
constraints:
  - {ship: all, edge: true}
  - {ship: carrier, orientation: across}
  - {ship: battleship, parallel: carrier}
  - {ship: patrol, inside: [[0, 0], [4, 4]]}
