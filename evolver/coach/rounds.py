"""The exploiters of a duel campaign, and who joins the hall at the end of each round."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from evaluator.interface.match import Match
from evaluator.interface.series import Purpose, Series, derive
from evaluator.players.genome import Strategy
from evolver.arena.arena import Arena
from evolver.coach.counters import CounterBreeder
from evolver.coach.hall import Member, hard_ones, inducted
from evolver.coach.random_opponents import strangers
from evolver.coach.settings import Campaign
from evolver.coach.storage.checkpoint import Checkpoint
from evolver.stats.tallies import points
from fleetgames.battleship.belief.settings import BeliefSettings
from fleetgames.battleship.classic.worst_boards import hiding_on, worst_boards

BOARDS_KEPT = 6
NEW_HARDNESS = 0.6  # until it has been measured, an exploiter is taken to have found something


class Rounds:
    def __init__(self, campaign: Campaign, arena: Arena, belief: BeliefSettings) -> None:
        self._campaign, self._arena = campaign, arena
        wanted = round(campaign.exploiters.share * campaign.population)
        breeds = wanted and campaign.opponents.hall_of_fame and campaign.mode == "duel"
        self._breeder = CounterBreeder(campaign, wanted, belief) if breeds else None

    def advance(self, state: Checkpoint, best: Member) -> Checkpoint:
        """Breeds the exploiters once. Generation 0 is a round by itself, to start the hall."""
        number, ends = state.generation, self.ends_round(state.generation)
        joining = [best] if ends else []
        if self._breeder and state.champion and number:
            exploiters = state.exploiters or self._breeder.founded([self._founder(state)], number)
            exploiters, exploiter = self._breeder.advance(
                exploiters, state.champion, self._arena, number
            )
            state = replace(state, exploiters=None if ends else exploiters)
            attacks = [exploiter, *self._hiders(exploiter, best.strategy, number)] if ends else []
            joining += [Member(each, number, hardness=NEW_HARDNESS) for each in attacks]
        hall = state.hall
        for member in joining:
            hall = inducted(
                hall, member, self._campaign.opponents.hall_size, self._scores(member, hall)
            )
        return replace(state, hall=hall)

    def ends_round(self, generation: int) -> bool:
        return generation % self._campaign.opponents.round == 0

    def _founder(self, state: Checkpoint) -> Strategy:
        """In turn the champion, a hard member of the hall and any stranger, for variety."""
        assert state.champion
        key = derive(self._campaign.seed, Purpose.EXPLOITERS, state.generation)
        wanted = self._campaign.opponents
        turn = state.generation // wanted.round % (3 if wanted.strangers else 2)
        if turn == 1:
            return hard_ones(state.hall, 1, key)[0]
        if turn == 2:
            return strangers(self._campaign, state.champion, 1, key)[0]
        return Random(key).choices(state.champion.tables, state.champion.shares)[0]

    def _hiders(self, seeker: Strategy, target: Strategy, number: int) -> list[Strategy]:
        games, rules = self._campaign.exploiters.board_games, self._arena.rules
        if not games or "fleets" not in target.feature_set.agent.knows:
            return []
        key = derive(self._campaign.seed, Purpose.EXPLOITERS, number, 1)
        return [
            hiding_on(worst_boards(self._arena, target, games, key)[:BOARDS_KEPT], seeker, rules)
        ]

    def _scores(self, new: Member, hall: Sequence[Member]) -> list[float]:
        if self._campaign.tables == 1 or not hall:
            return []
        key = derive(self._campaign.seed, Purpose.HALL, new.generation, int(new.rating is None))
        deals = self._arena.deals_for(self._campaign.games.pairing)
        matches = [
            Match((new.strategy, old.strategy), Series(key, deals, n * deals))
            for n, old in enumerate(hall)
        ]
        return [float(points(played.results).mean()) for played in self._arena.play(matches)]
