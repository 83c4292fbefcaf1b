"""A campaign's fitness function, for an optimiser of the user's own."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from evaluator.players import champion as files
from evaluator.players.genome import BuiltIn
from evolver.analysis.conditions import check_series
from evolver.arena.arena import checked_workers
from evolver.coach.arenas import new_arena
from evolver.coach.fitness import FitnessEvaluator
from evolver.coach.founding import first_checkpoint
from evolver.coach.methods.ga import Ga
from evolver.coach.settings import CampaignSource, campaign_from
from fleetcoach.api.champions import Champion
from fleetcoach.api.settings import run_of
from fleetcore.compiler.records import Doubles
from fleetcore.errors import BadInputError

USUAL_GAMES = 24
LARGEST = 1e100  # so that a square is finite


class Problem:
    """A campaign's weights as a vector, and its fitness as a function.

    `size` is the vector's length, and `names` has the kind and feature of each entry. A duel is
    against the campaign's `opponents.fixed`, or with none, its `reference`.
    """

    def __init__(
        self,
        campaign: CampaignSource,
        *,
        overrides: Mapping[str, Any] | None = None,
        workers: int | None = None,
    ) -> None:
        self._workers = checked_workers(workers)
        run = run_of(campaign, None, overrides, resume=False, workers=workers, cluster=None)
        self._campaign, beside = campaign_from(run.source, run.overrides)
        first = first_checkpoint(self._campaign, beside, run.overrides, run.given)
        self._opponents = [*first.fixed_opponents, *run.bots(self._campaign)] or [first.reference]
        self._founder, self._template = first.upcoming.population[0], first.template
        genes = self._method.feature_set.genes
        self._free = np.flatnonzero(self._method.evolving)
        self.names = [(genes[at].kind, genes[at].name) for at in self._free.tolist()]
        self.size = len(self.names)

    @cached_property
    def _method(self) -> Ga:
        return Ga(self._campaign, self._template)

    def __getstate__(self) -> dict[str, Any]:
        """It can be pickled, so that a pool of processes can share the evaluations."""
        return {name: value for name, value in vars(self).items() if name != "_method"}

    def evaluate(self, matrix: ArrayLike, seed: int = 0) -> Any:
        """A fitness for each row, where higher is better. A lone vector gives one number.

        All rows meet the same `games.fitness` games, which the seed decides. Change it from one
        generation to the next, or the optimiser will fit those boards.
        """
        check_series(1, seed)
        rows, campaign = self._checked(matrix, 1, 2), self._campaign
        if rows.ndim == 1:
            return float(self.evaluate([rows], seed)[0])
        players = list(map(self._player, rows))
        if not players:
            return np.empty(0)
        with new_arena(campaign, self._workers) as arena:
            games = campaign.games.fitness or USUAL_GAMES
            evaluator = FitnessEvaluator(campaign, arena, int(seed), self._opponents, games)
            return evaluator.rank(players).fitness

    def champion(self, vector: ArrayLike) -> Champion:
        """The player that a vector stands for."""
        campaign, player = self._campaign, self._player(self._checked(vector, 1))
        provenance = {"campaign": campaign.name, "method": "outside"}
        stored = files.StoredChampion(campaign.game_rules(), campaign.mode, player, provenance)
        return Champion(stored, campaign.name)

    def _player(self, vector: Doubles) -> BuiltIn:
        weights = self._founder.vector
        weights[self._free] = vector
        return self._method.player(self._method.genome(weights))

    def _checked(self, given: ArrayLike, *dimensions: int) -> Doubles:
        wanted = f"{'rows' if 2 in dimensions else 'a vector'} of {self.size} finite numbers"
        try:
            array = np.asarray(given, float)
        except (TypeError, ValueError):
            raise BadInputError(f"expected {wanted}.") from None
        if array.ndim not in dimensions or array.shape[-1] != self.size:
            raise BadInputError(f"expected {wanted}, not the shape {array.shape}.")
        if not (np.abs(array) < LARGEST).all():
            raise BadInputError(f"expected {wanted}, but some are NaN or above {LARGEST:g}.")
        return array
