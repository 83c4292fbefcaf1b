"""What a player thinks: beliefs, measures, features, scoring, champions and baselines."""

from evaluator.players import Player, load_player
from fleetgames.errors import BadInputError

__all__ = ["BadInputError", "Player", "load_player"]
