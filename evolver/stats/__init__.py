"""Scores, intervals and ratings from the results of games."""
