"""Driving referees and players from Python: matches, single moves, logs and explanations."""
