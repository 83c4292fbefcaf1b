"""One generation, from a checkpoint to the next."""

import logging
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from evaluator.players.champion import Champion
from evaluator.players.kinds.program import Program
from evaluator.players.roster import Contestant, Entrant, find_entrant, is_stored
from evaluator.players.strategy import Strategy
from evolver.arena.arena import Arena
from evolver.arena.batch_runner import Match
from evolver.arena.streams import Purpose, Series, derive
from evolver.coach.judge import Judge
from evolver.coach.methods.bubble import BubbleSort
from evolver.coach.methods.cma import Cma
from evolver.coach.methods.ga import Ga
from evolver.coach.methods.method import Method
from evolver.coach.methods.weights import adopted, diversity
from evolver.coach.settings import Campaign
from evolver.coach.storage.checkpoint import Checkpoint
from evolver.coach.storage.history import HistoryRow
from evolver.stats.elo import mean_score, score_interval
from evolver.stats.tallies import DuelTally, Sample
from fleetcore.errors import BadInputError, blaming

METHODS: dict[str, type[Method]] = {"ga": Ga, "cma": Cma, "seawars": BubbleSort}
DECIMALS = 4
DRAW_TEST_DEALS = 25
NEARLY_ALL = 0.8

log = logging.getLogger("fleetcoach")


def first_checkpoint(campaign: Campaign, beside: Path, overrides: Mapping[str, Any]) -> Checkpoint:
    rules, typed = campaign.game_rules(), set(_words_in(dict(overrides)))

    def entrant(name: str) -> Entrant:
        """A path typed on the command line starts from the working folder, if it is there."""
        elsewhere = name not in typed or (not is_stored(name, Path()) and is_stored(name, beside))
        return find_entrant(name, beside if elsewhere else Path())

    def players(key: str, names: tuple[str, ...]) -> list[Contestant]:
        with blaming(key):
            return [entrant(name).contestant(rules, campaign.mode) for name in names]

    teachers: list[Any] = players("belief", (campaign.belief,) if campaign.belief else ())
    method = METHODS[campaign.method](campaign, *(each.belief for each in teachers))
    founders = []
    for name, player in zip(
        campaign.start_from, players("start_from", campaign.start_from), strict=True
    ):
        founder = adopted(player, method.feature_set) if isinstance(player, Strategy) else None
        if founder is None or not any(founder.weights):
            raise BadInputError(f"start_from: {name} has no weight for any of these features.")
        founders.append(founder)
    method.reseed(derive(campaign.seed, Purpose.BREEDING))
    upcoming = method.first_generation(founders)
    (reference,) = players("reference", (str(campaign.reference),))
    return Checkpoint(
        campaign, upcoming, players("opponents.fixed", campaign.opponents.fixed), reference
    )


def _words_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _words_in(item)


