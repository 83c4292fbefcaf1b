"""What a player thinks: beliefs, measures, features, scoring, champions and baselines."""

from evaluator.players.player import Player, load_player
from fleetcore.errors import BadInputError

__all__ = ["BadInputError", "Player", "load_player"]
