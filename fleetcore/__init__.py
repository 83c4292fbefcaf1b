"""What any program of this kind needs, with no knowledge of Battleship."""
