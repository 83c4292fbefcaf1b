"""Early and late generations, each playing the same board."""

from contextlib import nullcontext
from typing import NamedTuple

from evaluator.interface.contestant import Contestant
from evaluator.interface.match import Match
from evaluator.interface.series import Series
from evolver.arena.arena import Arena
from evolver.coach.storage.snapshot import Snapshot
from fleetcoach.report.walkthrough import ending
from fleetcore.messages import Message

BOARDS_TO_PICK_FROM = 9
EARLY_SHARE = 0.1  # of the way to the champion's generation
MOST_MOVES_LISTED = 40


class Mark(NamedTuple):
    number: int  # of the player's first shot at this cell
    hit: bool


class Showcase(NamedTuple):
    title: str
    ending: str
    rules: Message
    ships: set[tuple[int, ...]]  # the cells of those that it hunts, as they lay at the start
    shots: dict[tuple[int, ...], Mark]
    moves: list[str]  # in place of those, in a game that has no board here


def showcases(
    snapshot: Snapshot, arena: Arena, opponent: Contestant, name: str, key: int
) -> list[Showcase]:
    """The board is the one with the champion's median lead, so that it flatters nobody."""
    first, crowned = snapshot.generations[0], snapshot.crowned
    early = min(snapshot.generations, key=lambda each: abs(each - EARLY_SHARE * crowned))
    players = {f"generation {n}": snapshot.best(n) for n in (first, early) if n < crowned}
    if not players:
        return []
    players["the champion"] = snapshot.champion.player
    # Where each player searches a board of its own, an opponent would only cut the search short.
    is_alone = "place" in arena.engine.kinds_in_play(arena.mode)
    with Arena(arena.rules, "solo", 1) if is_alone else nullcontext(arena) as used:
        series, seats = Series(key, BOARDS_TO_PICK_FROM), used.seats
        matches = [
            Match((player, opponent)[:seats], series, (title, name)[:seats])
            for title, player in players.items()
        ]
        boards = list(zip(*(each.logs[::seats] for each in used.play(matches)), strict=True))
    boards.sort(key=lambda logs: logs[-1]["scores"][0] - logs[0]["scores"][0])
    return [_showcase(log, arena.engine.score_name) for log in boards[len(boards) // 2]]


def _showcase(log: Message, score_name: str) -> Showcase:
    own = [event for event in log["events"] if event["seat"] == 0]
    shots: dict[tuple[int, ...], Mark] = {}
    for number, shot in enumerate((each for each in own if each.get("do") == "shoot"), 1):
        hit = bool(shot.get("tenths") or shot.get("result", "miss") != "miss")
        shots.setdefault(tuple(shot["cell"]), Mark(number, hit))
    hunted = log["boards"][-1]["ships"] if log.get("boards") else ()
    ships = {tuple(cell) for ship in hunted for cell in ship["cells"]}
    moves = [] if ships else [each["action"] for each in own[:MOST_MOVES_LISTED]]
    return Showcase(log["players"][0], ending(log, score_name), log["rules"], ships, shots, moves)
