"""What a game must offer, and how its players score moves. It knows no particular game."""
