"""An arena that shares every match among a family of rules."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from operator import itemgetter
from typing import Any

import numpy as np

from evaluator.interface.loading import new_engine
from evaluator.interface.match import Match, Played
from evaluator.interface.rules import Rules
from evaluator.interface.series import Series
from evolver.arena.arena import Arena
from fleetcore.compiler.records import Doubles


class FamilyArena(Arena):
    """The series alone decides each position's rules, so all players meet the same ones."""

    def __init__(self, members: Sequence[Rules], *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._members = members
        own, *spreads = map(self._spread, (self.rules, *members))
        self._scales = own / np.array(spreads)

    def play(self, matches: Sequence[Match]) -> list[Played]:
        """A logged match is played under the base rules, which whoever reads the log expects."""
        parts = [
            (member, index, match._replace(series=part, rules=self._members[member]))
            for index, match in enumerate(matches)
            if not match.names
            for member, part in self._parts(match.series)
        ]
        parts += [(-1, index, match) for index, match in enumerate(matches) if match.names]
        # One member's games go together, so that a worker seldom has to change its rules.
        parts.sort(key=lambda part: part[0])
        done: list[list[tuple[int, Played]]] = [[] for _ in matches]
        played = super().play([match for _, _, match in parts])
        for (_, index, match), result in zip(parts, played, strict=True):
            done[index].append((match.series.first, result))
        return [Played.joined([each for _, each in sorted(own, key=itemgetter(0))]) for own in done]

    @cached_property
    def score_range(self) -> tuple[float, float]:
        if self.mode == "duel":
            return super().score_range
        lows, highs = zip(*(new_engine(m, "solo").solo_range for m in self._members), strict=True)
        return min(lows), max(highs)

    def scales(self, series: Series) -> Doubles:
        members, parts = zip(*self._parts(series), strict=True)
        return np.repeat(self._scales[list(members)], [part.count for part in parts])

    def _parts(self, series: Series) -> Iterator[tuple[int, Series]]:
        order = np.random.default_rng([series.key, series.first]).permutation(len(self._members))
        starts = [series.count * place // len(order) for place in range(len(order) + 1)]
        for member, (start, end) in zip(order.tolist(), pairwise(starts), strict=True):
            if end > start:
                yield member, series.part(start, end - start)

    def _spread(self, rules: Rules) -> float:
        engine = new_engine(rules, self.mode)
        return engine.solo_spread if self.mode == "solo" else engine.typical_margin
