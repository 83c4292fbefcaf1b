"""Showing one decision of a logged game, for `fleetcoach explain --log`."""

from dataclasses import asdict
from pathlib import Path

from rich.text import Text

from evaluator.players.contestant import Entrant
from evaluator.players.decisions import Decision
from evaluator.players.player import Player
from evolver.analysis.replay import LoggedGame, read_game, relive
from fleetcoach.commands.output import out, show, show_json, show_table
from fleetcore.errors import BadInputError, blaming
from fleetgames.messages import Message

CANDIDATES = 5
OUTCOME_KEYS = ("seat", "result", "tenths", "cells")


def show_decision(entrant: Entrant, log: Path, index: int, step: int, as_json: bool) -> None:
    game = read_game(log, index)
    with blaming(f"{log}, game {index}"):
        if step >= len(game.events):
            raise BadInputError(f"there is no step {step}: it has 0 to {len(game.events) - 1}.")
        seat, player = game.seat_at(step), Player(entrant)
        if game.players[seat:] and entrant.under(game.referee.rules, game.referee.mode).adapts:
            relive(player, log, index, game.players[seat])
        for at, request in game.turns(player, seat):
            if at == step:
                decision = player.decide(request, CANDIDATES)
                break
            player.act(request)
    played = game.events[step]
    if as_json:
        show_json({"seat": seat, "played": played, **asdict(decision)})
        return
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
