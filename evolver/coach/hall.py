"""The hall of fame: the bests of earlier rounds, and the exploiters that were bred against them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from evaluator.interface.contestant import Contestant
from evaluator.players.genome import Strategy, as_strategy
from evaluator.players.mixture import mixed
from fleetcore.compiler.records import Doubles

# An opponent that scores this much more than another is met e times as often.
HARDNESS_SCALE = 0.06
HARDNESS_MEMORY = 0.75  # the share of a member's hardness that outlasts one more measurement
# Noisy results would put a mixture on the few tables that were lucky. This spreads it out.
MIXTURE_SOFTNESS = 0.04
MIXTURE_STEPS = 2000
LEAST_SHARE = 0.02


@dataclass(frozen=True)
class Member:
    """One player in the hall."""

    strategy: Strategy
    generation: int
    rating: float | None = None  # an exploiter has none
    hardness: float = 0.5  # its merit against the latest generations' bests
    scores: tuple[float, ...] = ()  # against each member, if a mixture is to be made

    @property
    def is_hider(self) -> bool:
        return is_hider(self.strategy)


def is_hider(player: Contestant) -> bool:
    """Whether it always hides on one of a few boards."""
    return bool((strategy := as_strategy(player)) and strategy.belief.fleets)


def weights_by_hardness(
    opponents: Sequence[Contestant], hardness: Doubles, hiders_share: float
) -> Doubles:
    """How much each opponent counts. Hiders always score well, so they are weighed apart."""
    hiders, weights = np.array(list(map(is_hider, opponents))), np.zeros(len(opponents))
    for group, share in ((hiders, hiders_share), (~hiders, 1 - hiders_share)):
        if group.any():
            odds = _odds(hardness[group], HARDNESS_SCALE)
            weights[group] = share * odds / odds.sum()
    return weights / weights.sum()


def hard_ones(hall: Sequence[Member], count: int, key: int) -> list[Strategy]:
    """Draws members by their hardness. One that is hard enough is drawn several times."""
    if not hall:
        return []
    hardness = np.array([member.hardness for member in hall])
    edges = np.cumsum(_odds(hardness, HARDNESS_SCALE))
    spots = (np.arange(count) + np.random.default_rng(key).random()) / max(count, 1) * edges[-1]
    return [hall[index].strategy for index in np.searchsorted(edges, spots)]


def remeasured(hall: Sequence[Member], merits: Iterable[float]) -> list[Member]:
    """After a generation's best has had these merits against them."""
    return [
        replace(m, hardness=round(m.hardness + (1 - HARDNESS_MEMORY) * (1 - merit - m.hardness), 6))
        for m, merit in zip(hall, merits, strict=False)
    ]


def inducted(
    hall: Sequence[Member], new: Member, size: int, scores: Sequence[float] = ()
) -> list[Member]:
    """`scores` are the new member's against the others. A full hall drops an easy member."""
    if scores:
        hall = [replace(m, scores=(*m.scores, 1 - s)) for m, s in zip(hall, scores, strict=True)]
    hall = [*hall, replace(new, scores=(*scores, 0.5))]
    if len(hall) <= size:
        return hall
    out = min(_replaceable(hall, size), key=lambda index: hall[index].hardness)
    return [
        replace(member, scores=member.scores[:out] + member.scores[out + 1 :] if scores else ())
        for index, member in enumerate(hall)
        if index != out
    ]


def _replaceable(hall: Sequence[Member], size: int) -> list[int]:
    """The members of an overfull hall that may leave. The newest stays if any other can go.

    Attacks look harder than past champions do, and would push them all out. So hiders may fill at
    most a third of the hall, and past champions keep at least a third.
    """
    hiders = [at for at, member in enumerate(hall) if member.is_hider]
    attacks = [at for at, member in enumerate(hall) if member.rating is None]
    if len(hiders) > max(size // 3, 1):
        allowed = hiders
    elif len(hall) - len(attacks) <= math.ceil(size / 3):
        allowed = attacks
    else:
        allowed = list(range(len(hall)))
    return [at for at in allowed if at < len(hall) - 1] or allowed


def safest_mixture(hall: Sequence[Member], most: int) -> Strategy:
    """Of at most so many members, the mixture that does best against the hall's best reply."""
    scores = np.array([member.scores for member in hall])
    chosen = np.flatnonzero([not member.is_hider for member in hall])
    while True:
        shares = _equilibrium(scores[chosen])
        if len(chosen) <= most and shares.min() >= LEAST_SHARE:
            return mixed(shares.round(2), [hall[index].strategy for index in chosen.tolist()])
        chosen = np.delete(chosen, shares.argmin())


def _odds(values: Doubles, scale: float) -> Doubles:
    """e times as great for each `scale` more."""
    return np.exp((values - values.max()) / scale)


def _equilibrium(scores: Doubles) -> Doubles:
    """The rows' shares, when each side keeps moving towards a softened best reply to the other."""

    def reply(gains: Doubles) -> Doubles:
        odds = _odds(gains, MIXTURE_SOFTNESS)
        return odds / odds.sum()

    rows, columns = (np.full(size, 1 / size) for size in scores.shape)
    for step in range(2, MIXTURE_STEPS):
        rows += (reply((scores * columns).sum(axis=1)) - rows) * 2 / (step + 1)
        columns += (reply(-(scores.T * rows).sum(axis=1)) - columns) * 2 / (step + 1)
    return rows
