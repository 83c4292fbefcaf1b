"""An evolution strategy whose features are grown, recombined and pruned along with their weights.

Every member of a generation is a mutant of one parent, and they come in mirrored pairs. The next
parent recombines them by their fitness. After each round of generations the features that matter
least are dropped, and new ones join at weight 0, where they cost nothing until they prove useful.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress, cycle, islice

import numpy as np

from evaluator.interface.extras import Scored
from evaluator.interface.match import Match
from evaluator.interface.series import MAX_SEED, Series
from evaluator.players.feature_set import FeatureSet, Slot
from evaluator.players.genome import BuiltIn, Genome
from evaluator.scoring.parameters import PARAMETERS, Parameter
from evaluator.scoring.records import MAX_FEATURES, WEIGHT_UNIT
from evolver.arena.cross_table import margins
from evolver.coach.fitness import FitnessEvaluator, Ranking
from evolver.coach.growth.naming import named
from evolver.coach.growth.sample import DecisionSample
from evolver.coach.growth.selection import (
    SearchState,
    pruned,
    refitted,
    simplified,
    with_novel_features,
)
from evolver.coach.growth.variation import FeatureBreeder, identity
from evolver.coach.methods.method import Generation, Method
from evolver.coach.methods.weights import adopted
from evolver.coach.settings import Campaign
from fleetcore.compiler.records import Doubles, Longs

ROUND = 5  # generations
STEP = 2  # a mutation changes scores by about this many times `ga.mutation_sigma`
LEARNING_RATE = 2.5
SLOWING = 100  # the learning rate is divided by sqrt(1 + generations / this)
CHECKED_SHARE = 0.03  # of a generation's games, to check that pruning has done no harm
LARGEST_WEIGHT = 100
PROPOSALS = 2  # features bred for each free place, since many are idle or say nothing new
GAMES_PER_SAMPLED_GAME = 2000
SAMPLED_GAMES = (10, 60)  # the fewest and the most
FEWEST_DECISIONS, MOST_DECISIONS = 1500, 3000
AVERAGED_SHARE = 0.15  # the best player is an average over about this share of the generations


class Growth(Method):
    def __init__(self, campaign: Campaign, template: BuiltIn | None = None) -> None:
        super().__init__(campaign, template)
        self._breeder = FeatureBreeder(self.feature_set, self.rng)
        self._kinds = [slot.kind for slot in self.feature_set.slots]

    def adopted(self, founder: Genome) -> Genome:
        """A founder keeps its own features, beside the campaign's."""
        kinds = (*self._kinds, PARAMETERS)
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
        return Generation(
            list(islice(cycle(founders), self.campaign.population)) or self.random_genomes()
        )

    def rank(self, generation: Generation, evaluator: FitnessEvaluator) -> Ranking:
        """Every mutant counts towards the next parent, so all play equally many games."""
        return evaluator.rank(list(map(self.player, generation.population)), rounds=1)

    def next_generation(self, generation: Generation, ranking: Ranking) -> Generation:
        rng, features = (
            np.random.default_rng(self.rng.getrandbits(64)),
            generation.population[0].feature_set,
        )
        if "parent" in generation.memory:
            search = self._recombined(generation, ranking)
        else:
            features, search = _from_leaders(generation, ranking)
        if search.generations % ROUND == 0:
            features, search = self._next_round(features, search, rng)
        return Generation(self._mutants(features, search, rng), search._asdict())

    def best(self, generation: Generation, ranking: Ranking, following: Generation) -> Genome:
        """Returns the running average, without the features that are still on trial."""
        if "parent" not in generation.memory:
            return super().best(generation, ranking, following)
        search, features = SearchState(**following.memory), following.population[0].feature_set
        kept = search.on_trial == 0
        genes = self._bounded(features, refitted(search.average, search.information, kept))[kept]
        return Genome.of(features.with_genes(list(compress(features.genes, kept))), genes)

    def _bounded(self, features: FeatureSet, genes: Doubles) -> Doubles:
        limit = np.where(features.logarithmic, self.campaign.placement_limit, LARGEST_WEIGHT)
        return genes.clip(-limit, limit)

    def _mutants(
        self, features: FeatureSet, search: SearchState, rng: np.random.Generator
    ) -> list[Genome]:
        """Each direction is scaled so that a mutation changes the decisions about equally."""
        blocks, pairs = _blocks(features), -(-self.campaign.population // 2)
        steps = np.zeros((pairs, len(search.parent)))
        size = STEP * self.campaign.ga.mutation_sigma
        for rows, block in zip(_pairs_of(blocks, pairs), blocks, strict=True):
            noise = rng.standard_normal((len(rows), len(block))) * (size / math.sqrt(len(block)))
            root = np.linalg.cholesky(search.information[np.ix_(block, block)])
            steps[np.ix_(rows, block)] = np.linalg.solve(root.T, noise.T).T
        mutants = (search.parent + sign * step for step in steps for sign in (1, -1))
        return [Genome.of(features, each) for each in islice(mutants, self.campaign.population)]

    def _recombined(self, generation: Generation, ranking: Ranking) -> SearchState:
        """The parent moves towards the fitter mutant of each pair, by how much fitter it is."""
        search, features = SearchState(**generation.memory), generation.population[0].feature_set
        genes, end = (
            np.array([each.genes for each in generation.population]),
            len(ranking.order) // 2 * 2,
        )
        steps = (genes[:end:2] - genes[1::2]) / 2
        gains = ranking.fitness[:end:2] - ranking.fitness[1::2]
        parent = search.parent.copy()
        rate = LEARNING_RATE / math.sqrt(1 + search.generations / SLOWING)
        for block in _blocks(features):
            rows = steps[:, block].any(axis=1)
            # Signed ranks keep one disastrous mutant from outweighing all the rest.
            pulls = np.sign(gains[rows]) * (
                1 + np.abs(gains[rows]).argsort(kind="stable").argsort()
            )
            if pulls.any():
                step = pulls @ steps[np.ix_(rows, block)] / math.sqrt(len(pulls) * (pulls @ pulls))
                parent[block] += rate * step
        parent, generations = self._bounded(features, parent), search.generations + 1
        average = search.average + (parent - search.average) / max(
            AVERAGED_SHARE * float(generations), 1
        )
        return search._replace(parent=parent, average=average, generations=generations)

    def _next_round(
        self, features: FeatureSet, search: SearchState, rng: np.random.Generator
    ) -> tuple[FeatureSet, SearchState]:
        settings, is_first = self.campaign.feature_search, not search.generations
        places = math.ceil(settings.rate * settings.limit)
        room = min(PROPOSALS * places, MAX_FEATURES - len(features.slots))
        proposals = self._proposals(features.slots, room)
        wider = replace(features, slots=(*features.slots, *proposals))
        trial = search.after_trial(is_first).with_new(len(features.slots), len(proposals))
        sample = self._sample(Genome.of(wider, trial.parent), rng)
        scale = np.where(wider.logarithmic, 1, sample.scale_of(trial.parent))
        trial = trial._replace(parent=trial.parent * scale, average=trial.average * scale)
        trial = trial._replace(information=sample.information(trial.parent))
        kept = trial.on_trial == 0
        if not is_first or kept.sum() > settings.limit:
            before = Genome.of(wider, trial.average)
            trial, kept = pruned(simplified(trial, sample, wider), sample, wider, settings)
            if not is_first and self._is_worse(Genome.of(wider, trial.average), before, rng):
                return features, search  # the trial goes on, and the next round prunes afresh
        kept = with_novel_features(trial, kept, places + is_first * len(features.slots))
        return wider.with_genes(list(compress(wider.genes, kept))), trial.only(kept)

    def _is_worse(self, after: Genome, before: Genome, rng: np.random.Generator) -> bool:
        """A feature may guard against a position that the sample never reached."""
        assert self.arena
        games = math.ceil(CHECKED_SHARE * self.campaign.population * self.campaign.games.fitness)
        contest = self.player(after), self.player(before)
        return margins(self.arena, [contest], max(games, 4), int(rng.integers(MAX_SEED)))[0].behind

    def _proposals(self, slots: Sequence[Slot], count: int) -> list[Slot]:
        known, names = set(map(identity, slots)), {slot.name for slot in slots}
        proposals: list[Slot] = []
        for _ in range(5 * count):
            child = self._breeder.child(slots, self._kinds)
            if child and identity(child) not in known and len(proposals) < count:
                proposals.append(Slot(child.kind, named(child.feature, names)))
                known.add(identity(child))
                names.add(proposals[-1].name)
        return proposals

    def _sample(self, genome: Genome, rng: np.random.Generator) -> DecisionSample:
        arena, campaign = self.arena, self.campaign
        assert arena
        played_in_round = ROUND * campaign.population * campaign.games.fitness
        games = int(np.clip(played_in_round // GAMES_PER_SAMPLED_GAME, *SAMPLED_GAMES))
        # A measure is computed only if it has a weight, so none is left at 0.
        player = self.player(genome.with_genes(each or 1 / WEIGHT_UNIT for each in genome.genes))
        key = int(rng.integers(MAX_SEED))

        def decisions_in(games: int) -> list[Scored]:
            series, names = Series(key, arena.positions_for(games)), ("self",) * arena.seats
            (played,) = arena.play([Match((player,) * arena.seats, series, names)])
            decisions = arena.engine.decisions(player, played.logs[:: arena.seats])
            return list(islice(decisions, MOST_DECISIONS))

        decisions, wanted = decisions_in(games), min(FEWEST_DECISIONS, played_in_round // 4)
        if len(decisions) < wanted:  # the games are short
            decisions = decisions_in(games * wanted // max(len(decisions), games))
        return DecisionSample(genome, decisions, rng)


def _from_leaders(generation: Generation, ranking: Ranking) -> tuple[FeatureSet, SearchState]:
    """The first parent is the mean of the best quarter, on the features of the very best."""
    leaders = [generation.population[at] for at in ranking.order[: len(ranking.order) // 4 + 1]]
    features = leaders[0].feature_set
    parent = np.mean([adopted(each, features).genes for each in leaders], axis=0)
    on_trial = (parent == 0) & (np.arange(len(parent)) < len(features.slots)) & parent.any()
    return features, SearchState(parent, parent, np.eye(len(parent)), on_trial * 1.0, np.zeros(()))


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
