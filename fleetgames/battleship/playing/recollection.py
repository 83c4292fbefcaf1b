"""Opening up a memory: what it expects of the opponent's next game."""

from dataclasses import dataclass

import numpy as np

from evaluator.interface.rules import Mode
from evaluator.players.genome import BuiltIn
from fleetcore.compiler.records import Floats
from fleetgames.battleship.belief.memory.record import Horizon, Rate
from fleetgames.battleship.belief.memory.touching import touch_odds
from fleetgames.battleship.belief.placements import MARGIN
from fleetgames.battleship.playing.seat import AgentSeat
from fleetgames.battleship.rules import FleetRules


@dataclass(frozen=True)
class Recollection:
    games: int
    hides: list[list[float]]  # each cell's chance of a ship, by row and column
    usual: list[list[float]]  # the same with no memory
    shoots: list[list[float]] | None  # how early each cell should be shot, over the mean
    down: dict[str, float]  # each ship's chance of lying down
    touch_odds: float
    same_fleet_rate: float
    fleets_foreseen: float  # bits a game
    shots_foreseen: float


def recollect(player: BuiltIn, rules: FleetRules, mode: Mode) -> Recollection:
    """Starts a real game, and reads what the player has made of its stored memory."""
    seat = AgentSeat(player)
    seat.start(rules, mode, 0, 0)
    memory, recall = seat.agent.state.memory, seat.agent.state.recall

    def as_board(row: Floats) -> list[list[float]]:
        return row[: rules.cells].clip(0).astype(float).round(4).reshape(rules.rows, -1).tolist()

    down = recall.predicted.weight[:, 1, MARGIN : MARGIN + rules.cells].sum(axis=1)
    was_shot_at = memory.their_shots[Horizon.LASTING].any()
    return Recollection(
        games=int(memory.games),
        hides=as_board(np.minimum(seat.agent.chances(), 1)),
        usual=as_board(recall.usual),
        shoots=as_board(1 + recall.forecast) if was_shot_at else None,
        down={
            name: round(float(down[ship] / recall.predicted.whole[ship]), 4)
            for ship, name in enumerate(rules.names)
        },
        touch_odds=round(float(touch_odds(memory, recall)), 4),
        same_fleet_rate=round(float(memory.rates[Rate.SAME_FLEET]), 4),
        fleets_foreseen=round(float(memory.rates[Rate.BITS_GAINED]), 4),
        shots_foreseen=round(max(float(memory.rates[Rate.SHOTS_FORESEEN]), 0), 4),
    )
