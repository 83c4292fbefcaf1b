"""The end of a round of generations, when the decisions are sampled and the features change.

The features that matter least are dropped, and new ones join at weight 0, where they cost nothing
until they prove useful.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import compress, islice

import numpy as np

from evaluator.interface.match import Match
from evaluator.interface.series import MAX_SEED, Series
from evaluator.players.feature_set import FeatureSet, Slot
from evaluator.players.genome import BuiltIn, Genome
from evaluator.scoring.records import MAX_FEATURES, WEIGHT_UNIT
from evolver.arena.arena import Arena
from evolver.arena.cross_table import margins
from evolver.coach.growth.naming import named
from evolver.coach.growth.sample import DecisionSample, Thinned, thinned
from evolver.coach.growth.selection import SearchState, pruned, simplified, with_novel_features
from evolver.coach.growth.variation import FeatureBreeder, identity
from evolver.coach.settings import FeatureSearch

CHECKED_SHARE = 0.006  # of a round's games, to check that pruning has done no harm
PROPOSALS = 2  # features bred for each free place, since many are idle or say nothing new
GAMES_PER_SAMPLED_GAME = 2000
SAMPLED_GAMES = (10, 60)  # the fewest and the most
FEWEST_DECISIONS, MOST_DECISIONS = 1500, 3000


@dataclass(frozen=True)
class RoundEnd:
    arena: Arena
    settings: FeatureSearch
    breeder: FeatureBreeder
    player: Callable[[Genome], BuiltIn]
    games: int  # that the round's mutants played
    rng: np.random.Generator

    def renewed(self, features: FeatureSet, search: SearchState) -> tuple[FeatureSet, SearchState]:
        settings, is_first = self.settings, not search.generations
        if not settings.rate:
            return features, self._measured(features, search)[0]
        places = math.ceil(settings.rate * settings.limit)
        room = min(PROPOSALS * places, MAX_FEATURES - len(features.slots))
        proposals = self._proposals(features.slots, room)
        wider = replace(features, slots=(*features.slots, *proposals))
        trial = search.after_trial(is_first).with_new(len(features.slots), len(proposals))
        trial, sample = self._measured(wider, trial)
        kept = trial.on_trial == 0
        if not is_first or kept.sum() > settings.limit:
            before = Genome.of(wider, trial.average)
            trial, kept = pruned(simplified(trial, sample, wider), sample, wider, settings)
            if not is_first and self._is_worse(Genome.of(wider, trial.average), before):
                return features, search  # the trial goes on, and the next round prunes afresh
        # The sample could never tell whether a feature of a kind that it lacks is idle.
        is_founding = np.arange(len(kept)) < len(features.slots)
        trial = trial._replace(on_trial=trial.on_trial * (sample.seen | is_founding))
        kept = with_novel_features(trial, kept, places + is_first * len(features.slots))
        return wider.with_genes(list(compress(wider.genes, kept))), trial.only(kept)

    def _measured(
        self, features: FeatureSet, search: SearchState
    ) -> tuple[SearchState, DecisionSample]:
        """Rescales the weights, and finds how much each of them changes the decisions."""
        sample = self._sample(Genome.of(features, search.parent))
        scale = np.where(features.logarithmic, 1, sample.scale_of(search.parent))
        search = search._replace(parent=search.parent * scale, average=search.average * scale)
        return search._replace(information=sample.information(search.parent)), sample

    def _is_worse(self, after: Genome, before: Genome) -> bool:
        """A feature may guard against a position that the sample never reached."""
        games, key = max(math.ceil(CHECKED_SHARE * self.games), 4), int(self.rng.integers(MAX_SEED))
        contest = self.player(after), self.player(before)
        return margins(self.arena, [contest], games, key)[0].behind

    def _proposals(self, slots: Sequence[Slot], count: int) -> list[Slot]:
        known, names = set(map(identity, slots)), {slot.name for slot in slots}
        proposals: list[Slot] = []
        for _ in range(5 * count):
            child = self.breeder.child(slots)
            if child and identity(child) not in known and len(proposals) < count:
                proposals.append(Slot(child.kind, named(child.feature, names)))
                known.add(identity(child))
                names.add(proposals[-1].name)
        return proposals

    def _sample(self, genome: Genome) -> DecisionSample:
        arena = self.arena
        games = int(np.clip(self.games // GAMES_PER_SAMPLED_GAME, *SAMPLED_GAMES))
        # A measure is computed only if it has a weight, so none is left at 0.
        player = self.player(genome.with_genes(each or 1 / WEIGHT_UNIT for each in genome.genes))
        key, weights = int(self.rng.integers(MAX_SEED)), np.array(genome.weights)

        def decisions_in(games: int) -> list[Thinned]:
            series, names = Series(key, arena.positions_for(games)), ("self",) * arena.seats
            (played,) = arena.play([Match((player,) * arena.seats, series, names)])
            decisions = arena.engine.decisions(player, played.logs[:: arena.seats])
            return [thinned(each, weights, self.rng) for each in islice(decisions, MOST_DECISIONS)]

        decisions, wanted = decisions_in(games), min(FEWEST_DECISIONS, self.games // 4)
        if len(decisions) < wanted:  # the games are short
            decisions = decisions_in(games * wanted // max(len(decisions), games))
        return DecisionSample(genome, decisions)
