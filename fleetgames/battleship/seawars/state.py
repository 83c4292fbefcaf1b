"""Everything that one seat holds during a game of Sea Wars."""

from enum import IntEnum
from typing import Annotated

from evaluator.scoring.records import Candidates
from fleetcore.compiler.jit import inline
from fleetcore.compiler.records import Floats, Ints, Record
from fleetcore.compiler.simd import BLOCK
from fleetcore.rng import Rng
from fleetgames.battleship.belief.placements import WIDTH
from fleetgames.battleship.boards.grid import Grid, segment
from fleetgames.battleship.limits import CELL_ROW, MAX_SHIPS
from fleetgames.battleship.measuring.candidates import AFTER_CELLS
from fleetgames.battleship.measuring.lattice import Lattices
from fleetgames.battleship.measuring.sight import Sight
from fleetgames.battleship.seawars.chart import Chart
from fleetgames.battleship.seawars.ghosts import Ghosts
from fleetgames.battleship.seawars.referee import Way

# The candidates after the cells: four moves for each ship, a rotation for each, and one for firing.
FIRST_MOVE = AFTER_CELLS
FIRST_ROTATION = FIRST_MOVE + BLOCK
FIRE = FIRST_ROTATION + BLOCK


@inline
def candidate_of(ship: int, way: int) -> int:
    return FIRST_ROTATION + ship if way == Way.AROUND else FIRST_MOVE + 4 * ship + way


class Kind(IntEnum):
    """The kinds of candidate: the game's three actions, and the original's ways of firing."""

    SHOOT = 0
    FIRE_LIKELIEST = 1
    FIRE_FAR = 2
    FIRE_RANDOM = 3
    MOVE = 4
    ROTATE = 5


class Trail(Record):
    """What the measures remember of our own manoeuvres."""

    last_mover: int
    previous: Annotated[Ints, MAX_SHIPS]  # each ship's placement before its last manoeuvre
    blocked_at: Annotated[Ints, MAX_SHIPS]  # and where it last failed to go
    manoeuvres: Annotated[Ints, MAX_SHIPS]
    measured: Annotated[Ints, MAX_SHIPS, len(Way)]  # the arrivals whose measures still hold


class State(Record):
    grid: Grid
    rng: Rng
    seat: int
    segments: int
    trail: Trail
    cell_numbers: Annotated[Ints, CELL_ROW]
    home: Annotated[Floats, 2, CELL_ROW]  # by seat: the opening density of its fleet, over the best
    cell_states: Annotated[Ints, CELL_ROW]  # for patterns
    danger: Annotated[Floats, CELL_ROW]  # the chance of an enemy ship that is not known to be sunk
    scratch: Annotated[Floats, CELL_ROW]
    hit_weights: Annotated[Floats, WIDTH]
    ghost_distance: Annotated[Floats, CELL_ROW]
    lattices: Lattices
    chart: Chart
    ghosts: Ghosts
    candidates: Candidates
    sight: Sight


@inline
def in_far_half(state: State, cell: int) -> bool:
    row, rows = state.grid.row_of[cell], state.grid.rows
    return (row if state.seat else rows - 1 - row) < rows // 2


@inline
def rows_out(state: State, ship: int, placement: int) -> int:
    grid = state.grid
    stern = grid.row_of[segment(grid, placement, grid.length[ship] - 1 if state.seat else 0)]
    return (grid.rows - 1 - stern if state.seat else stern) - grid.rows // 2
