"""Advice on a real game of classic Battleship, from the shots fired so far."""
