"""Running one generation, which turns a checkpoint into the next."""

import logging
import time
from collections.abc import Sequence
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from evaluator.interface.contestant import Contestant
from evaluator.interface.match import Match
from evaluator.interface.series import Purpose, Series, derive
from evaluator.players.champion import StoredChampion
from evaluator.players.genome import BuiltIn
from evolver.arena.arena import Arena
from evolver.coach.fitness import FitnessEvaluator
from evolver.coach.hall import HallMember, remeasured, safest_mixture
from evolver.coach.method_table import method_for
from evolver.coach.methods.weights import diversity
from evolver.coach.opponents import choose_opponents, promotion_opponents
from evolver.coach.progress import DECIMALS, Figure, rating, strength
from evolver.coach.promotion import play_off, standing
from evolver.coach.rounds import Rounds
from evolver.coach.storage.checkpoint import Checkpoint
from evolver.coach.storage.history import HistoryRow
from evolver.stats.tallies import DuelTally

DRAW_TEST_POSITIONS = 25
NEARLY_ALL = 0.8

log = logging.getLogger("fleetcoach")


class Coach:
    def __init__(self, state: Checkpoint, arena: Arena, bots: Sequence[Contestant]) -> None:
        campaign = state.campaign
        self.campaign, self.arena, self.bots = campaign, arena, bots
        self.method = method_for(campaign, state.template)
        self.method.arena = arena
        self.rounds = Rounds(campaign, arena, state.template)
        self._version = version("fleetcoach")

    def champion(self, state: Checkpoint) -> StoredChampion | None:
        return self._as_champion(state.champion, state.provenance) if state.champion else None

    def advance(self, state: Checkpoint) -> tuple[Checkpoint, StoredChampion, HistoryRow]:
        """Evaluates a generation and breeds the next. Also returns its best player and its row."""
        began, games_before = time.perf_counter(), self.arena.games
        campaign, generation, current = self.campaign, state.generation, state.upcoming
        self.arena.meter.begin(f"Generation {generation}")
        evaluator = FitnessEvaluator(
            campaign, self.arena, generation, choose_opponents(state, self.bots)
        )
        ranking = self.method.rank(current, evaluator)
        self.method.reseed(derive(campaign.seed, Purpose.BREEDING, generation))
        following = self.method.next_generation(current, ranking)
        best = self.method.player(self.method.best(current, ranking, following))
        provenance = self._provenance(state, best)
        shown = Figure(*(provenance["strength"][key] for key in Figure._fields))
        state, rated = self._rated(state, best, shown)
        state = self._challenged(state, best, provenance)
        if campaign.mode == "duel":
            state = self.rounds.advance(state, HallMember(best, generation, rated.mean))
        if campaign.tables > 1 and self.rounds.ends_round(generation):
            mixture = safest_mixture(state.hall, campaign.tables)
            state = replace(state, champion=mixture, provenance=self._provenance(state, mixture))
        if state.provenance["generation"] == generation:
            state = replace(state, champion_rating=rated.mean)
        games = state.games + self.arena.games - games_before
        row = HistoryRow(
            generation=generation,
            best_fitness=round(float(ranking.fitness.max()), DECIMALS),
            mean_fitness=round(float(ranking.fitness.mean()), DECIMALS),
            strength=shown.mean,
            strength_low=shown.low,
            strength_high=shown.high,
            champion_generation=state.provenance["generation"],
            champion_strength=state.provenance["strength"]["mean"],
            draw_share=round(evaluator.draw_share, DECIMALS),
            diversity=round(diversity(current.population), DECIMALS),
            features=len(best.tables[0].feature_set.features),
            games=games,
            seconds=round(time.perf_counter() - began, 3),
            rating=rated.mean,
            rating_low=rated.low,
            rating_high=rated.high,
        )
        state = replace(state, generation=generation + 1, upcoming=following, games=games)
        return state, self._as_champion(best, provenance), row

    def final_champion(self, state: Checkpoint) -> StoredChampion:
        """Returns the winner of the play-off, measured on games that nothing else has used."""
        assert state.champion
        winner, generation = state.champion, state.provenance["generation"]
        if self.campaign.mode == "duel":
            self.arena.meter.begin("The play-off")
            winner, generation = play_off(self._promotion_evaluator(state), state)
        games = self.campaign.games.strength
        self.arena.meter.begin("Measuring the champion on fresh boards", games)
        measured = self._strength(winner, state.reference, Purpose.STRENGTH, games)
        totals = {"generations": state.generation, "games": state.games}
        return self._as_champion(
            winner, state.provenance | {"generation": generation, "strength": measured} | totals
        )

    def warn_of_draws(self, state: Checkpoint) -> None:
        """This tests the champion, since mutants go on losing long after the best only draw."""
        if self.campaign.mode == "duel" and state.champion:
            series = Series(derive(self.campaign.seed, Purpose.PROGRESS), DRAW_TEST_POSITIONS)
            (played,) = self.arena.play([Match((state.champion,) * 2, series)])
            tally = DuelTally().add(played.results)
            if tally.draws >= NEARLY_ALL * tally.games:
                share, why = tally.draws / tally.games, self.arena.engine.why_all_draws()
                log.warning(f"{share:.0%} of the champion's games against itself were draws. {why}")

    def _promotion_evaluator(self, state: Checkpoint) -> FitnessEvaluator:
        return FitnessEvaluator(
            self.campaign, self.arena, state.generation, promotion_opponents(state, self.bots)
        )

    def _challenged(
        self, state: Checkpoint, best: BuiltIn, provenance: dict[str, Any]
    ) -> Checkpoint:
        """Promotion is decided on fresh games, because the best of a noisy ranking is overrated.

        Where the champion is to be a mixture, the games only measure how hard the hall is.
        """
        if not state.champion:
            return replace(state, champion=best, provenance=provenance)
        campaign, evaluator = self.campaign, self._promotion_evaluator(state)
        players = [best] if campaign.tables > 1 else [best, state.champion]
        fitnesses = evaluator.fitnesses(
            players, evaluator.opponents, campaign.games.title, Purpose.PROMOTION
        )
        if campaign.opponents.hall_of_fame:
            state = replace(state, hall=remeasured(state.hall, fitnesses[0].tolist()))
        standings = standing(fitnesses, campaign)
        new, old = (len(each.tables[0].genes) for each in (players[0], players[-1]))
        is_promoted = (standings[0], -new) > (standings[-1], -old)  # a tie goes to the simpler
        return replace(state, champion=best, provenance=provenance) if is_promoted else state

    def _rated(self, state: Checkpoint, best: BuiltIn, shown: Figure) -> tuple[Checkpoint, Figure]:
        """Also notes a gain: a rating whose whole interval is above that of the last gain."""
        campaign, gain = self.campaign, state.gain
        if campaign.mode == "duel":
            key = derive(campaign.seed, Purpose.RATING, state.generation)
            rated = rating(self.arena, best, _rated_past(state), key, campaign.games.progress)
        else:
            gain = gain._replace(origin=gain.origin or shown.mean)
            sign = -1 if self.arena.engine.low_score_is_good else 1
            low, mean, high = sorted(
                round(sign * (each - gain.origin), DECIMALS) + 0.0 for each in shown
            )
            rated = Figure(mean, low, high)
        if rated.low > gain.rating:
            gain = gain._replace(generation=state.generation, rating=rated.mean)
        return replace(state, gain=gain), rated

    def _strength(
        self, player: BuiltIn, reference: Contestant, purpose: Purpose, games: int
    ) -> dict[str, Any]:
        figure = strength(self.arena, player, reference, derive(self.campaign.seed, purpose), games)
        what = self.arena.engine.score_name
        if self.campaign.mode == "duel":
            # Champions are passed around, so they name no folder of this machine.
            what = f"score against {Path(self.campaign.reference_name).name}"
        return {
            "of": what + (", over its family" if self.campaign.family else ""),
            **figure._asdict(),
            "games": self.arena.seats * self.arena.positions_for(games),
        }

    def _provenance(self, state: Checkpoint, player: BuiltIn) -> dict[str, Any]:
        games, family = self.campaign.games.progress, self.campaign.family
        return {
            "campaign": self.campaign.name,
            "method": self.campaign.method,
            "seed": self.campaign.seed,
            "generation": state.generation,
            "version": self._version,
            **({"family": family} if family else {}),
            "strength": self._strength(player, state.reference, Purpose.PROGRESS, games),
        }

    def _as_champion(self, player: BuiltIn, provenance: dict[str, Any]) -> StoredChampion:
        return StoredChampion(self.arena.rules, self.campaign.mode, player, provenance)


def _rated_past(state: Checkpoint) -> list[HallMember]:
    """An older checkpoint's hall may hold no rated player, and the champion then stands in."""
    rated = [member for member in state.hall if member.rating is not None]
    if rated or not state.champion:
        return rated
    return [HallMember(state.champion, state.provenance["generation"], state.champion_rating)]
