"""The hall of fame: the best players of earlier rounds, and the attacks that were bred on them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from evaluator.interface.contestant import Contestant
from evaluator.players.genome import BuiltIn
from evaluator.players.mixture import mixed
from evaluator.players.wrappers import FixedStart
from fleetcore.compiler.records import Doubles

# An opponent that scores this much more than another is met e times as often.
HARDNESS_SCALE = 0.06
HARDNESS_SMOOTHING = 0.75  # the weight of a member's old hardness when it is measured again
# Noisy results would put a mixture on the few tables that were lucky. This spreads it out.
MIXTURE_TEMPERATURE = 0.04
MIXTURE_STEPS = 2000
LEAST_SHARE = 0.02


@dataclass(frozen=True)
class HallMember:
    player: BuiltIn
    generation: int
    rating: float | None = None  # an attack has none
    hardness: float = 0.5  # its fitness against the best players of the latest generations
    scores: tuple[float, ...] = ()  # against each member, if a mixture is to be made


def has_fixed_start(player: Contestant) -> bool:
    return isinstance(player, BuiltIn) and bool(player.find(FixedStart))


def weights_by_hardness(
    opponents: Sequence[Contestant], hardness: Doubles, fixed_start_share: float
) -> Doubles:
    """Returns each opponent's weight in fitness.

    Opponents with a fixed start always score well, so they get a separate share of the weight.
    """
    fixed, weights = np.array(list(map(has_fixed_start, opponents))), np.zeros(len(opponents))
    for group, share in ((fixed, fixed_start_share), (~fixed, 1 - fixed_start_share)):
        if group.any():
            odds = _odds(hardness[group], HARDNESS_SCALE)
            weights[group] = share * odds / odds.sum()
    return weights / weights.sum()


def sample_by_hardness(hall: Sequence[HallMember], count: int, key: int) -> list[BuiltIn]:
    """Uses stochastic universal sampling, so a very hard member is drawn several times."""
    if not hall:
        return []
    edges = np.cumsum(_odds(np.array([member.hardness for member in hall]), HARDNESS_SCALE))
    spots = (np.arange(count) + np.random.default_rng(key).random()) / max(count, 1) * edges[-1]
    return [hall[index].player for index in np.searchsorted(edges, spots)]


def remeasured(hall: Sequence[HallMember], fitnesses: Iterable[float]) -> list[HallMember]:
    """Updates each member's hardness from the fitness that a new best player had against it."""
    rate = 1 - HARDNESS_SMOOTHING
    return [
        replace(member, hardness=round(member.hardness + rate * (1 - fitness - member.hardness), 6))
        for member, fitness in zip(hall, fitnesses, strict=False)
    ]


def inducted(
    hall: Sequence[HallMember], new: HallMember, size: int, scores: Sequence[float] = ()
) -> list[HallMember]:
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


def safest_mixture(hall: Sequence[HallMember], most: int) -> BuiltIn:
    """Returns the mixture of at most `most` members that does best against its best response."""
    scores = np.array([member.scores for member in hall])
    chosen = np.flatnonzero([not has_fixed_start(member.player) for member in hall])
    while True:
        shares = _equilibrium(scores[chosen])
        if len(chosen) <= most and shares.min() >= LEAST_SHARE:
            players = [hall[index].player for index in chosen.tolist()]
            return players[0].with_core(mixed(shares.round(2), [p.tables[0] for p in players]))
        chosen = np.delete(chosen, shares.argmin())


def _odds(values: Doubles, scale: float) -> Doubles:
    """Returns a softmax that is not yet normalised."""
    return np.exp((values - values.max()) / scale)


def _equilibrium(scores: Doubles) -> Doubles:
    """Returns the rows' mixed strategy, found by smooth fictitious play."""

    def reply(gains: Doubles) -> Doubles:
        odds = _odds(gains, MIXTURE_TEMPERATURE)
        return odds / odds.sum()

    rows, columns = (np.full(size, 1 / size) for size in scores.shape)
    for step in range(2, MIXTURE_STEPS):
        rows += (reply((scores * columns).sum(axis=1)) - rows) * 2 / (step + 1)
        columns += (reply(-(scores.T * rows).sum(axis=1)) - columns) * 2 / (step + 1)
    return rows
