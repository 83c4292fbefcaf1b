"""Playing matches in which a player is not compiled, such as an outside program."""

import logging
import math
import threading
from collections import defaultdict
from numbers import Real
from typing import Any

import numpy as np

from evaluator.interface.contestant import Contestant, Host
from evaluator.interface.match import Match, Played, named_seats
from evaluator.interface.series import deal_games
from evolver.arena.conduct import Conduct, Limits, Marshal
from evolver.arena.forfeits import Forfeits, ForfeitTally
from evolver.arena.meter import Meter
from fleetcore.errors import BadInputError
from fleetgames.battleship.messages import Message
from fleetgames.battleship.playing.loop import play_game
from fleetgames.battleship.playing.seat import Seat
from fleetgames.battleship.referee import Referee, Result

MOST_WARNINGS = 8

log = logging.getLogger("fleetcoach")


def check_move_time(seconds: float) -> None:
    if not (isinstance(seconds, Real) and 0 < seconds < math.inf):
        raise BadInputError(f"the move time must be above 0 seconds, not {seconds}.")


class BotPool:
    """The bots of one arena: a seat of each for every worker that needs one."""

    def __init__(self, move_seconds: float, limits: Limits | None) -> None:
        check_move_time(move_seconds)
        self._host = Host(move_seconds, self._warn, False, limits.first_seconds if limits else None)
        self._limits = limits
        self._conduct: dict[Contestant, Conduct] = defaultdict(Conduct)
        self._bots: dict[tuple[int, Contestant], Seat] = {}
        self._errors: dict[Contestant, ForfeitTally] = defaultdict(ForfeitTally)
        self._warnings: set[str] = set()
        self._lock = threading.RLock()

    def play(self, referee: Referee, match: Match, meter: Meter) -> Played:
        seats = [self._seat(who) for who in match.players]
        seeds, layouts = deal_games(referee, match.series)
        results, logs = np.zeros((match.series.count, len(seats)), Result.dtype), []
        for game in np.ndindex(results.shape):
            order = slice(None, None, -1 if game[1] else 1)
            events = play_game(referee, seats[order], layouts[game], seeds[game])
            result = referee.state.result
            results[game] = result.record
            meter.count(1)
            if result.forfeit:
                who = match.players[order][referee.last_forfeit["seat"]]
                number = (match.series.first + game[0]) * len(seats) + game[1]
                self._blame(who, referee.last_forfeit, number)
            if match.names:
                named = named_seats(match.names[order], seeds[game])
                logs.append(referee.log(named, layouts[game], events, result))
        if match.ongoing and match.adapts:
            pairs: Any = zip(match.players, seats, strict=True)
            return Played(results, logs, tuple(s.learned() if p.adapts else p for p, s in pairs))
        return Played(results, logs)

    def errors(self, *players: Contestant) -> list[Forfeits]:
        """Those of these players, or else of all."""
        return [each for who in players or self._errors for each in self._errors[who].rows()]

    def marshal_of(self, who: Contestant) -> Marshal | None:
        """In a league, this thread's seat of a player that is not compiled."""
        seat = None if who.compiled else self._seat(who)
        return seat if isinstance(seat, Marshal) else None

    def dismiss(self, at_once: bool) -> None:
        for bot in list(self._bots.values()):
            bot.kill() if at_once else bot.close()

    def _seat(self, who: Contestant) -> Seat:
        if who.compiled:
            return who.new_seat(self._host)
        with self._lock:
            if (key := (threading.get_ident(), who)) not in self._bots:
                seat = who.new_seat(self._host)
                if self._limits:
                    seat = Marshal(seat, self._conduct[who], self._limits.game_seconds)
                self._bots[key] = seat
            return self._bots[key]

    def _blame(self, who: Contestant, forfeit: Message, game: int) -> None:
        reason = forfeit["reason"]
        with self._lock:
            answered = who.compiled or any(
                bot.has_answered for (_, owner), bot in self._bots.items() if owner is who
            )
            if not (answered or self._limits):
                raise BadInputError(f"{who} gave no first answer: {reason}")
            self._errors[who].add_one(str(who), forfeit, game)
            self._warn(f"{who} forfeits: {reason}")

    def _warn(self, warning: str) -> None:
        with self._lock:
            if warning not in self._warnings and len(self._warnings) < MOST_WARNINGS:
                self._warnings.add(warning)
                log.warning("%s", warning)
