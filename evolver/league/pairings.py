"""The games of two players in one division, and what is kept of them."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from evaluator.interface.match import Match, Played
from evaluator.interface.series import stretches
from evolver.arena.arena import Arena
from evolver.arena.forfeits import Forfeits, ForfeitTally
from evolver.arena.gamelog import LogWriter
from evolver.stats.tallies import DuelTally
from fleetcore.messages import Message
from fleetcore.schema import Number, Settings, Whole


class PairingSide(Settings):
    """One player's part in a pairing."""

    name: str
    wins: Whole
    total: Number  # of its scores in the games that nobody forfeited
    forfeits: Whole
    actions: Whole = 0  # this and `passes` are known only where games are logged
    passes: Whole = 0
    moves: Whole  # the number that were timed, which a compiled player's are not
    seconds: Number  # spent waiting for it
    starting_seconds: Number  # the part of those spent on the first answer of a process

    @model_validator(mode="before")
    @classmethod
    def _without_old_reasons(cls, stored: Any) -> Any:
        """Older records list a few reasons here. All of them are read from the games instead."""
        if isinstance(stored, dict):
            return {key: value for key, value in stored.items() if key != "reasons"}
        return stored


class Pairing(Settings):
    sides: tuple[PairingSide, PairingSide]
    pairs: Annotated[list[Whole], Field(min_length=5, max_length=5)]  # from the first's side
    draws: Whole
    telling: list[Whole] = []  # noqa: RUF012 - the games most worth showing, best first
    errors: list[Forfeits] | None = None  # None until the games have been read

    @property
    def games(self) -> int:
        return 2 * sum(self.pairs)

    @property
    def completed(self) -> int:
        """The number of games that nobody forfeited."""
        return self.games - sum(side.forfeits for side in self.sides)

    def with_details(self, details: "Details") -> Self:
        sides = tuple(
            side.model_copy(update=own)
            for side, own in zip(self.sides, details.of_sides, strict=True)
        )
        telling = [details.first_games[kind] for kind in sorted(details.first_games)]
        found = {"sides": sides, "telling": telling, "errors": details.forfeits.rows()}
        return self.model_copy(update=found)


class Details:
    """What only the logs of a pairing's games can tell."""

    def __init__(self) -> None:
        self.forfeits = ForfeitTally()
        self.of_sides = [{"total": 0.0, "actions": 0, "passes": 0} for _ in range(2)]
        self.first_games: dict[tuple[bool, float], int] = {}  # for each kind of ending
        self._games = 0

    def add(self, logs: Iterable[Message]) -> Self:
        for game in logs:
            seated = self.of_sides[:: -1 if self._games % 2 else 1]
            points = 0.5 if game["winner"] is None else float(game["winner"] == self._games % 2)
            self.first_games.setdefault(("forfeit" not in game, points), self._games)
            for event in game["events"]:
                seated[event["seat"]]["actions"] += 1
                seated[event["seat"]]["passes"] += event["do"] == "pass"
            if forfeit := game.get("forfeit"):
                self.forfeits.add_one(game["players"][forfeit["seat"]], forfeit, self._games)
            else:
                for side, score in zip(seated, game["scores"], strict=True):
                    side["total"] += score
            self._games += 1
        return self


def play_pairing(
    arena: Arena,
    match: Match,
    play: Callable[[Match], Played],
    write: LogWriter,
    names: tuple[str, str],
) -> Pairing:
    """`play` is the arena's `play_on` or `play_here`."""
    marshals = [arena.bots.marshal_of(each) for each in match.players]
    before = [(m.moves, m.seconds, m.starting_seconds) if m else (0, 0, 0) for m in marshals]
    tally, details, players = DuelTally(), Details(), match.players
    for part in stretches(match.series, logged=bool(match.names)):
        played = play(Match(players, part, match.names))
        details.add(played.logs)
        tally.add(played.results)
        write(played.logs)
        players = played.players
    first, second = (
        PairingSide(
            name=names[at],
            wins=(tally.wins, tally.losses)[at],
            total=float(tally.totals[at]),
            forfeits=tally.forfeits[at],
            moves=marshal.moves - moves if marshal else 0,
            seconds=marshal.seconds - seconds if marshal else 0,
            starting_seconds=marshal.starting_seconds - starting if marshal else 0,
        )
        for at, (marshal, (moves, seconds, starting)) in enumerate(
            zip(marshals, before, strict=True)
        )
    )
    pairing = Pairing(sides=(first, second), pairs=tally.pairs, draws=tally.draws)
    return pairing.with_details(details) if match.names else pairing
