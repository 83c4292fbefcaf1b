"""How the cells of a board are numbered as candidates, and how their ties are broken."""

from evaluator.scoring.records import CANDIDATE_BITS, MAX_MEASURES, Candidates
from fleetcore.compiler.jit import helper, inline
from fleetcore.rng import Rng, below, reseed
from fleetgames.battleship.boards.grid import Grid
from fleetgames.battleship.limits import CELL_ROW
from fleetgames.battleship.measuring.rows import fill

# Cells are candidates 0 and up. Placements and moves are numbered from `AFTER_CELLS`.
AFTER_CELLS = CELL_ROW


@helper
def reset_candidates(candidates: Candidates, grid: Grid, rng: Rng) -> None:
    candidates.seed = rng.state
    reseed(candidates.rng, rng.state)
    for measure in range(MAX_MEASURES):
        candidates.position[measure] = 0
        if candidates.tallied[measure]:
            fill(candidates.rows[measure], grid.cells, 0.0)
    _mirror_ties(candidates, grid, rng)


@inline
def _mirror_ties(candidates: Candidates, grid: Grid, rng: Rng) -> None:
    """Cells tie in reading order, mirrored at random so that no corner is always first."""
    mirror = below(rng, 4)
    for row in range(grid.rows):
        first = (grid.rows - 1 - row if mirror & 1 else row) * grid.columns
        for column in range(grid.columns):
            place = first + (grid.columns - 1 - column if mirror & 2 else column)
            cell = row * grid.columns + column
            candidates.precedence[cell] = place << CANDIDATE_BITS | cell
