"""One logged game as a page."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from evaluator.interface.contestant import Entrant
from fleetcoach.report.templating import PAGE, render
from fleetcoach.report.walkthrough import Reel, thoughts
from fleetcore.errors import BadInputError, blaming, quote
from fleetcore.outputs import write_generated
from fleetcore.schema import Number, Settings, Switch, Whole
from fleetgames.battleship.playing.replay import LoggedGame, read_game

Seat = Annotated[Whole, Field(ge=0, le=1)]


class _Forfeit(Settings):
    seat: Seat
    reason: str
    traceback: str = ""


class _Ending(Settings):
    """The part of a logged game that the referee does not check."""

    players: list[str]
    scores: list[Number]
    winner: Seat | None = None
    unfinished: Switch = False
    forfeit: _Forfeit | None = None


def write_replay(log: Path, index: int, judge: Entrant, out: Path | None) -> Path:
    if not isinstance(index, int) or index < 0:
        raise BadInputError(f"games count from 0, so there is no game {quote(index)}.")
    game, path = read_game(log, index), out or log.with_name(f"{log.stem}-{index}.html")
    referee, reel = game.referee, Reel(game.referee)
    if judge.runs_code:
        raise BadInputError(f"{judge.name} cannot say what it would do. Name a champion.")
    champion = judge.under(referee.rules, referee.mode)
    with blaming(f"{log}, game {index}"):
        ending, (boards, events) = _ending(game), game.checked()
        clean = replace(game, events=events)
        seen = {seat: thoughts(clean, champion, seat) for seat in range(len(ending["players"]))}
    reel.add(ending | {"boards": boards, "events": events}, thoughts=seen, judge=judge.name)
    page = render(
        "replay.html", reel=reel.document(), rules=referee.rules, source=f"{log.name}, game {index}"
    )
    write_generated(path, page, PAGE)
    return path


def _ending(game: LoggedGame) -> dict[str, Any]:
    given = {key: value for key, value in game.document.items() if key in _Ending.model_fields}
    ending, seats = _Ending.checked(given), 1 + (game.referee.mode == "duel")
    if {len(ending.players), len(ending.scores)} != {seats} or (
        ending.forfeit and ending.forfeit.seat >= seats
    ):
        raise BadInputError(f"a {game.referee.mode} game has {seats} of `players` and of `scores`.")
    return ending.document()
