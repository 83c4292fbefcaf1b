"""The public face of any player: it checks what it is given, can learn, and can explain itself."""

import secrets
from dataclasses import replace
from pathlib import Path
from typing import Any

from evaluator.interface.contestant import Contestant, Entrant, Host, PlayerSource, Seat
from evaluator.interface.extras import Scored
from evaluator.interface.loading import RulesSource, load_rules
from evaluator.interface.rules import Mode, Rules
from evaluator.players.genome import as_weighted
from evaluator.players.memories import MemorySaver
from evaluator.players.roster import adapting, find_entrant, warn_if_unsuited
from fleetcore.errors import BadInputError, blaming, quote
from fleetcore.messages import Message, read_whole
from fleetcore.schema import lower_keys
from fleetgames.battleship.games import fleet_rules
from fleetgames.battleship.playing.decisions import Decision, describe, scored
from fleetgames.battleship.playing.recollection import Recollection, recollect


class Player(Seat):
    """Call `start`, then `observe` for every event that this seat is sent and `act` when asked."""

    def __init__(
        self, who: Entrant | Contestant, rules: Rules | None = None, adapt: bool = False
    ) -> None:
        entrant = who if isinstance(who, Entrant) else Entrant("this player", who.under)
        self._who, self._default_rules = adapting(entrant) if adapt else entrant, rules
        self._game: tuple[Rules, Mode] | None = None
        self._seat: Any = None
        self._saver: MemorySaver | None = None

    def start(
        self,
        rules: RulesSource | None = None,
        mode: str = "duel",
        seat: int = 0,
        seed: int | None = None,
    ) -> None:
        """Begins a game. Without `rules`, those given to `load_player` or its own apply.

        Without a `seed`, every game has fresh luck.
        """
        with blaming("rules"):
            chosen = load_rules(rules) if rules is not None else self._default_rules
            if chosen is None:
                raise BadInputError("none were given, here or to load_player.")
        game = chosen, chosen.checked_mode(mode)
        seat = read_whole({"seat": seat}, "seat", 0, int(game[1] == "duel"))
        seed = secrets.randbits(32) if seed is None else seed
        seed = read_whole({"seed": seed}, "seed", -(2**63), 2**64 - 1) % 2**64
        if self._game != game:
            contestant = self._who.under(*game)
            warn_if_unsuited([self._who], *game)
            self._weighted, self._saver = as_weighted(contestant), None
            self._game, self._seat = game, contestant.new_seat(Host())
        self._seat.start(*game, seat, seed)

    def observe(self, event: Message) -> None:
        """Takes each event that this seat is sent, its own and passes included."""
        self._started().observe(_as_message(event))

    def act(self, request: Message) -> Message:
        """Returns an action for a request such as `{"phase": "peek"}`."""
        return self._started().act(_as_message(request))

    def decide(self, request: Message, most: int = 5, instead: Message | None = None) -> Decision:
        """Acts, and also gives the belief and the best few candidates. For compiled players."""
        action = self.act(request)
        tables = self._weighted.tables if self._weighted else ()
        table = tables[self._seat.table] if tables else None
        decision = describe(self._seat.agent, table, _as_message(request), (action, instead), most)
        return replace(decision, table=self._seat.table + 1) if len(tables) > 1 else decision

    def score_all(self, request: Message) -> Scored:
        """Acts, and gives every candidate's score. For champions only."""
        self.act(request)
        assert self._weighted
        return scored(
            self._seat.agent, self._weighted.tables[self._seat.table], _as_message(request)
        )

    def end(self, ending: Message, forfeited: bool = False) -> None:
        """An adapting player takes in the game, by its `board` if it is shown one."""
        self._started().end(_as_message(ending), forfeited)

    def save(self, path: str | Path) -> None:
        """Between games, writes an adapting champion with its memory, as a champion file."""
        path = Path(path).expanduser()
        self.saver_for(path).save(self._seat.learned(), path)

    def saver_for(self, path: Path) -> MemorySaver:
        """Refuses a path at which this player's memory cannot be saved."""
        self._started()
        assert self._game
        self._saver = self._saver or MemorySaver(self._weighted, *self._game)
        self._saver.check(path)
        return self._saver

    def recollection(self) -> Recollection:
        """Returns what an adapting champion expects of its opponent. Call it between games."""
        assert self._game
        return recollect(self._seat.learned(), fleet_rules(self._game[0]), self._game[1])

    def as_entrant(self) -> Entrant:
        """So that it can be given wherever a player is taken. Those games are not this object's."""
        return replace(self._who, rules=self._default_rules)

    def close(self) -> None:
        if self._seat:
            self._seat.close()

    def _started(self) -> Seat:
        if self._seat is None:
            raise BadInputError("no game has been started. Send `start` first.")
        return self._seat


def load_player(player: PlayerSource, rules: RulesSource | None = None) -> Player:
    """Any player, as an object to drive from a loop of your own.

    `rules` apply to any game that `start` gives none for.
    """
    entrant = find_entrant(player, commands=True)
    chosen = entrant.rules if rules is None else load_rules(rules)
    if chosen is not None:
        entrant.under(chosen, "duel")  # refuses a player of another game now, not at `start`
    return Player(entrant, chosen)


def _as_message(value: object) -> Message:
    if not isinstance(value, dict):
        raise BadInputError(f"expected keys with values, found {quote(value)}.")
    return lower_keys(value)
