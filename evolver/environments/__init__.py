"""The games as PettingZoo and Gymnasium environments. They need the `rl` extra."""

from fleetcore.errors import needing_extra

with needing_extra("rl"):
    from evolver.environments.duel import DuelEnv
    from evolver.environments.solo import SoloEnv

__all__ = ["DuelEnv", "SoloEnv"]
