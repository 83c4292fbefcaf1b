# Practice: most ships keep to a part of the board of their own.
noise: 0.1
constraints:
  - {ship: carrier, inside: [[0, 0], [4, 6]]}
  - {ship: battleship, orientation: down}
  - {ship: destroyer, inside: [[5, 0], [9, 4]]}
  - {ship: submarine, edge: false}
  - {ship: submarine, apart: carrier}
  - {ship: patrol, inside: [[6, 5], [9, 9]]}
