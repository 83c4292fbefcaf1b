"""The Battleship games as PettingZoo and Gymnasium environments. They need the `rl` extra."""

from fleetcore.errors import needing_extra

with needing_extra("rl"):
    from fleetgames.battleship.environments.duel import DuelEnv
    from fleetgames.battleship.environments.solo import SoloEnv

__all__ = ["DuelEnv", "SoloEnv"]
