"""The fast driver: one worker's referee and two seats, played by a game's batch kernel."""

import time
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any

import numpy as np

from evaluator.interface.match import GameResult, Match, Played, named_seats
from evaluator.interface.series import Series
from fleetcore.compiler.jit import unchecked
from fleetcore.compiler.records import Ints, Seeds, boxed
from fleetcore.messages import Message
from fleetgames.battleship.dealing import deal_games
from fleetgames.battleship.games import engine_of
from fleetgames.battleship.playing.knowledge import belief_of, with_belief
from fleetgames.battleship.referee import Referee, Wire

# A kernel cannot be interrupted, so each call is kept about this short.
SECONDS_PER_CALL = 0.01
MOST_DEALS_PER_CALL = 512
DEALS_REMEMBERED = 64  # series; all the players of a generation play the same ones
EVENTS_REMEMBERED = 50_000
RESULT_FIELDS = tuple(GameResult.annotations())

_KERNELS: dict[tuple[Any, bool], Any] = {}  # finding one takes longer than making a runner


class BatchRunner:
    """Plays matches between compiled players, many games to a call."""

    def __init__(self, referee: Referee, costly: bool) -> None:
        self.referee, self.costly, engine = referee, costly, engine_of(referee.rules)
        self.agents = [engine.agent_type(referee.rules, referee.mode, costly) for _ in range(2)]
        self.play_batch = engine.play_batch
        self.tape = self.referee.wire.event_type.blanks(2 * self.referee.most_events).reshape(2, -1)
        self.deals_per_call = 1
        self._no_tape = self.tape[:, :1].copy()
        self._state = boxed(self.referee.state)
        self._states = tuple(boxed(agent.state) for agent in self.agents)
        self._deals: dict[Any, tuple[Seeds, Ints]] = {}
        self._event_of = lru_cache(EVENTS_REMEMBERED)(partial(_read_event, self.referee.wire))

    def play(self, match: Match, count_games: Callable[[int], None]) -> Played:
        players: Any = match.players
        for agent, player in zip(self.agents, players, strict=False):
            agent.equip(belief_of(player))
        policies = players[0].policies, players[-1].policies
        uses_own_measures = any(each["own_count"].any() for each in policies)
        played = Played(np.zeros((match.series.count, len(players)), GameResult.dtype), [])
        for start in range(0, match.series.count, MOST_DEALS_PER_CALL):
            seeds, layouts = self._deal(match.series.part(start, MOST_DEALS_PER_CALL))
            results, done = played.results[start : start + len(seeds)], 0
            while done < len(seeds):
                part = slice(done, done + (1 if match.names else self.deals_per_call))
                tape = self.tape if match.names else self._no_tape
                self._call(policies, (layouts[part], seeds[part], results[part]), tape)
                for agent in self.agents if uses_own_measures else ():
                    agent.check()
                if match.names:
                    played.logs.extend(self._logs(match, layouts[done], seeds[done], results[done]))
                done = part.stop
                count_games(results[part].size)
        if match.ongoing and match.adapts:
            pairs = zip(players, self.agents, strict=False)
            return played._replace(players=tuple(with_belief(p, a.learned()) for p, a in pairs))
        return played

    def _deal(self, series: Series) -> tuple[Seeds, Ints]:
        if series.positions is not None:
            return deal_games(self.referee, series)
        if len(self._deals) == DEALS_REMEMBERED:
            self._deals.clear()
        key = series.key, series.first, series.count, series.generator, series.sealed
        if key not in self._deals:
            self._deals[key] = deal_games(self.referee, series)
        return self._deals[key]

    def _call(self, policies: Any, games: tuple[Ints, Seeds, Any], tape: Any) -> None:
        arguments = (self._state, self._states, policies, games, tape)
        if (key := (self.play_batch, self.costly)) not in _KERNELS:
            _KERNELS[key] = unchecked(self.play_batch, *arguments)
        began = time.perf_counter()
        _KERNELS[key](*arguments)
        pace = SECONDS_PER_CALL * len(games[0]) / max(time.perf_counter() - began, 1e-6)
        self.deals_per_call = int(min(pace, 4 * self.deals_per_call, MOST_DEALS_PER_CALL)) or 1

    def _logs(self, match: Match, layouts: Ints, seeds: Seeds, results: Any) -> Iterator[Message]:
        for game, values in enumerate(results.tolist()):
            result = dict(zip(RESULT_FIELDS, values, strict=True))  # far quicker than a record
            seats = named_seats(match.names[:: -1 if game else 1], seeds[game])
            tape = self.tape[game, : result["events"]].view(f"V{self.tape.itemsize}")
            events = list(map(self._event_of, tape.tolist()))
            yield self.referee.log(seats, layouts[game], events, result)


def _read_event(wire: Wire, record: bytes) -> Message:
    """Equal events share one message, so nobody may change the events of a log."""
    return wire.write_event(np.frombuffer(record, wire.event_type.dtype)[0])
