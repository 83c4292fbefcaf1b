"""The Battleship puzzle: reading, solving, counting and generating."""
