"""The hall of fame: the best players of earlier rounds, and the attacks that were bred on them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from evaluator.interface.contestant import Contestant
from evaluator.players.genome import BuiltIn
from evaluator.players.wrappers import FixedStart

# An opponent that scores this much more than another is met e times as often.
HARDNESS_SCALE = 0.06
HARDNESS_SMOOTHING = 0.5  # the weight of a member's old hardness when it is measured again
HALL_SIZE = 20


@dataclass(frozen=True)
class HallMember:
    player: BuiltIn
    generation: int
    rating: float | None = None  # an attack has none
    hardness: float = 0.5  # its fitness against the best players of the latest generations


def has_fixed_start(player: Contestant) -> bool:
    return isinstance(player, BuiltIn) and bool(player.find(FixedStart))


def sample_by_hardness(hall: Sequence[HallMember], count: int, key: int) -> list[BuiltIn]:
    """Uses stochastic universal sampling, so a very hard member is drawn several times."""
    if not hall:
        return []
    hardness = np.array([member.hardness for member in hall])
    edges = np.cumsum(np.exp((hardness - hardness.max()) / HARDNESS_SCALE))
    spots = (np.arange(count) + np.random.default_rng(key).random()) / max(count, 1) * edges[-1]
    return [hall[index].player for index in np.searchsorted(edges, spots)]


def remeasured(
    hall: Sequence[HallMember], fitnesses: Iterable[float], now: int
) -> list[HallMember]:
    """Updates each member's hardness from the fitness that a new best player had against it."""

    def hardness(member: HallMember, fitness: float) -> float:
        memory = HARDNESS_SMOOTHING * (member.generation < now)
        return round(memory * member.hardness + (1 - memory) * (1 - fitness), 6)

    return [replace(m, hardness=hardness(m, f)) for m, f in zip(hall, fitnesses, strict=False)]


def trimmed(hall: Sequence[HallMember], size: int = HALL_SIZE) -> list[HallMember]:
    """Drops easy members until the hall fits."""
    hall = list(hall)
    while len(hall) > size:
        del hall[min(_replaceable(hall, size), key=lambda index: hall[index].hardness)]
    return hall


def _replaceable(hall: Sequence[HallMember], size: int) -> list[int]:
    """Returns the members of an overfull hall that may leave. The newest stays if another can go.

    Attacks look harder than past champions do, and would push them all out. So fixed starts get
    at most a third of the hall, and past champions keep at least a third.
    """
    fixed = [at for at, member in enumerate(hall) if has_fixed_start(member.player)]
    attacks = [at for at, member in enumerate(hall) if member.rating is None]
    if len(fixed) > max(size // 3, 1):
        allowed = fixed
    elif len(hall) - len(attacks) <= math.ceil(size / 3):
        allowed = attacks
    else:
        allowed = list(range(len(hall)))
    return [at for at in allowed if at < len(hall) - 1] or allowed
