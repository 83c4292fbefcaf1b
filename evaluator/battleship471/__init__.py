"""How a player thinks about Battleship 471."""
