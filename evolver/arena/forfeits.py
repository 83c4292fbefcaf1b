"""Counting forfeited games by player and reason."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from fleetcore.messages import Message

MOST_REASONS = 10_000  # this only bounds the memory, since a reason can quote a bot's own output
OTHER_REASONS = "there were further reasons, which a log would show."


@dataclass(frozen=True)
class Forfeits:
    """The games that one player forfeited for one reason."""

    player: str
    reason: str
    traceback: str | None  # that of the first game, if a Python player raised an error
    games: int
    first_game: int  # its line in the log, counted from 0


class ForfeitTally:
    def __init__(self) -> None:
        self._rows: dict[tuple[str, str], Forfeits] = {}

    def add_one(self, player: str, forfeit: Message, game: int) -> None:
        self.add([Forfeits(player, forfeit["reason"], forfeit.get("traceback"), 1, game)])

    def add(self, rows: Iterable[Forfeits], earlier_games: int = 0) -> Self:
        for row in rows:
            row = replace(row, first_game=row.first_game + earlier_games)
            if (row.player, row.reason) not in self._rows and len(self._rows) >= MOST_REASONS:
                row = replace(row, reason=OTHER_REASONS, traceback=None)
            if known := self._rows.get((row.player, row.reason)):
                first = min(known, row, key=lambda each: each.first_game)
                row = replace(first, games=known.games + row.games)
            self._rows[row.player, row.reason] = row
        return self

    def rows(self) -> list[Forfeits]:
        """Returns the rows by player, with the commonest reason first."""
        return sorted(self._rows.values(), key=lambda row: (row.player, -row.games, row.first_game))