class Coach:
    def __init__(self, state: Checkpoint, arena: Arena, bots: Sequence[Program]) -> None:
        campaign = state.campaign
        self.campaign, self.arena, self.bots = campaign, arena, bots
        self.method = METHODS[campaign.method](campaign, state.upcoming.population[0].belief)
        self._version = version("fleetcoach")

    def champion(self, state: Checkpoint) -> Champion | None:
        return self._as_champion(state.hall[-1], state.provenance) if state.hall else None

    def advance(self, state: Checkpoint) -> tuple[Checkpoint, Champion, HistoryRow]:
        """Judges a generation and breeds the next. Also returns its best, and its history."""
        began, games_before = time.perf_counter(), self.arena.games
        campaign, generation = self.campaign, state.generation
        self.arena.meter.begin(f"Generation {generation}")
        judge = Judge(campaign, self.arena, generation, self._veterans(state))
        ranking = self.method.rank(state.upcoming, judge)
        draw_share = judge.draw_share
        self.method.reseed(derive(campaign.seed, Purpose.BREEDING, generation))
        following = self.method.next_generation(state.upcoming, ranking)
        best = self.method.best(state.upcoming, ranking, following)
        strength = self._strength(best, state.reference, Purpose.PROGRESS, campaign.games.progress)
        provenance = self._provenance(generation, strength)
        if not state.hall or judge.takes_title(best, state.hall[-1]):
            state = replace(state, hall=self._inducted(state.hall, best), provenance=provenance)
        games = state.games + self.arena.games - games_before
        row = HistoryRow(
            generation=generation,
            best_fitness=round(float(ranking.fitness.max()), DECIMALS),
            mean_fitness=round(float(ranking.fitness.mean()), DECIMALS),
            strength=strength["mean"],
            strength_low=strength["low"],
            strength_high=strength["high"],
            champion_generation=state.provenance["generation"],
            champion_strength=state.provenance["strength"]["mean"],
            draw_share=round(draw_share, DECIMALS),
            diversity=round(diversity(state.upcoming.population), DECIMALS),
            features=len(best.feature_set.features),
            games=games,
            seconds=round(time.perf_counter() - began, 3),
        )
        state = replace(state, generation=generation + 1, upcoming=following, games=games)
        return state, self._as_champion(best, provenance), row

    def final_champion(self, state: Checkpoint) -> Champion:
        """The champion, measured once more on boards that nothing else has used."""
        games = self.campaign.games.strength
        self.arena.meter.begin("Measuring the champion on fresh boards", games)
        strength = self._strength(state.hall[-1], state.reference, Purpose.STRENGTH, games)
        totals = {"generations": state.generation, "games": state.games, "strength": strength}
        return self._as_champion(state.hall[-1], state.provenance | totals)

    def warn_of_draws(self, state: Checkpoint) -> None:
        """Judged by the champion, since mutants go on losing long after the best only draw."""
        if self.campaign.mode == "duel":
            series = Series(derive(self.campaign.seed, Purpose.PROGRESS), DRAW_TEST_DEALS)
            (played,) = self.arena.play([Match((state.hall[-1],) * 2, series)])
            tally = DuelTally().add(played.results)
            if tally.draws >= NEARLY_ALL * tally.games:
                share, why = tally.draws / tally.games, self.arena.referee.why_all_draws()
                log.warning(f"{share:.0%} of the champion's games against itself were draws. {why}")

    def _veterans(self, state: Checkpoint) -> list[Contestant]:
        """The champion, some of those before it, and the fixed opponents."""
        wanted = self.campaign.opponents.hall_of_fame
        key = derive(self.campaign.seed, Purpose.OPPONENTS, state.generation, 1)
        earlier = np.random.default_rng(key).permutation(max(len(state.hall) - 1, 0))
        famous = [*state.hall[-1:], *(state.hall[index] for index in earlier)]
        return [*famous[:wanted], *state.fixed_opponents, *self.bots]

    def _inducted(self, hall: list[Strategy], champion: Strategy) -> list[Strategy]:
        """A full hall drops every other member, so that it still reaches back to the start."""
        size = self.campaign.opponents.hall_size
        return [*(hall[::2] if len(hall) >= size else hall), champion][-size:]

    def _strength(
        self, player: Strategy, reference: Contestant, purpose: Purpose, games: int
    ) -> dict[str, Any]:
        duel = self.campaign.mode == "duel"
        series = Series(derive(self.campaign.seed, purpose), self.arena.deals_for(games))
        (played,) = self.arena.play([Match((player, reference) if duel else (player,), series)])
        figures: tuple[Any, ...]
        if duel:
            pairs = DuelTally().add(played.results).pairs
            # Champions are passed around, so they name no folder of this machine.
            what = f"score against {Path(str(self.campaign.reference)).name}"
            figures = (mean_score(pairs), *score_interval(pairs))
        else:
            sample = Sample().add(played.results["scores"][:, 0, 0])
            what, figures = self.arena.referee.score_name, (sample.mean, *sample.interval)
        mean, low, high = (round(figure, DECIMALS) for figure in figures)
        return {"of": what, "mean": mean, "low": low, "high": high, "games": played.results.size}

    def _provenance(self, generation: int, strength: dict[str, Any]) -> dict[str, Any]:
        return {
            "campaign": self.campaign.name,
            "method": self.campaign.method,
            "seed": self.campaign.seed,
            "generation": generation,
            "version": self._version,
            "strength": strength,
        }

    def _as_champion(self, strategy: Strategy, provenance: dict[str, Any]) -> Champion:
        return Champion(self.arena.rules, self.campaign.mode, strategy, provenance)
