# A shot for each of your ships afloat, all named before any is answered.
game: classic
feedback: sunk
turn: salvo
