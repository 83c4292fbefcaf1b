"""The arithmetic that the parts of the memory share: fading counts, running means and trust."""

from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Floats
from fleetgames.battleship.belief.memory.record import HORIZONS, Memory, Pace, Trust
from fleetgames.battleship.boards.grid import Grid

MOST_CHANGE = 2.0
# A row of counts is believed as if this many games had shown no difference between cells.
EVEN_GAMES = 2.0


@inline
def adjust_trust(trust: Trust, pace: Pace, clue: int, slope: float, evidence: float) -> None:
    """Takes one Newton step up the last game's likelihood, shortened by earlier evidence."""
    trust.evidence[clue] = pace.trust_kept * trust.evidence[clue] + evidence
    change = trust.change[clue] + slope / (pace.caution + trust.evidence[clue])
    trust.change[clue] = min(max(change, -MOST_CHANGE), MOST_CHANGE)


@inline
def note_rate(memory: Memory, pace: Pace, rate: int, value: float) -> None:
    """Updates a mean that starts as if one game had shown 0."""
    step = max(1 / (memory.games + 2), 1 - pace.trust_kept)
    memory.rates[rate] += step * (value - memory.rates[rate])


@helper
def add_game(counts: Floats, pace: Pace, row: Floats, cells: int) -> None:
    for horizon in range(HORIZONS):
        for cell in range(cells):
            counts[horizon, cell] = pace.kept[horizon] * counts[horizon, cell] + row[cell]


@helper
def write_excess(target: Floats, counts: Floats, games: float, cells: int) -> None:
    """Writes each count over the mean, less 1. After few games it is shrunk towards 0."""
    mean = 0.0
    for cell in range(cells):
        mean += counts[cell] / cells
    belief = games / (games + EVEN_GAMES)
    for cell in range(cells):
        target[cell] = belief * (counts[cell] / mean - 1) if mean > 0 else 0.0


@inline
def rings_in(grid: Grid, cell: int) -> int:
    """Returns 0 for a cell on the edge, 1 for one next to it, and so on."""
    row, column = grid.row_of[cell], grid.column_of[cell]
    return min(row, column, grid.rows - 1 - row, grid.columns - 1 - column)
