"""Measuring fitness, and ranking a population when every result is noisy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from evaluator.interface.contestant import Contestant
from evaluator.interface.match import NOBODY, Match, Played
from evaluator.interface.series import Purpose, Series, derive
from evaluator.players.genome import BuiltIn
from evolver.arena.arena import Arena
from evolver.coach.settings import Campaign
from evolver.stats.tallies import points
from fleetcore.compiler.records import Doubles

SHORT_MATCH_GAMES = 10


@dataclass(frozen=True)
class Ranking:
    order: list[int]  # the population's members, best first
    samples: Doubles  # each member's fitness on each of its positions
    games: int = 0

    @property
    def fitness(self) -> Doubles:
        return self.samples.mean(axis=1)


class FitnessEvaluator:
    """Evaluates one generation. Its members meet the same opponents, for `games` games each."""

    def __init__(
        self,
        campaign: Campaign,
        arena: Arena,
        generation: int,
        opponents: Sequence[Contestant],
        games: int,
    ) -> None:
        self.campaign, self.arena, self.generation = campaign, arena, generation
        self.opponents, self.games = opponents, games
        self._games = self._draws = 0

    @property
    def draw_share(self) -> float:
        return self._draws / self._games if self._games else 0.0

    def rank(self, population: Sequence[BuiltIn], groups: Sequence[int] = ()) -> Ranking:
        before = self.arena.games
        samples = self.fitnesses(population, Purpose.FITNESS, groups).reshape(len(population), -1)
        order = np.argsort(-samples.mean(axis=1), kind="stable")
        return Ranking(order.tolist(), samples, self.arena.games - before)

    def fitnesses(
        self, players: Sequence[BuiltIn], purpose: Purpose, groups: Sequence[int] = ()
    ) -> Doubles:
        """Returns an array over the players, the opponents and the positions.

        Players meet the same positions, unless they are given different group numbers.
        """
        tables = [(each,) for each in self.opponents] if self.arena.mode == "duel" else [()]
        positions = max(round(self.games / self.arena.seats / len(tables)), 1)
        if any(each.adapts for each in (*players, *self.opponents)):
            positions += -positions % self.arena.match_positions  # a match is played whole
        keys = [self.series(positions, purpose, number).key for number in range(len(tables))]
        series, matches = cache(lambda key, group: Series(key, positions, group * positions)), []
        for place, player in enumerate(players):
            for number, rivals in enumerate(tables):
                match = Match(
                    (player, *rivals), series(keys[number], groups[place] if groups else 0)
                )
                if not match.built_in:  # a bot could remember the positions from earlier players
                    match = match._replace(series=self.series(positions, purpose, number, place))
                if match.adapts and (number + self.generation) % 2:
                    short = replace(match.series, match_positions=self._short_positions)
                    match = match._replace(series=short)
                matches.append(match)
        return self.play(matches).reshape(len(players), len(tables), positions)

    @property
    def _short_positions(self) -> int:
        """People play short matches, so half of an adapting player's opponents are met in those."""
        return min(self.arena.positions_for(SHORT_MATCH_GAMES), self.arena.match_positions)

    def series(self, positions: int, purpose: Purpose, *path: int) -> Series:
        return Series(derive(self.campaign.seed, purpose, self.generation, *path), positions)

    def play(self, matches: Sequence[Match]) -> Doubles:
        """Returns the first player's fitness on each position. The matches must be equally long."""
        results = Played.joined(self.arena.play(matches)).results
        if self.arena.mode == "duel":
            self._games += results.size
            self._draws += int((results["winner"] == NOBODY).sum())
        scales = {series: self.arena.scales(series) for series in {m.series for m in matches}}
        scale = np.concatenate([scales[match.series] for match in matches])[:, None]
        return self._fitness(results, scale).mean(axis=1).reshape(len(matches), -1)

    def _fitness(self, results: NDArray[Any], scale: Doubles) -> Doubles:
        engine = self.arena.engine
        if self.arena.mode == "solo":
            scores = results["scores"][..., 0] * scale * (-1 if engine.low_score_is_good else 1)
            return scores - results["unfinished"] * 4 * engine.typical_margin
        # Early on most games are lost or drawn, and only the margin tells players apart.
        lead = results["lead"] * scale * (1, -1) / engine.typical_margin
        return points(results) + self.campaign.margin * lead / (1 + np.abs(lead)) / 2
