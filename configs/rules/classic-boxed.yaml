# Classic with the common boxed game's fleet, whose cruiser has three cells and destroyer two.
game: classic
fleet: [[carrier, 5], [battleship, 4], [cruiser, 3], [submarine, 3], [destroyer, 2]]
feedback: named
