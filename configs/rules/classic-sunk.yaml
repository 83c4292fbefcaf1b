# Classic Battleship in which a hit names its ship only when it sinks.
game: classic
feedback: sunk
