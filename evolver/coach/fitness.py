"""Deciding who is fitter, when every result is noisy."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from evaluator.interface.contestant import Contestant
from evaluator.interface.match import Match, Played
from evaluator.interface.series import Purpose, Series, derive
from evaluator.players.genome import Strategy
from evolver.arena.arena import Arena
from evolver.coach.hall import weights_by_hardness
from evolver.coach.settings import Campaign
from evolver.stats.tallies import points
from fleetcore.compiler.records import Doubles
from fleetgames.battleship.referee import NOBODY


@dataclass(frozen=True)
class Ranking:
    """The verdict on a generation."""

    order: list[int]  # the population's members, best first
    fitness: Doubles  # of each member, over the games that all of them played


class Judge:
    """Judges one generation. All meet the same opponents, and but for bots on the same boards."""

    def __init__(
        self, campaign: Campaign, arena: Arena, generation: int, opponents: Sequence[Contestant]
    ) -> None:
        self.campaign, self.arena, self.generation = campaign, arena, generation
        self.opponents = opponents
        self._games = self._draws = 0

    @property
    def draw_share(self) -> float:
        return self._draws / self._games if self._games else 0.0

    def rank(self, population: Sequence[Strategy]) -> Ranking:
        """Each round keeps the leaders and doubles their games, where the order matters most."""
        counts = self.campaign.games
        alive, dropped = np.arange(len(population)), np.empty(0, int)
        sums, weight = np.zeros(len(population)), 0
        for stage in range(counts.rounds):
            on_trial = [population[member] for member in alive.tolist()]
            games = counts.fitness * 2**stage
            merits = self.merits(on_trial, self.opponents, games, Purpose.FITNESS, stage)
            sums[alive] += games * self._overall(merits)
            weight += games
            if stage == 0:
                fitness = sums / weight
            alive = alive[np.argsort(-sums[alive], kind="stable")]
            kept = max(round(len(alive) * counts.keep), 2)
            alive, dropped = alive[:kept], np.concatenate([alive[kept:], dropped])
        return Ranking(np.concatenate([alive, dropped]).tolist(), fitness)

    def merits(
        self, players: Sequence[Strategy], opponents: Sequence[Contestant], games: int, *path: Any
    ) -> Doubles:
        """Each player's mean merit against each opponent, over about `games` games in all."""
        tables = [(each,) for each in opponents] if self.arena.mode == "duel" else [()]
        deals = -(-self.arena.deals_for(games) // len(tables))
        if any(each.adapts for each in (*players, *opponents)):
            deals += -deals % self.arena.match_deals  # a match is played whole
        shared = [self.series(deals, *path, number) for number in range(len(tables))]
        matches = []
        for place, player in enumerate(players):
            for number, rivals in enumerate(tables):
                match = Match((player, *rivals), shared[number])
                if not match.compiled:  # it would know the boards from the players before
                    match = match._replace(series=self.series(deals, *path, number, place))
                matches.append(match)
        merits = self.play(matches).reshape(len(players), -1)
        search = self.campaign.feature_search
        if search.rate:
            merits -= [[search.price * len(player.feature_set.features)] for player in players]
        return merits

    def series(self, deals: int, purpose: Purpose, *path: int) -> Series:
        return Series(derive(self.campaign.seed, purpose, self.generation, *path), deals)

    def play(self, matches: Sequence[Match]) -> Doubles:
        """The first player's mean merit in each of these matches, which are equally long."""
        results = Played.joined(self.arena.play(matches)).results
        if self.arena.mode == "duel":
            self._games += results.size
            self._draws += int((results["winner"] == NOBODY).sum())
        scales = {series: self.arena.scales(series) for series in {m.series for m in matches}}
        scale = np.concatenate([scales[match.series] for match in matches])[:, None]
        return self._merit(results, scale).reshape(len(matches), -1).mean(axis=1)

    def _overall(self, merits: Doubles) -> Doubles:
        """Against the whole hall, those count most that this very generation found hardest.

        Going by earlier generations would lag, and the population would swing from side to side.
        """
        if not self.campaign.opponents.whole_hall or self.arena.mode == "solo":
            return merits.mean(axis=1)
        share = self.campaign.exploiters.board_share
        return (merits * weights_by_hardness(self.opponents, -merits.mean(axis=0), share)).sum(
            axis=1
        )

    def _merit(self, results: NDArray[Any], scale: Doubles) -> Doubles:
        referee = self.arena.referee
        if self.arena.mode == "solo":
            scores = results["scores"][..., 0] * scale * (-1 if referee.low_score_is_good else 1)
            return scores - results["unfinished"] * 4 * referee.typical_margin
        # Early on most games are lost or drawn, and only the margin tells players apart.
        lead = results["lead"] * scale * (1, -1) / referee.typical_margin
        return points(results) + self.campaign.margin * lead / (1 + np.abs(lead)) / 2
