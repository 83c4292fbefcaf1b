# Classic Battleship in which a hit names the ship.
game: classic
feedback: named
