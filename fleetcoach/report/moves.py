"""A logged game as a list of moves, for a game that has no board of its own on the page."""

from typing import NamedTuple

from evaluator.players.genome import BuiltIn
from evaluator.players.reasons import Reason, reasons_for
from fleetcore.messages import Message
from fleetgames.python.engine import PythonEngine

MOST_MOVES, MOST_REASONS = 200, 3


class Move(NamedTuple):
    player: str
    action: str
    reasons: list[Reason]  # the weightiest of what the champion's first table finds true of it


def listed_moves(engine: PythonEngine, champion: BuiltIn, log: Message) -> list[Move]:
    weights, moves = champion.tables[0].by_slot().items(), []
    for event, scored in zip(
        log["events"][:MOST_MOVES], engine.replayed(champion, log), strict=False
    ):
        counts = zip(weights, scored.true[0].tolist(), strict=True)
        true = [
            (slot.feature, weight * count) for (slot, weight), count in counts if weight * count
        ]
        reasons = reasons_for(true, engine.rules.game)[:MOST_REASONS]
        moves.append(Move(log["players"][event["seat"]], event["action"], reasons))
    return moves
