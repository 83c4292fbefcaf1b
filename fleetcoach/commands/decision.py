"""Showing one decision of a logged game, for `fleetcoach explain --log`."""

from pathlib import Path

from rich.text import Text

from evaluator.players.decisions import Decision
from evolver.analysis.replay import LoggedDecision, LoggedGame, read_game
from fleetcoach.commands.output import out, show, show_table
from fleetgames.messages import Message

OUTCOME_KEYS = ("seat", "result", "tenths", "cells")


def show_decision(decision: LoggedDecision, log: Path, index: int, step: int) -> None:
    game, seat, played = read_game(log, index), decision.seat, decision.played
    show(
        f"Game {index}, step {step}, seat {seat}"
        + f", playing table {decision.table}" * bool(decision.table)
    )
    _show_board(game, step, decision)
    _show_candidates(decision)
    if not decision.action.items() <= played.items():
        show(f"The log's player chose otherwise: {action_text(played)}")


def action_text(action: Message) -> str:
    """Such as `peek [4, 5] paid 5`."""
    words = []
    for key, value in action.items():
        if key == "down":
            words.append("down" if value else "across")
        elif key not in OUTCOME_KEYS and not (
            key == "ship" and "cell" in action and "down" not in action
        ):
            words.append(f"{key} {value}" if key == "paid" else str(value))
    return " ".join(words)


def _show_board(game: LoggedGame, step: int, decision: Decision) -> None:
    """Left, what the seat has been told. Right, its belief."""
    seat = game.seat_at(step)
    marks: dict[tuple[int, ...], str] = {}
    for event in game.events[:step]:
        if event["seat"] == seat and event["do"] == "shoot":
            hit = event.get("tenths") or event.get("result", "miss") != "miss"
            cell = tuple(event["cell"])
            marks[cell] = "X" if hit or marks.get(cell) == "X" else "o"
    chosen, top = tuple(decision.action.get("cell", ())), max(map(max, decision.chances)) or 1
    columns = range(len(decision.chances[0]))
    show("Its shots (X hit, o miss), and its chance of a ship in percent:")
    show("  " + "".join(f"{c:3}" for c in columns) + "    " + "".join(f"{c:4}" for c in columns))
    for row, chances in enumerate(decision.chances):
        line = Text(f"{row:2}")
        for column in columns:
            line.append(f"{marks.get((row, column), '*' if (row, column) == chosen else '.'):>3}")
        line.append("    ")
        for column, chance in enumerate(chances):
            style = "reverse" if (row, column) == chosen else "bold" if chance > 0.8 * top else ""
            line.append(f"{100 * chance:4.0f}", style if chance > 0.2 * top else f"dim {style}")
        out.print(line, soft_wrap=True)
    show()


def _show_candidates(decision: Decision) -> None:
    if not decision.candidates:
        show(f"It plays {action_text(decision.action)}. A baseline has no features.")
        return
    rows = (
        (
            action_text(each.action),
            f"{each.score:+.3f}" + ("" if each.odds is None else f" (drawn {each.odds:.1%})"),
            ", ".join(f"{name} {weight:+.3f}" for name, weight in each.features.items()),
        )
        for each in decision.candidates
    )
    show_table(
        ("action", "score", "its true features"), rows, "Its choice, then the best others", 3
    )
