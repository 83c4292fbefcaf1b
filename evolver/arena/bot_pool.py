"""Playing matches in which a player is not built in, such as an outside program."""

import logging
import math
import threading
from collections import defaultdict
from collections.abc import Callable
from numbers import Real

from evaluator.interface.contestant import Contestant, Host, Seat
from evaluator.interface.engine import Engine
from evaluator.interface.match import Match, Played
from evolver.arena.conduct import Conduct, Limits, Marshal
from evolver.arena.forfeits import Forfeits, ForfeitTally
from fleetcore.errors import BadInputError
from fleetcore.messages import Message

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

    def play(self, engine: Engine, match: Match, count_games: Callable[[int], None]) -> Played:
        def on_game(game: tuple[int, ...], forfeit: Message | None) -> None:
            count_games(1)
            if forfeit:
                position, swapped = game
                number = (match.series.first + position) * len(match.players) + swapped
                self._blame(match.players[forfeit["seat"] ^ swapped], forfeit, number)

        return engine.play_seated(match, list(map(self._seat, match.players)), on_game)

    def errors(self, *players: Contestant) -> list[Forfeits]:
        """Returns the forfeits of these players, or of all if none is given."""
        return [each for who in players or self._errors for each in self._errors[who].rows()]

    def marshal_of(self, who: Contestant) -> Marshal | None:
        """In a league, returns this thread's seat of a player that is not built in."""
        seat = None if who.built_in else self._seat(who)
        return seat if isinstance(seat, Marshal) else None

    def dismiss(self, at_once: bool) -> None:
        for bot in list(self._bots.values()):
            bot.kill() if at_once else bot.close()

    def _seat(self, who: Contestant) -> Seat:
        if who.built_in:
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
            answered = who.built_in or any(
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
