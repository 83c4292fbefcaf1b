"""A game and its rematches, between the same players."""

import secrets

from fleetcoach.web.catalog import Lineup
from fleetcoach.web.journal import GameRecord, SittingRecord
from fleetcoach.web.live_game import LiveGame, players_for
from fleetcore.errors import BadInputError

MOST_RELIVED = 30  # earlier games, to bring back a memory after a restart


class Sitting:
    def __init__(self, lineup: Lineup, record: SittingRecord) -> None:
        self._relive(lineup, record)

    def _relive(self, lineup: Lineup, record: SittingRecord) -> None:
        self._opening, self._players = record, players_for(lineup)
        *self.earlier, latest = record.games
        for each in self.earlier[-MOST_RELIVED:] if lineup.remembers else ():
            LiveGame(lineup, self._players, each)
        self.game = LiveGame(lineup, self._players, latest)

    @property
    def version(self) -> int:
        """It rises with every change, so that a move meant for an earlier position is known."""
        games = self.record().games
        return sum(1 + len(g.actions) + bool(g.forfeit) + 2 * g.taken_back for g in games)

    def record(self) -> SittingRecord:
        return self._opening.model_copy(update={"games": [*self.earlier, self.game.record()]})

    def take_back(self, cell: object) -> None:
        """Neither the referee nor a memory can go back a move, so the sitting is played again."""
        games = [*self.earlier, self.game.without_aim(cell)]
        self._relive(self.game.lineup, self._opening.model_copy(update={"games": games}))

    def rematch(self) -> None:
        if not self.game.over:
            raise BadInputError("this game is not over yet.")
        self.earlier.append(self.game.record())
        self.game = LiveGame(self.game.lineup, self._players, new_game())


def new_game() -> GameRecord:
    return GameRecord(seed=secrets.randbits(64))
