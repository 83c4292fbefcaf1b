"""The arithmetic that the parts of the memory share: fading counts, running means and trust."""

from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Floats
from fleetgames.battleship.belief.memory.record import HORIZONS, Memory, Pace, Trust
from fleetgames.battleship.boards.grid import Grid

MOST_CHANGE = 2.0
# A row of counts is believed as if so many games had shown no difference between cells.
EVEN_GAMES = 2.0


@inline
def adjust_trust(trust: Trust, pace: Pace, clue: int, slope: float, evidence: float) -> None:
    """One Newton step up the likelihood of the last game, shortened by the evidence so far."""
    trust.evidence[clue] = pace.trust_kept * trust.evidence[clue] + evidence
    change = trust.change[clue] + slope / (pace.caution + trust.evidence[clue])
    trust.change[clue] = min(max(change, -MOST_CHANGE), MOST_CHANGE)


@inline
def note_rate(memory: Memory, pace: Pace, rate: int, value: float) -> None:
    """A mean that starts as if one game had shown 0."""
    step = max(1 / (memory.games + 2), 1 - pace.trust_kept)
    memory.rates[rate] += step * (value - memory.rates[rate])


@helper
def add_game(counts: Floats, pace: Pace, row: Floats, cells: int) -> None:
    for horizon in range(HORIZONS):
        for cell in range(cells):
            counts[horizon, cell] = pace.kept[horizon] * counts[horizon, cell] + row[cell]


@helper
def write_excess(target: Floats, counts: Floats, games: float, cells: int) -> None:
    """Each count over the mean, less 1, and nearer 0 after few games."""
    mean = 0.0
    for cell in range(cells):
        mean += counts[cell] / cells
    belief = games / (games + EVEN_GAMES)
    for cell in range(cells):
        target[cell] = belief * (counts[cell] / mean - 1) if mean > 0 else 0.0


@inline
def rings_in(grid: Grid, cell: int) -> int:
    """0 on the edge, 1 next to it, and so on."""
    row, column = grid.row_of[cell], grid.column_of[cell]
    return min(row, column, grid.rows - 1 - row, grid.columns - 1 - column)
