"""Playing bouts in which an outside program has a seat."""

import logging
import math
import threading
from collections.abc import Callable

import numpy as np

from evaluator.outside import Bot, Outsider
from evaluator.players import Player
from evaluator.roster import Contestant
from evolver.arena.loop import Seat, play_game
from evolver.arena.table import Bout, Played, deal, named_seats
from fleetgames.errors import BadInputError
from fleetgames.referee import Referee, Result

MOST_REASONS_SHOWN = 5

log = logging.getLogger("fleetcoach")


def check_move_time(seconds: float) -> None:
    if not (isinstance(seconds, int | float) and 0 < seconds < math.inf):
        raise BadInputError(f"the move time must be above 0 seconds, not {seconds}.")


class Guests:
    """The outside programs of one arena: a process for each worker and seat that needs one."""

    def __init__(self, move_seconds: float) -> None:
        check_move_time(move_seconds)
        self._move_seconds = move_seconds
        self._bots: dict[tuple[int, int, Outsider], Bot] = {}
        self._reasons: set[str] = set()

    def play(self, referee: Referee, bout: Bout, stopped: Callable[[], bool]) -> Played:
        seats = [self._seat(place, who) for place, who in enumerate(bout.players)]
        results, logs = np.zeros((bout.series.count, len(seats)), Result.dtype), []
        for number, (seeds, layouts) in enumerate(zip(*deal(referee, bout.series), strict=True)):
            for swapped in range(len(seats)):
                if stopped():
                    raise InterruptedError
                order = slice(None, None, -1 if swapped else 1)
                events = play_game(referee, seats[order], layouts, seeds)
                result = results[number, swapped] = referee.state.result
                if result.forfeit and not stopped():
                    culprit = bout.players[order][referee.last_forfeit["seat"]]
                    self._tell(f"{culprit} forfeits: {referee.last_forfeit['reason']}")
                if bout.names:
                    logs.append(
                        referee.log(named_seats(bout.names[order], seeds), layouts, events, result)
                    )
        return Played(results, logs)

    def dismiss(self, at_once: bool) -> None:
        for bot in list(self._bots.values()):
            bot.kill() if at_once else bot.close()

    def _seat(self, place: int, who: Contestant) -> Seat:
        if not isinstance(who, Outsider):
            return Player(who)
        return self._bots.setdefault(
            (threading.get_ident(), place, who), Bot(who, self._move_seconds)
        )

    def _tell(self, reason: str) -> None:
        if reason not in self._reasons and len(self._reasons) < MOST_REASONS_SHOWN:
            self._reasons.add(reason)
            log.warning("%s", reason)
