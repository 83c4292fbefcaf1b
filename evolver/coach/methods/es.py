"""An evolution strategy, which sets its own step size and games from the noise that it measures.

A generation is one parent and mirrored pairs of its mutants. The next parent is a crossover of all
the mutants, weighted by their fitness.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import compress, cycle, islice

import numpy as np
from threadpoolctl import ThreadpoolController

from evaluator.players.feature_set import FeatureSet, Slot
from evaluator.players.genome import Genome
from evaluator.scoring.parameters import PARAMETERS, Parameter
from evaluator.scoring.records import MAX_FEATURES
from evolver.coach.fitness import FitnessEvaluator, Ranking
from evolver.coach.growth.rounds import RoundEnd
from evolver.coach.growth.selection import SearchState, refitted
from evolver.coach.growth.variation import FeatureBreeder, identity
from evolver.coach.methods.method import (
    COPY,
    CROSSOVER,
    FOUNDER,
    MUTATION,
    RANDOM,
    Generation,
    Method,
    Origin,
)
from evolver.coach.methods.tuning import FIRST_STEP, tuned_effort, tuned_step
from evolver.coach.methods.weights import adopted, normalised
from fleetcore.compiler.records import Doubles, Longs

LEARNING_RATE = 0.22  # the parent moves about this share of a mutation in each generation
AVERAGED_SHARE = 0.2  # the best player is an average over about this share of the generations
# Under a softmax, self-play spirals outwards unless weights are pulled to their average and to 0.
PULL_TO_AVERAGE, PULL_TO_ZERO = 0.03, 0.02
DAMPING = 0.1  # this limits the mutation of a weight that seldom matters to about 5
EVEN_INFORMATION = 8  # at the first step size, this mutates each weight by half of a typical one
LARGEST_WEIGHT = 100
_THREAD_POOLS = ThreadpoolController()


class EvolutionStrategy(Method):
    def adopted(self, founder: Genome) -> Genome:
        """Where features grow, a founder keeps its own features, beside the campaign's."""
        if not self.campaign.feature_search.rate:
            return super().adopted(founder)
        kinds = {PARAMETERS, *(slot.kind for slot in self.feature_set.slots)}
        own = {gene: value for gene, value in founder.by_gene().items() if gene.kind in kinds}
        known = {identity(gene) for gene in own if isinstance(gene, Slot)}
        names = {gene.name for gene in own}
        for gene in self.feature_set.genes:
            is_new = gene.name not in names and (
                isinstance(gene, Parameter) or identity(gene) not in known
            )
            if is_new and len(own) < MAX_FEATURES:
                own[gene] = 0.0
        return Genome.from_mapping(self.feature_set, own)

    def first_generation(self, founders: Sequence[Genome]) -> Generation:
        size, origin = self.campaign.population, Origin(FOUNDER if founders else RANDOM)
        population = list(islice(cycle(founders), size)) or self.random_genomes()
        return Generation(population, origins=[origin] * size)

    def effort(self, generation: Generation) -> float:
        return float(generation.memory.get("effort", 1))

    def rank(self, generation: Generation, evaluator: FitnessEvaluator) -> Ranking:
        """Only the two mutants of a pair are compared, so each pair has its own positions."""
        players = list(map(self.player, generation.population))
        pairs = np.arange(len(players)) // 2 * ("parent" in generation.memory)
        return evaluator.rank(players, pairs.tolist())

    def next_generation(self, generation: Generation, ranking: Ranking) -> Generation:
        # The matrices are small, and idle BLAS threads would spin on the cores that play games.
        with _THREAD_POOLS.limit(limits=1, user_api="blas"):
            return self._bred(generation, ranking)

    def _bred(self, generation: Generation, ranking: Ranking) -> Generation:
        features, grown = generation.population[0].feature_set, {}
        if "parent" in generation.memory:
            search, parents = self._recombined(generation, ranking), self._winners(ranking)
        else:
            parents = ranking.order[: len(ranking.order) // 4 + 1]
            features, search = _from_leaders([generation.population[at] for at in parents])
        if not (self.campaign.feature_search.rate or features.choice == "softmax"):
            search = _evenly_scaled(features, search)
        elif search.generations % self.round == 0:
            end, before = self._round_end(self.round * ranking.games), set(features.slots)
            features, search = end.renewed(features, search)
            grown = {
                s.name: end.breeder.made_by[identity(s)] for s in features.slots if s not in before
            }
        origins = self._origins(features, Origin(CROSSOVER, tuple(parents)))
        return Generation(self._population(features, search), search._asdict(), origins, grown)

    def best(self, generation: Generation, ranking: Ranking, following: Generation) -> Genome:
        """Returns the running average, without the features that are still on trial."""
        if "parent" not in generation.memory:
            return super().best(generation, ranking, following)
        search, features = SearchState(**following.memory), following.population[0].feature_set
        kept = search.on_trial == 0
        genes = self._bounded(features, refitted(search.average, search.information, kept))[kept]
        return Genome.of(features.with_genes(list(compress(features.genes, kept))), genes)

    def _round_end(self, games: int) -> RoundEnd:
        assert self.arena
        rng = np.random.default_rng(self.rng.getrandbits(64))
        breeder = FeatureBreeder(self.feature_set, self.rng)
        return RoundEnd(self.arena, self.campaign.feature_search, breeder, self.player, games, rng)

    def _bounded(self, features: FeatureSet, genes: Doubles) -> Doubles:
        limit = np.where(features.logarithmic, self.campaign.placement_limit, LARGEST_WEIGHT)
        return genes.clip(-limit, limit)

    @property
    def _elite(self) -> int:
        """Copies of the parent come first. They show how much a mutation costs."""
        return 2 * (self.campaign.population > 3)

    def _population(self, features: FeatureSet, search: SearchState) -> list[Genome]:
        """Each direction is scaled so that a mutation changes the decisions about equally."""
        blocks, pairs = _blocks(features), (self.campaign.population - self._elite) // 2
        steps = np.zeros((pairs, len(search.parent)))
        for rows, block in zip(_pairs_of(blocks, pairs), blocks, strict=True):
            sigma = float(search.step) / math.sqrt(len(block))
            (noise,) = self.operators.mutGaussian([0.0] * len(rows) * len(block), 0.0, sigma, 1.0)
            damping = np.where(features.logarithmic[block], EVEN_INFORMATION, DAMPING) / len(block)
            root = np.linalg.cholesky(search.information[np.ix_(block, block)] + np.diag(damping))
            steps[np.ix_(rows, block)] = np.linalg.solve(
                root.T, np.reshape(noise, (len(block), -1))
            ).T
        mutants = [Genome.of(features, search.parent + way * s) for s in steps for way in (1, -1)]
        parents = [Genome.of(features, search.parent)] * self.campaign.population
        return [*parents[: self._elite], *mutants, *parents][: len(parents)]

    def _origins(self, features: FeatureSet, parent: Origin) -> list[Origin]:
        """Returns them in the order of `_population`."""
        size, blocks, mutants = self.campaign.population, _blocks(features), []
        for rows, block in zip(_pairs_of(blocks, (size - self._elite) // 2), blocks, strict=True):
            kind = features.genes[block[0]].kind
            name = f"{kind} {MUTATION}" if kind in features.engine.softmax_kinds else MUTATION
            own = (
                Origin(name, (size,))
                if self._elite
                else parent._replace(made_by=f"{CROSSOVER}+{name}")
            )
            mutants += [own] * 2 * len(rows)
        first = [parent, Origin(COPY, (size,))][: self._elite]
        return [*first, *mutants, (first or [parent])[-1]][:size]

    def _winners(self, ranking: Ranking) -> list[int]:
        """Returns the old parent, and the fitter mutant of each pair that differed."""
        fitness, pairs = ranking.fitness, range(self._elite, len(ranking.order) - 1, 2)
        unequal = (at for at in pairs if fitness[at] != fitness[at + 1])
        return [0] * bool(self._elite) + [at + int(fitness[at + 1] > fitness[at]) for at in unequal]

    def _recombined(self, generation: Generation, ranking: Ranking) -> SearchState:
        """The parent moves towards the fitter mutant of each pair, by how much fitter it is."""
        search, features = SearchState(**generation.memory), generation.population[0].feature_set
        mutants = slice(self._elite, len(ranking.order) // 2 * 2)
        genes = np.array([each.genes for each in generation.population[mutants]])
        samples = ranking.samples[mutants]
        steps, leads = (genes[::2] - genes[1::2]) / 2, samples[::2] - samples[1::2]
        gains, parent = leads.mean(axis=1), search.parent.copy()
        # A few weights are soon near their goal, and then large moves only overshoot it.
        rate = LEARNING_RATE / math.sqrt(1 + search.generations / len(parent))
        for block in _blocks(features):
            rows = steps[:, block].any(axis=1)
            # Signed ranks keep one disastrous mutant from outweighing all the rest.
            pulls = np.sign(gains[rows]) * (
                1 + np.abs(gains[rows]).argsort(kind="stable").argsort()
            )
            if pulls.any():
                parent[block] += (
                    rate * pulls @ steps[np.ix_(rows, block)] / math.sqrt(pulls @ pulls)
                )
        pull = PULL_TO_AVERAGE * (search.average - parent) - PULL_TO_ZERO * parent
        sets_odds = features.logarithmic | (features.choice == "softmax")
        parent += rate / LEARNING_RATE * pull * sets_odds
        parent, generations = self._bounded(features, parent), search.generations + 1
        span = max(AVERAGED_SHARE * float(generations), 1)
        return search._replace(
            parent=parent,
            average=search.average + (parent - search.average) / span,
            generations=generations,
            step=np.array(tuned_step(float(search.step), ranking.samples[: self._elite], samples)),
            effort=np.array(tuned_effort(float(search.effort), leads)),
        )


def _from_leaders(leaders: list[Genome]) -> tuple[FeatureSet, SearchState]:
    """The first parent is the mean of the best quarter, on the features of the very best."""
    features = leaders[0].feature_set
    parent = np.mean([adopted(each, features).genes for each in leaders], axis=0)
    on_trial = (parent == 0) & (np.arange(len(parent)) < len(features.slots)) & parent.any()
    numbers = map(np.array, (0.0, FIRST_STEP, 1.0))
    return features, SearchState(parent, parent, np.eye(len(parent)), on_trial * 1.0, *numbers)


def _evenly_scaled(features: FeatureSet, search: SearchState) -> SearchState:
    """Where only the order of the scores matters, fixed features do best with equal mutations."""
    information = np.zeros(len(features.genes))
    for block in _blocks(features):
        information[block] = EVEN_INFORMATION / len(block)
    parent = normalised(features, search.parent, LARGEST_WEIGHT)
    return search._replace(parent=parent, information=np.diag(information))


def _blocks(features: FeatureSet) -> list[Longs]:
    """A softmax kind is mutated apart, since it changes the rest of a game and so adds noise."""
    blocks: dict[str, list[int]] = defaultdict(list)
    for index, gene in enumerate(features.genes):
        blocks[gene.kind if gene.kind in features.engine.softmax_kinds else ""].append(index)
    return list(map(np.array, blocks.values()))


def _pairs_of(blocks: list[Longs], pairs: int) -> list[Longs]:
    """Shares the pairs of mutants among the blocks, by their sizes."""
    sizes = np.cumsum(list(map(len, blocks)))
    return np.split(np.arange(pairs), np.rint(sizes[:-1] / sizes[-1] * pairs).astype(int))
