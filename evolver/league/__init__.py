"""Leagues, from a quick rating of a few players to a class's tournament that is kept on disk."""
