# HackerRank's Battleship: seven ships, two of one cell, whose cells show once they are sunk.
game: classic
feedback: revealed
fleet:
  [[carrier, 5], [battleship, 4], [destroyer, 3], [patrol1, 2], [patrol2, 2], [single1, 1], [single2, 1]]
