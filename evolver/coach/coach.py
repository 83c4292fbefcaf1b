"""One generation, from a checkpoint to the next."""

import logging
import time
from collections.abc import Sequence
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from evaluator.players.champion import Champion
from evaluator.players.contestant import Contestant
from evaluator.players.strategy import Strategy
from evolver.arena.arena import Arena
from evolver.arena.match import Match
from evolver.arena.streams import Purpose, Series, derive
from evolver.coach.judge import Judge
from evolver.coach.methods.table import METHODS
from evolver.coach.methods.weights import diversity
from evolver.coach.opponents import choose_opponents, inducted
from evolver.coach.storage.checkpoint import Checkpoint
from evolver.coach.storage.history import HistoryRow
from evolver.stats.elo import mean_score, score_interval
from evolver.stats.tallies import DuelTally, Sample

DECIMALS = 4
DRAW_TEST_DEALS = 25
NEARLY_ALL = 0.8

log = logging.getLogger("fleetcoach")


class Coach:
    def __init__(self, state: Checkpoint, arena: Arena, bots: Sequence[Contestant]) -> None:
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
        population, others = state.upcoming.population, [*state.fixed_opponents, *self.bots]
        opponents = choose_opponents(campaign, generation, population, state.hall, others)
        judge = Judge(campaign, self.arena, generation, opponents)
        ranking = self.method.rank(state.upcoming, judge)
        draw_share = judge.draw_share
        self.method.reseed(derive(campaign.seed, Purpose.BREEDING, generation))
        following = self.method.next_generation(state.upcoming, ranking)
        best = self.method.best(state.upcoming, ranking, following)
        strength = self._strength(best, state.reference, Purpose.PROGRESS, campaign.games.progress)
        provenance = self._provenance(generation, strength)
        if not state.hall or judge.takes_title(best, state.hall[-1]):
            hall = inducted(state.hall, best, campaign.opponents.hall_size)
            state = replace(state, hall=hall, provenance=provenance)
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
            diversity=round(diversity(population), DECIMALS),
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
