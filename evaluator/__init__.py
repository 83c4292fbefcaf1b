"""What a player thinks: beliefs, measures, features, scoring, champions and baselines."""

from fleetcore.errors import BadInputError
from fleetgames.battleship.playing.player import Player, load_player

__all__ = ["BadInputError", "Player", "load_player"]
