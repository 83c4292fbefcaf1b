"""How early the opponent shoots each cell: noting its shots, and forecasting the next game's.

The forecast is a trusted sum of clues. Where we have hidden is among them, since an opponent who
learns will look there.
"""

from enum import IntEnum

from fleetcore.compiler.jit import helper, inline
from fleetgames.battleship.belief.memory.learning import (
    adjust_trust,
    note_rate,
    rings_in,
    write_excess,
)
from fleetgames.battleship.belief.memory.record import (
    HORIZONS,
    Horizon,
    Memory,
    Rate,
    Recall,
    ShotTally,
)
from fleetgames.battleship.boards.grid import NO_CELL, Grid, beside


class ShotClue(IntEnum):
    SHOT_RECENTLY = 0
    SHOT_LASTINGLY = 1
    HID_RECENTLY = 2
    HID_LASTINGLY = 3
    EDGE = 4


FIRST_WEIGHTS = (0.15, 0.4, 0.0, 0.0, 0.0)
CLUES = len(ShotClue)
VARIANCE = 4.0  # of one game's earliness at a cell, over the mean
ONE_GAME_IN_FULL = 1e9  # as a number of games, it leaves an excess unshrunk


@helper
def note_shot(memory: Memory, recall: Recall, grid: Grid, shot: tuple[bool, int, bool]) -> None:
    """A shot beside a hit tells of the fleet, not the shooter, so its cell keeps its usual rank."""
    ours, cell, hit = shot
    search = recall.ours if ours else recall.theirs
    early = max(1 - search.hunted / recall.pace.early_shots, 0.0)
    if _follows_a_hit(search, grid, cell):
        counts = memory.our_shots if ours else memory.their_shots
        early *= early * counts[Horizon.LASTING, cell] / max(memory.counted[Horizon.LASTING], 1.0)
    else:
        search.hunted += 1
    search.early[cell], search.hit[cell] = early, hit


@helper
def forecast_shots(memory: Memory, recall: Recall, grid: Grid) -> None:
    clues, edge_share = recall.shooting_clues, 0.0
    for horizon in range(HORIZONS):
        games, cells = memory.counted[horizon], grid.cells
        write_excess(
            clues[ShotClue.SHOT_RECENTLY + horizon], memory.their_shots[horizon], games, cells
        )
        write_excess(
            clues[ShotClue.HID_RECENTLY + horizon], memory.our_ships[horizon], games, cells
        )
    for cell in range(grid.cells):
        clues[ShotClue.EDGE, cell] = 1 if rings_in(grid, cell) == 0 else 0
        edge_share += clues[ShotClue.EDGE, cell] / grid.cells
    for cell in range(grid.cells):
        clues[ShotClue.EDGE, cell] -= edge_share
        recall.forecast[cell] = 0
        for clue in range(CLUES):
            weight = FIRST_WEIGHTS[clue] + memory.shooting_trust.change[clue]
            recall.forecast[cell] += weight * clues[clue, cell]


@helper
def study_shots(memory: Memory, recall: Recall, grid: Grid) -> None:
    if not recall.theirs.hunted:
        return
    errors, spread, missed = recall.scratch[0], 0.0, 0.0
    write_excess(errors, recall.theirs.early, ONE_GAME_IN_FULL, grid.cells)
    for cell in range(grid.cells):
        spread += errors[cell] ** 2
        errors[cell] -= recall.forecast[cell]
        missed += errors[cell] ** 2
    note_rate(memory, recall.pace, Rate.SHOTS_FORESEEN, 1 - missed / spread if spread else 0.0)
    for clue in range(CLUES):
        slope = evidence = 0.0
        for cell in range(grid.cells):
            slope += errors[cell] * recall.shooting_clues[clue, cell] / VARIANCE
            evidence += recall.shooting_clues[clue, cell] ** 2 / VARIANCE
        adjust_trust(memory.shooting_trust, recall.pace, clue, slope, evidence)


@inline
def _follows_a_hit(search: ShotTally, grid: Grid, cell: int) -> bool:
    for direction in range(4):
        near = beside(grid, cell, direction)
        if near != NO_CELL and search.hit[near]:
            return True
    return False
