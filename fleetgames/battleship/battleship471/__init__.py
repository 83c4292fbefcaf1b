"""Battleship 471: noisy peeks, partial damage and blocks on one shared hidden board."""
