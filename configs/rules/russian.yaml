# Morskoy boy: ten ships that may not touch, and a hit earns another shot.
game: classic
feedback: revealed
touching: false
turn: streak
fleet:
  [[battleship, 4], [cruiser1, 3], [cruiser2, 3], [destroyer1, 2], [destroyer2, 2], [destroyer3, 2],
   [boat1, 1], [boat2, 1], [boat3, 1], [boat4, 1]]
