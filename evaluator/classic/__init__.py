"""How a player thinks about classic Battleship."""
