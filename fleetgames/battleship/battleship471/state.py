"""Everything that one seat holds during a game of Battleship 471."""

from typing import Annotated

from evaluator.scoring.records import Candidates
from fleetcore.compiler.records import Flags, Floats, Ints, Record
from fleetcore.rng import Rng
from fleetgames.battleship.battleship471.belief import Belief
from fleetgames.battleship.battleship471.opponent_model import OpponentModel
from fleetgames.battleship.battleship471.referee import Terms
from fleetgames.battleship.belief.memory.record import Memory, Recall
from fleetgames.battleship.belief.prior import Prior
from fleetgames.battleship.boards.grid import Grid
from fleetgames.battleship.limits import CELL_ROW, MAX_SHIPS
from fleetgames.battleship.measuring.lattice import Lattices
from fleetgames.battleship.measuring.sight import Sight


class Trail(Record):
    """What the measures remember besides the belief."""

    actions: int
    turn_was_active: bool
    just_peeked: int
    own_last_shot: int
    rival_last_peek: int
    rival_last_shot: int
    rival_open_peek: int  # where the rival has peeked this turn, until it shoots or passes
    rival_paid: int
    belief_changed: bool


class Notes(Record):
    """What the baselines remember besides the belief."""

    target: int
    dealt: int  # by own shots at the target
    tried: Annotated[Flags, CELL_ROW]


class State(Record):
    grid: Grid
    terms: Terms
    fleet_tenths: int
    rng: Rng
    phase: int
    trail: Trail
    notes: Notes
    lattices: Lattices
    ship_worth: Annotated[Floats, MAX_SHIPS]
    checkerboard: Annotated[Floats, CELL_ROW]  # 1 or -1
    cell_states: Annotated[Ints, CELL_ROW]  # for patterns
    scratch: Annotated[Floats, 2, CELL_ROW]
    belief: Belief
    candidates: Candidates
    sight: Sight
    opponent: OpponentModel
    prior: Prior
    memory: Memory
    recall: Recall
