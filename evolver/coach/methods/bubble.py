"""The original coach of Sea Wars IV: a bubble sort of games, and a new bottom third."""

from collections.abc import Sequence

import numpy as np

from evaluator.interface.match import Match
from evaluator.interface.series import Purpose
from evaluator.players.genome import Strategy
from evolver.coach.fitness import Judge, Ranking
from evolver.coach.methods.method import Generation, Method


class BubbleSort(Method):
    def first_generation(self, founders: Sequence[Strategy]) -> Generation:
        return Generation(self.founded(founders, self._mutated))

    def rank(self, generation: Generation, judge: Judge) -> Ranking:
        """Odd-even passes: a pass's matches share no player, so they are played at once."""
        size = len(generation.population)
        order, merits = list(range(size)), np.full((size, size), np.nan)
        for sweep in range(size):
            places = range(sweep % 2, size - 1, 2)
            pairs = [[generation.population[each] for each in order[at : at + 2]] for at in places]
            for at, (upper, lower) in zip(places, self._meet(pairs, judge, sweep), strict=True):
                merits[order[at : at + 2], sweep] = upper, lower
                if lower > upper:
                    order[at], order[at + 1] = order[at + 1], order[at]
        return Ranking(order, np.nanmean(merits, axis=1))

    def next_generation(self, generation: Generation, ranking: Ranking) -> Generation:
        ranked = [generation.population[member] for member in ranking.order]
        third, mix = len(ranked) // 3, self.operators.cxUniform
        mixes = [
            mix(list(ranked[at].weights), list(ranked[at + 1].weights), 0.5)[0]
            for at in range(0, 2 * third, 2)
        ]
        following = ranked[1 : len(ranked) - third] + list(map(self.strategy, mixes))
        return Generation([ranked[0], *map(self._mutated, following)])

    def _meet(self, pairs: list[list[Strategy]], judge: Judge, sweep: int) -> list[list[float]]:
        """The merits of both players of each pair, on the same boards."""
        if not pairs:
            return []
        deals = judge.arena.deals_for(self.campaign.seawars.games)
        boards = judge.series(deals, Purpose.FITNESS, sweep)
        if self.campaign.mode == "duel":
            return [
                [merit, 1 - merit] for merit in judge.play([Match(tuple(p), boards) for p in pairs])
            ]
        alone = [Match((player,), boards) for pair in pairs for player in pair]
        return judge.play(alone).reshape(-1, 2).tolist()

    def _mutated(self, parent: Strategy) -> Strategy:
        settings = self.campaign.seawars
        return self.mutated(parent, settings.mutation_rate, settings.mutation_sigma)
