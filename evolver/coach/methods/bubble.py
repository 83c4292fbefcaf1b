"""The original coach of Sea Wars IV: a bubble sort of games, and a new bottom third."""

from collections.abc import Sequence

import numpy as np

from evaluator.interface.match import Match
from evaluator.interface.series import Purpose
from evaluator.players.genome import BuiltIn, Genome
from evolver.coach.fitness import FitnessEvaluator, Ranking
from evolver.coach.methods.method import COPY, CROSSOVER, MUTATION, Generation, Method, Origin


class BubbleSort(Method):
    def first_generation(self, founders: Sequence[Genome]) -> Generation:
        return self.founded(founders, self._mutated)

    def rank(self, generation: Generation, evaluator: FitnessEvaluator) -> Ranking:
        """Sorts by odd-even passes, whose matches share no player and so run at once."""
        size, players = len(generation.population), list(map(self.player, generation.population))
        order, fitnesses = list(range(size)), np.full((size, size), np.nan)
        for sweep in range(size):
            places = range(sweep % 2, size - 1, 2)
            pairs = [[players[each] for each in order[at : at + 2]] for at in places]
            for at, (upper, lower) in zip(places, self._meet(pairs, evaluator, sweep), strict=True):
                fitnesses[order[at : at + 2], sweep] = upper, lower
                if lower > upper:
                    order[at], order[at + 1] = order[at + 1], order[at]
        return Ranking(order, np.nanmean(fitnesses, axis=1, keepdims=True))

    def next_generation(self, generation: Generation, ranking: Ranking) -> Generation:
        ranked = [generation.population[member] for member in ranking.order]
        third, mix = len(ranked) // 3, self.operators.cxUniform
        mixes = [
            mix(list(ranked[at].genes), list(ranked[at + 1].genes), 0.5)[0]
            for at in range(0, 2 * third, 2)
        ]
        following = ranked[1 : len(ranked) - third] + list(map(self.genome, mixes))
        first, *others = ranking.order[: len(ranked) - third]
        origins = [Origin(COPY, (first,)), *(Origin(MUTATION, (at,)) for at in others)]
        couples = (tuple(ranking.order[at : at + 2]) for at in range(0, 2 * third, 2))
        origins += [Origin(f"{CROSSOVER}+{MUTATION}", couple) for couple in couples]
        return Generation([ranked[0], *map(self._mutated, following)], origins=origins)

    def _meet(
        self, pairs: list[list[BuiltIn]], evaluator: FitnessEvaluator, sweep: int
    ) -> list[list[float]]:
        """Returns the fitness of both players of each pair, from the same games."""
        if not pairs:
            return []
        positions = evaluator.arena.positions_for(self.campaign.seawars.games)
        series = evaluator.series(positions, Purpose.FITNESS, sweep)
        if self.campaign.mode == "duel":
            return [
                [fitness, 1 - fitness]
                for fitness in evaluator.play([Match(tuple(p), series) for p in pairs]).mean(axis=1)
            ]
        alone = [Match((player,), series) for pair in pairs for player in pair]
        return evaluator.play(alone).mean(axis=1).reshape(-1, 2).tolist()

    def _mutated(self, parent: Genome) -> Genome:
        settings = self.campaign.seawars
        return self.mutated(parent, settings.mutation_rate, settings.mutation_sigma)
