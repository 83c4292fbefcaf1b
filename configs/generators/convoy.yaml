# Practice: the ships sail in touch with one another, all the same way.
noise: 0.1
constraints:
  - {ship: all, parallel: carrier}
  - {ship: battleship, touching: carrier}
  - {ship: destroyer, touching: battleship}
  - {ship: patrol, touching: submarine}
