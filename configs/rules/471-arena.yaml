# Battleship 471 with a reward that makes duels worth fighting.
game: battleship471
reward: 6
