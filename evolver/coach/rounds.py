"""Breeding a duel campaign's exploiters, and adding to the hall of fame after each round."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from evaluator.interface.series import Purpose, derive
from evaluator.players.genome import BuiltIn, Genome
from evaluator.players.wrappers import FixedStart
from evolver.arena.arena import Arena
from evolver.arena.cross_table import pair_counts
from evolver.coach.counters import CounterBreeder
from evolver.coach.hall import HallMember, inducted, sample_by_hardness
from evolver.coach.random_opponents import random_opponents
from evolver.coach.settings import Campaign
from evolver.coach.storage.checkpoint import Checkpoint
from evolver.stats.elo import mean_score

STARTS_KEPT = 6
NEW_HARDNESS = 0.6  # until it has been measured, an attack is assumed to have found a weakness


class Rounds:
    def __init__(self, campaign: Campaign, arena: Arena, template: BuiltIn) -> None:
        self._campaign, self._arena = campaign, arena
        wanted = round(campaign.exploiters.share * campaign.population)
        breeds = wanted and campaign.opponents.hall_of_fame and campaign.mode == "duel"
        self._breeder = CounterBreeder(campaign, wanted, template) if breeds else None

    def advance(self, state: Checkpoint, best: HallMember) -> Checkpoint:
        """Breeds the exploiters once. Generation 0 is a round by itself, to start the hall."""
        number, ends = state.generation, self.ends_round(state.generation)
        joining = [best] if ends else []
        if self._breeder and state.champion and number:
            exploiters = state.exploiters or self._breeder.founded([self._founder(state)], number)
            exploiters, exploiter = self._breeder.advance(
                exploiters, state.champion, self._arena, number
            )
            state = replace(state, exploiters=None if ends else exploiters)
            attacks = self._attacks(exploiter, best.player, number) if ends else []
            joining += [HallMember(each, number, hardness=NEW_HARDNESS) for each in attacks]
        hall, size = state.hall, self._campaign.opponents.hall_size
        for member in joining:
            hall = inducted(hall, member, size, self._scores(member, hall))
        return replace(state, hall=hall)

    def ends_round(self, generation: int) -> bool:
        return generation % self._campaign.opponents.round == 0

    def _founder(self, state: Checkpoint) -> Genome:
        """For variety, rounds start in turn from the champion, the hall and a random opponent."""
        assert state.champion
        key = derive(self._campaign.seed, Purpose.EXPLOITERS, state.generation)
        wanted = self._campaign.opponents
        turn = state.generation // wanted.round % (3 if wanted.strangers else 2)
        if turn == 1:
            return sample_by_hardness(state.hall, 1, key)[0].tables[0]
        if turn == 2:
            return random_opponents(self._campaign, state.champion, 1, key)[0].tables[0]
        return Random(key).choices(state.champion.tables, state.champion.shares)[0]

    def _attacks(self, exploiter: BuiltIn, target: BuiltIn, number: int) -> list[BuiltIn]:
        """The exploiter also joins with the openings that the target does worst against."""
        games, engine = self._campaign.exploiters.board_games, self._arena.engine
        if not (games and engine.has_fixed_starts):
            return [exploiter]
        key = derive(self._campaign.seed, Purpose.EXPLOITERS, number, 1)
        starts = engine.hardest_starts(self._arena.play, target, games, key, STARTS_KEPT)
        return [exploiter, FixedStart(exploiter, starts)]

    def _scores(self, new: HallMember, hall: Sequence[HallMember]) -> list[float]:
        if self._campaign.tables == 1 or not hall:
            return []
        key = derive(self._campaign.seed, Purpose.HALL, new.generation, int(new.rating is None))
        duels = ((new.player, old.player) for old in hall)
        return list(
            map(mean_score, pair_counts(self._arena, duels, self._campaign.games.pairing, key))
        )
