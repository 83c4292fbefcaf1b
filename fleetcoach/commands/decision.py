"""Showing one decision of a logged game, for `fleetcoach explain --log`."""

from pathlib import Path

from rich.text import Text

from fleetcoach.commands.output import show, show_heat_map, show_reasons
from fleetgames.battleship.playing.actions import doing
from fleetgames.battleship.playing.decisions import Decision
from fleetgames.battleship.playing.replay import LoggedDecision, LoggedGame, read_game


def show_decision(decision: LoggedDecision, log: Path, index: int, step: int) -> None:
    game, seat, played = read_game(log, index), decision.seat, decision.played
    show(
        f"Game {index}, step {step}, seat {seat}"
        + f", playing table {decision.table}" * bool(decision.table)
    )
    show(decision.why)
    show()
    _show_board(game, step, decision)
    _show_candidates(decision)
    if not decision.action.items() <= played.items():
        show(f"The log's player chose {doing(played)}.")


def _show_board(game: LoggedGame, step: int, decision: Decision) -> None:
    seat, hits = game.seat_at(step), dict[tuple[int, ...], bool]()
    for event in game.events[:step]:
        if event["seat"] == seat and event["do"] == "shoot":
            hit = event.get("tenths") or event.get("result", "miss") != "miss"
            hits[tuple(event["cell"])] = bool(hit or hits.get(tuple(event["cell"])))
    marks: dict[tuple[int, ...], Text] = {
        (row, column): Text("   X " if hit else "   o ", "bold red" if hit else "dim")
        for (row, column), hit in hits.items()
        if not decision.chances[row][column]
    }
    if cell := decision.action.get("cell"):
        chance = f"[{100 * decision.chances[cell[0]][cell[1]]:.0f}]"
        marks[tuple(cell)] = Text(f"{chance:>5}", "bold reverse")
    title = "Its chance of a ship, in percent. X is a hit, o a miss, and [ ] its choice."
    show_heat_map(title, decision.chances, marks)


def _show_candidates(decision: Decision) -> None:
    for rank, each in enumerate(decision.candidates, 1):
        odds = "" if each.odds is None else f", drawn {each.odds:.1%} of the time"
        show()
        show(f"{rank}. {doing(each.action)} scores {each.score:+.3f}{odds}")
        show_reasons(each.reasons)
