# Battleship 471 with the course's reward. For solo play: in a duel, passing is best.
game: battleship471
reward: 2
