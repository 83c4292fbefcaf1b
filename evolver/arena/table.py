"""The fast driver: one worker's referee and two seats, played by a game's batch kernel."""

import time
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from evaluator.mind import mind_type
from evaluator.outside import Outsider
from evaluator.roster import Contestant
from evolver.arena.streams import Series, Stream
from fleetgames.games import new_referee
from fleetgames.jit import unchecked
from fleetgames.messages import Message
from fleetgames.records import Ints, Seeds
from fleetgames.referee import Result
from fleetgames.rules import Mode, Rules

# A kernel cannot be interrupted, so each call is kept about this short.
SECONDS_PER_CALL = 0.01
MOST_DEALS_PER_CALL = 512


class Bout(NamedTuple):
    players: tuple[Contestant, ...]
    series: Series
    names: tuple[str, ...] = ()  # if given, the games are logged under these names

    @property
    def has_guest(self) -> bool:
        return any(isinstance(player, Outsider) for player in self.players)


class Played(NamedTuple):
    """`results[deal, seat]` is the `Result` of the game with the first player in that seat."""

    results: NDArray[Any]
    logs: list[Message]

    @classmethod
    def joined(cls, parts: list["Played"]) -> "Played":
        if len(parts) == 1:
            return parts[0]
        results = np.concatenate([part.results for part in parts], dtype=Result.dtype)
        return cls(results, [log for part in parts for log in part.logs])


class Table:
    def __init__(self, rules: Rules, mode: Mode) -> None:
        self.referee = new_referee(rules, mode)
        self.minds = [mind_type(rules.game)(rules, mode) for _ in range(2)]
        self.play_batch = import_module(f"evolver.batches.{rules.game}").play_batch
        self.tape = self.referee.wire.event_type.blanks(self.referee.most_events)
        self.deals_per_call = 1
        self._batch: Any = None

    def play(self, bout: Bout, stopped: Callable[[], bool] = lambda: False) -> Played:
        parts: list[Played] = []
        done = 0
        while done < bout.series.count:
            if stopped():
                raise InterruptedError
            series = bout.series.part(done, 1 if bout.names else self.deals_per_call)
            began = time.perf_counter()
            parts.append(self._play_part(bout._replace(series=series)))
            pace = SECONDS_PER_CALL * series.count / max(time.perf_counter() - began, 1e-6)
            self.deals_per_call = int(min(pace, 4 * self.deals_per_call, MOST_DEALS_PER_CALL)) or 1
            done += series.count
        return Played.joined(parts)

    def _play_part(self, bout: Bout) -> Played:
        seeds, layouts = deal(self.referee, bout.series)
        memories, policies = [], []
        for mind, player in zip(self.minds, bout.players, strict=False):
            assert not isinstance(player, Outsider)
            mind.equip(player.knowledge)
            memories.append(mind.player)
            policies.append(player.policy)
        results, logs = np.zeros((len(policies), len(seeds)), Result.dtype), []
        for swapped, row in enumerate(results):
            order = slice(None, None, -1 if swapped else 1)
            seated = [(each[order][0], each[order][-1]) for each in (memories, policies)]
            tape = self.tape if bout.names else self.tape[:1]
            arguments = (self.referee.state, *seated, layouts, seeds, row, tape)
            self._batch = self._batch or unchecked(self.play_batch, *arguments)
            self._batch(*arguments)
            if bout.names:
                events = [self.referee.wire.write_event(e) for e in tape[: row[0]["events"]]]
                seats = named_seats(bout.names[order], seeds[0])
                logs.append(self.referee.log(seats, layouts[0], events, row[0]))
        return Played(results.T, logs)


def named_seats(names: Sequence[str], seeds: Seeds) -> list[tuple[str, int]]:
    return list(zip(names, seeds[Stream.SEAT_0 :].tolist(), strict=False))


def deal(referee: Any, series: Series) -> tuple[Seeds, Ints]:
    seeds = series.seeds()
    if series.layouts is not None:
        return seeds, np.ascontiguousarray(series.layouts, np.int32)
    if series.generator:
        return seeds, series.generator.deal(seeds[:, Stream.BOARD].copy(), referee.sampler)
    return seeds, referee.deal(seeds[:, Stream.BOARD].copy())
