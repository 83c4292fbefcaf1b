# Classic Battleship in which a hit says nothing more.
game: classic
feedback: silent
