"""Measuring fitness, and ranking a population when every result is noisy."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from evaluator.interface.contestant import Contestant
from evaluator.interface.match import NOBODY, Match, Played
from evaluator.interface.series import Purpose, Series, derive
from evaluator.players.genome import BuiltIn
from evolver.arena.arena import Arena
from evolver.coach.hall import weights_by_hardness
from evolver.coach.settings import Campaign
from evolver.stats.tallies import points
from fleetcore.compiler.records import Doubles


@dataclass(frozen=True)
class Ranking:
    order: list[int]  # the population's members, best first
    fitness: Doubles  # of each member, over the games that all of them played


class FitnessEvaluator:
    """Evaluates one generation. Its members meet the same opponents in the same games."""

    def __init__(
        self, campaign: Campaign, arena: Arena, generation: int, opponents: Sequence[Contestant]
    ) -> None:
        self.campaign, self.arena, self.generation = campaign, arena, generation
        self.opponents = opponents
        self._games = self._draws = 0

    @property
    def draw_share(self) -> float:
        return self._draws / self._games if self._games else 0.0

    def rank(self, population: Sequence[BuiltIn], rounds: int | None = None) -> Ranking:
        """Uses successive halving: each round keeps the leaders and doubles their games."""
        counts = self.campaign.games
        alive, dropped = np.arange(len(population)), np.empty(0, int)
        sums, weight = np.zeros(len(population)), 0
        for stage in range(rounds or counts.rounds):
            on_trial = [population[member] for member in alive.tolist()]
            games = counts.fitness * 2**stage
            fitnesses = self.fitnesses(on_trial, self.opponents, games, Purpose.FITNESS, stage)
            sums[alive] += games * self._overall(fitnesses)
            weight += games
            if stage == 0:
                fitness = sums / weight
            alive = alive[np.argsort(-sums[alive], kind="stable")]
            kept = max(round(len(alive) * counts.keep), 2)
            alive, dropped = alive[:kept], np.concatenate([alive[kept:], dropped])
        return Ranking(np.concatenate([alive, dropped]).tolist(), fitness)

    def fitnesses(
        self, players: Sequence[BuiltIn], opponents: Sequence[Contestant], games: int, *path: Any
    ) -> Doubles:
        """Returns each player's mean fitness against each opponent, over about `games` games."""
        tables = [(each,) for each in opponents] if self.arena.mode == "duel" else [()]
        positions = -(-self.arena.positions_for(games) // len(tables))
        if any(each.adapts for each in (*players, *opponents)):
            positions += -positions % self.arena.match_positions  # a match is played whole
        shared = [self.series(positions, *path, number) for number in range(len(tables))]
        matches = []
        for place, player in enumerate(players):
            for number, rivals in enumerate(tables):
                match = Match((player, *rivals), shared[number])
                if not match.built_in:  # a bot could remember the positions from earlier players
                    match = match._replace(series=self.series(positions, *path, number, place))
                matches.append(match)
        return self.play(matches).reshape(len(players), -1)

    def series(self, positions: int, purpose: Purpose, *path: int) -> Series:
        return Series(derive(self.campaign.seed, purpose, self.generation, *path), positions)

    def play(self, matches: Sequence[Match]) -> Doubles:
        """Returns the first player's mean fitness in each match. They must be equally long."""
        results = Played.joined(self.arena.play(matches)).results
        if self.arena.mode == "duel":
            self._games += results.size
            self._draws += int((results["winner"] == NOBODY).sum())
        scales = {series: self.arena.scales(series) for series in {m.series for m in matches}}
        scale = np.concatenate([scales[match.series] for match in matches])[:, None]
        return self._fitness(results, scale).reshape(len(matches), -1).mean(axis=1)

    def _overall(self, fitnesses: Doubles) -> Doubles:
        """Against the whole hall, this gives most weight to whom this generation found hardest.

        Weights from earlier generations would lag, and the population would oscillate.
        """
        if not self.campaign.opponents.whole_hall or self.arena.mode == "solo":
            return fitnesses.mean(axis=1)
        share = self.campaign.exploiters.board_share
        return (
            fitnesses * weights_by_hardness(self.opponents, -fitnesses.mean(axis=0), share)
        ).sum(axis=1)

    def _fitness(self, results: NDArray[Any], scale: Doubles) -> Doubles:
        engine = self.arena.engine
        if self.arena.mode == "solo":
            scores = results["scores"][..., 0] * scale * (-1 if engine.low_score_is_good else 1)
            return scores - results["unfinished"] * 4 * engine.typical_margin
        # Early on most games are lost or drawn, and only the margin tells players apart.
        lead = results["lead"] * scale * (1, -1) / engine.typical_margin
        return points(results) + self.campaign.margin * lead / (1 + np.abs(lead)) / 2
