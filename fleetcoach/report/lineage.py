"""What the kept population shows: fitness, ancestry, and which operators and features paid."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

from evaluator.players.feature_set import Slot
from evaluator.players.genome import Genome
from evaluator.players.members import Member
from evolver.coach.storage.population import kept_cohorts

ANCESTRY_GENERATIONS = 8


class PlayerOperator(NamedTuple):
    name: str
    made: int
    beaten: float  # the share of its own generation that such a player beat, on average
    parents: float  # the share of them that had children


class FeatureOperator(NamedTuple):
    name: str
    tried: int
    kept: int  # by the champion


class Discovery(NamedTuple):
    generation: int
    slot: Slot
    made_by: str


class Lineage:
    """It reads each generation once, so that a live report can follow a long campaign."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._unread = folder, 0
        self.generations: dict[int, list[Member]] = {}
        self._beaten: dict[str, list[float]] = defaultdict(list)
        self._parents: set[int] = set()
        # Each trial of a new feature, by its kind and expression: its generation and operator.
        self._trials: dict[tuple[str, str], list[tuple[int, str]]] = defaultdict(list)

    def read_until(self, last: int) -> "Lineage":
        for cohort in kept_cohorts(self._folder, range(self._unread, last + 1)):
            number = cohort.members[0].generation
            self.generations[number] = cohort.members
            fitness = np.array([member.fitness for member in cohort.members])
            beaten = 0.5 + np.sign(fitness[:, None] - fitness).sum(axis=1) / max(
                2 * len(fitness) - 2, 1
            )
            for member, share in zip(cohort.members, beaten.tolist(), strict=True):
                self._parents.update(member.parents)
                if member.parents:
                    self._beaten[member.made_by].append(share)
            for kind, name, expression, *_ in cohort.feature_sets[0]:
                if name in cohort.grown:
                    self._trials[kind, expression].append((number, cohort.grown[name]))
        self._unread = max(self._unread, last + 1)
        return self

    def recent(self, last: int) -> list[Member]:
        """Returns the members of the few generations up to this one."""
        numbers = range(last - ANCESTRY_GENERATIONS + 1, last + 1)
        return [member for number in numbers for member in self.generations.get(number, ())]

    def ancestry(self, generation: int) -> dict[int, Member]:
        """Returns the fittest member of a generation and all its ancestors, by their ids."""
        by_id = {member.id: member for each in self.generations.values() for member in each}
        found: dict[int, Member] = {}
        waiting = self.generations.get(generation, [])[:1]
        while waiting:
            if (member := waiting.pop()).id not in found:
                found[member.id] = member
                waiting += [by_id[each] for each in member.parents if each in by_id]
        return found

    def player_operators(self) -> list[PlayerOperator]:
        """The last generation has had no chance of children, so it is left out of that share."""
        older = [m for each in list(self.generations.values())[:-1] for m in each]
        made = Counter(member.made_by for member in older)
        bred = Counter(member.made_by for member in older if member.id in self._parents)
        rows = [
            PlayerOperator(
                name, len(shares), float(np.mean(shares)), bred[name] / (made[name] or 1)
            )
            for name, shares in self._beaten.items()
        ]
        return sorted(rows, key=lambda row: -row.beaten)

    def discoveries(self, champion: Genome, crowned: int) -> list[Discovery]:
        """Returns the champion's grown features, each from its latest trial, the earliest first."""
        found = []
        for slot in champion.feature_set.slots:
            trials = self._trials.get((slot.kind, slot.feature.expression), ())
            # A generation's best may already use a feature that the next generation introduces.
            if earlier := [each for each in trials if each[0] <= crowned + 1]:
                found.append(Discovery(earlier[-1][0], slot, earlier[-1][1]))
        return sorted(found, key=lambda each: each.generation)

    def feature_operators(self, discoveries: list[Discovery]) -> list[FeatureOperator]:
        tried = Counter(name for each in self._trials.values() for _, name in each)
        kept = Counter(each.made_by for each in discoveries)
        rows = [FeatureOperator(name, count, kept[name]) for name, count in tried.items()]
        return sorted(rows, key=lambda row: -row.kept / row.tried)
