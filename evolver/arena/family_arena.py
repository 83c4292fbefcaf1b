"""An arena that shares every match among a family of rules."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import Any

import numpy as np

from evolver.arena.arena import Arena
from evolver.arena.match import Match, Played
from evolver.arena.streams import Series
from fleetcore.compiler.records import Doubles
from fleetgames.games import new_referee
from fleetgames.rules import Rules


class FamilyArena(Arena):
    """Which rules a deal is played under depends on its series alone, so all players meet them."""

    def __init__(self, members: Sequence[Rules], *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._members = members
        own, *spreads = map(self._spread, (self.rules, *members))
        self._scales = own / np.array(spreads)

    def play(self, matches: Sequence[Match]) -> list[Played]:
        cut = [
            [
                match._replace(series=part, rules=self._members[member])
                for member, part in self._parts(match.series)
            ]
            for match in matches
        ]
        played = iter(super().play([part for parts in cut for part in parts]))
        return [Played.joined(list(islice(played, len(parts)))) for parts in cut]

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
        """A solo score varies with the size of the board, and a duel's lead with the fleet's."""
        return rules.cells if self.mode == "solo" else new_referee(rules, "duel").typical_margin
