"""The games in play. Each has a lock of its own, so that none waits for another."""

import secrets
import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from starlette.exceptions import HTTPException

from fleetcoach.web.catalog import Catalog, Lineup
from fleetcoach.web.journal import GameRecord, Journal, SittingRecord
from fleetcoach.web.live_game import LiveGame, players_for
from fleetcoach.web.sitting import Sitting, new_game
from fleetcoach.web.view import view_of
from fleetcoach.web.warming import Warmer
from fleetcore.errors import BadInputError
from fleetcore.messages import Message

MOST_GAMES = 16  # in memory. The one left alone longest makes room, and stays in the journal.
CHOSEN = ("rules", "players", "remember", "expect")
REHEARSED_MOVES = 60  # enough for a hit, since what deals with one is compiled only then
CHANGES: dict[str, Callable[[Sitting, Message], None]] = {
    "act": lambda sitting, body: sitting.game.act(body.get("action")),
    "take_back": lambda sitting, body: sitting.take_back(body.get("cell")),
    "step": lambda sitting, body: sitting.game.step(),
    "resign": lambda sitting, body: sitting.game.resign(),
    "rematch": lambda sitting, body: sitting.rematch(),
}
QUESTIONS: dict[str, Callable[[Sitting], Message]] = {
    "look": lambda sitting: {},
    "shuffle": lambda sitting: {"fleet": sitting.game.scene.shuffled()},
}


@dataclass
class LockedSitting:
    sitting: Sitting | None = None
    lock: threading.Lock = field(default_factory=threading.Lock)


class Lobby:
    def __init__(self, catalog: Catalog, journal: Journal, warmer: Warmer) -> None:
        self._catalog, self._journal, self._warmer = catalog, journal, warmer
        self._tables: OrderedDict[str, LockedSitting] = OrderedDict()
        self._lock = threading.Lock()

    def open(self, body: Message) -> Message:
        key, choice = secrets.token_hex(12), {name: body.get(name) for name in CHOSEN}
        lineup = self._warm_lineup(choice)
        record = SittingRecord(choice=choice, rules=lineup.rules.document(), games=[new_game()])
        sitting = self._table(key).sitting = Sitting(lineup, record)
        self._journal.write(key, sitting.record())
        return self.command(body, key, "look")

    def command(self, body: Message, key: str, command: str) -> Message:
        if command not in CHANGES | QUESTIONS:
            raise HTTPException(404)
        table = self._table(key)
        with table.lock:
            sitting = table.sitting = table.sitting or self._restored(key)
            if command in CHANGES:
                if body.get("version", sitting.version) != sitting.version:
                    raise HTTPException(409, "The game had moved on, so that was not played.")
                CHANGES[command](sitting, body)
                self._journal.write(key, sitting.record())
            answer = QUESTIONS[command](sitting) if command in QUESTIONS else {}
            return {"id": key, **view_of(sitting, body.get("reasons") is True), **answer}

    def _table(self, key: str) -> LockedSitting:
        with self._lock:
            table = self._tables[key] = self._tables.pop(key, LockedSitting())
            seated = [name for name, each in self._tables.items() if not each.lock.locked()]
            if len(self._tables) > MOST_GAMES and seated[0] != key:
                del self._tables[seated[0]]
            return table

    def _restored(self, key: str) -> Sitting:
        if not (record := self._journal.read(key)):
            raise HTTPException(404, "That game is no longer kept. Start a new one.")
        try:
            lineup = self._warm_lineup(record.choice)
            if lineup.rules != type(lineup.rules).checked(record.rules):
                raise BadInputError(f"the rules called {lineup.title} have changed.")
        except BadInputError as error:
            hint = "To go on with that game, start `fleetcoach play` as you did then."
            raise BadInputError(f"{error} {hint}") from None
        return Sitting(lineup, record)

    def _warm_lineup(self, choice: Message) -> Lineup:
        lineup = self._catalog.lineup(choice)
        need = (lineup.title, *lineup.names, lineup.remembers, choice.get("expect") == "uniform")
        self._warmer.warm(lineup.rules.game, need, partial(_rehearse, lineup))
        return lineup


def _rehearse(lineup: Lineup) -> None:
    """The opening of a game, and its end, so that nothing is left to compile in the real one."""
    game = LiveGame(lineup, players_for(lineup), GameRecord(seed=0))
    for _ in range(REHEARSED_MOVES + 2 * len(lineup.rules.fleet)):
        if not game.over and game.person is None:
            game.step()
        elif not game.over:
            advice = game.decisions.get(game.seat)
            game.act(advice.action if advice else {"do": "fleet", **game.scene.shuffled()})
    if not game.over and game.person is not None:
        game.resign()
