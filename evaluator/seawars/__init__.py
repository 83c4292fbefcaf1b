"""How a player thinks about Sea Wars."""
