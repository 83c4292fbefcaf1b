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
from evolver.coach.budget import ROUND, allowance, strength_games
from evolver.coach.exploiters import Exploiters
from evolver.coach.fitness import FitnessEvaluator
from evolver.coach.hall import HallMember, remeasured, trimmed
from evolver.coach.method_table import method_for
from evolver.coach.methods.weights import diversity
from evolver.coach.opponents import choose_opponents, promotion_opponents
from evolver.coach.progress import DECIMALS, Figure, rating, strength
from evolver.coach.promotion import CLEAR_GAIN, CLEAR_LOSS, lead_of
from evolver.coach.storage.checkpoint import Checkpoint
from evolver.coach.storage.folder import Outcome
from evolver.coach.storage.history import HistoryRow
from evolver.coach.storage.population import cohort_of
from evolver.stats.tallies import DuelTally
from fleetcore.compiler.records import Doubles

DRAW_TEST_POSITIONS = 25
NEARLY_ALL = 0.8

log = logging.getLogger("fleetcoach")


class Coach:
    def __init__(self, state: Checkpoint, arena: Arena, bots: Sequence[Contestant]) -> None:
        campaign = state.campaign
        self.campaign, self.arena, self.bots = campaign, arena, bots
        self.method = method_for(campaign, state.template)
        self.method.arena = arena
        is_attacked = campaign.mode == "duel" and campaign.opponents.hall_of_fame
        self._exploiters = Exploiters(campaign, arena, state.template) if is_attacked else None
        self._version = version("fleetcoach")

    def champion(self, state: Checkpoint) -> StoredChampion | None:
        return self._as_champion(state.champion, state.provenance) if state.champion else None

    def advance(self, state: Checkpoint) -> tuple[Checkpoint, Outcome]:
        """Evaluates a generation and breeds the next."""
        began, games_before = time.perf_counter(), self.arena.games
        campaign, generation, current = self.campaign, state.generation, state.upcoming
        games = allowance(campaign, state.games)
        each = campaign.games.fitness or round(games.fitness * self.method.effort(current))
        self.arena.meter.begin(f"Generation {generation}", each * len(current.population))
        opponents = choose_opponents(state, self.bots)
        evaluator = FitnessEvaluator(campaign, self.arena, generation, opponents, each)
        ranking = self.method.rank(current, evaluator)
        self.arena.meter.begin(f"Breeding from generation {generation}, and testing its best")
        self.method.reseed(derive(campaign.seed, Purpose.BREEDING, generation))
        following = self.method.next_generation(current, ranking)
        best = self.method.player(self.method.best(current, ranking, following))
        provenance = self._provenance(state, best, games.progress)
        shown = Figure(*(provenance["strength"][key] for key in Figure._fields))
        state, rated = self._rated(state, best, shown, games.progress)
        state, attacks = replace(state, latest=best), list[BuiltIn]()
        if self._exploiters and generation:
            state, attacks = self._exploiters.advance(state, best, games)
        if generation % ROUND == 0:
            joining = [HallMember(best, generation, rated.mean)] * (campaign.mode == "duel")
            joining += [HallMember(each, generation) for each in attacks]
            state = self._challenged(replace(state, hall=state.hall + joining), best, provenance)
        if state.provenance["generation"] == generation:
            state = replace(state, champion_rating=rated.mean)
        attack = self._attack_score(state, best, attacks, games.progress)
        played = state.games + self.arena.games - games_before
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
            games=played,
            seconds=round(time.perf_counter() - began, 3),
            rating=rated.mean,
            rating_low=rated.low,
            rating_high=rated.high,
            attack=attack,
        )
        state = replace(state, generation=generation + 1, upcoming=following, games=played)
        cohort = cohort_of(generation, current, ranking)
        return state, Outcome(self._as_champion(best, provenance), cohort, row)

    def final_champion(self, state: Checkpoint) -> StoredChampion:
        """Returns the last generation's best, unless it is clearly worse than the champion.

        It has learned from the most games, and a small gain is hard to prove.
        """
        assert state.champion
        winner, generation = state.champion, state.provenance["generation"]
        self.arena.meter.begin("The play-off")
        if (
            state.latest
            and lead_of(*self._trial(state, state.latest, Purpose.PLAYOFF)) > CLEAR_LOSS
        ):
            winner, generation = state.latest, state.generation - 1
        games = strength_games(self.campaign)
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

    def _trial(self, state: Checkpoint, challenger: BuiltIn, purpose: Purpose) -> Doubles:
        """The challenger and the champion meet the same opponents, on fresh positions."""
        assert state.champion
        games, opponents = (
            allowance(self.campaign, state.games).promotion,
            promotion_opponents(state, self.bots),
        )
        evaluator = FitnessEvaluator(self.campaign, self.arena, state.generation, opponents, games)
        return evaluator.fitnesses([challenger, state.champion], purpose)

    def _challenged(
        self, state: Checkpoint, best: BuiltIn, provenance: dict[str, Any]
    ) -> Checkpoint:
        """The champion changes only for a clear gain. The same games show how hard the hall is."""
        if not state.champion:
            return replace(state, champion=best, provenance=provenance)
        challenger, champion = self._trial(state, best, Purpose.PROMOTION)
        hall = state.hall
        if self.campaign.opponents.hall_of_fame:
            hall = remeasured(hall, challenger.mean(axis=1).tolist(), state.generation)
        state = replace(state, hall=trimmed(hall))
        is_promoted = lead_of(challenger, champion) > CLEAR_GAIN
        return replace(state, champion=best, provenance=provenance) if is_promoted else state

    def _attack_score(
        self, state: Checkpoint, best: BuiltIn, newest: list[BuiltIn], games: int
    ) -> float | None:
        """Returns the score of the hardest attack so far, on games that did not choose it."""
        known = sorted((m for m in state.hall if m.rating is None), key=lambda m: -m.hardness)
        if not (attacks := [member.player for member in known] + newest):
            return None
        key = derive(self.campaign.seed, Purpose.HALL, state.generation)
        return strength(self.arena, attacks[0], best, key, games).mean

    def _rated(
        self, state: Checkpoint, best: BuiltIn, shown: Figure, games: int
    ) -> tuple[Checkpoint, Figure]:
        """Also notes a gain: a rating whose whole interval is above that of the last gain."""
        campaign, gain = self.campaign, state.gain
        if campaign.mode == "duel":
            key = derive(campaign.seed, Purpose.RATING, state.generation)
            rated = rating(self.arena, best, _rated_past(state), key, games)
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

    def _provenance(self, state: Checkpoint, player: BuiltIn, games: int) -> dict[str, Any]:
        family = self.campaign.family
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
