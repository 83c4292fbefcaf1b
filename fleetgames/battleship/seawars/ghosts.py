"""Ghost ships: the shot belief, with weights that drift as the enemy may be moving.

An enemy cell in sight counts as an unassigned hit, but one that can go away. While it lasts, the
belief explains it afresh each turn. When it goes, the last explanation is kept as the new weights,
and drifts on from there.
"""

from typing import Annotated

from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Floats, Record
from fleetcore.compiler.simd import BLOCK, LANES, Lanes, load, load_block, spread, store, where
from fleetgames.battleship.belief import placements
from fleetgames.battleship.belief.placements import MARGIN, WIDTH, Placements
from fleetgames.battleship.belief.shots import Belief, Mark, reset_belief, settle
from fleetgames.battleship.belief.unassigned_hits import (
    add_unassigned,
    drop_unassigned,
    explain_afresh,
)
from fleetgames.battleship.boards.grid import NO_CELL, WATER, Grid, stride
from fleetgames.battleship.limits import CELL_ROW
from fleetgames.battleship.reports import UNTOLD
from fleetgames.battleship.seawars.chart import Chart
from fleetgames.battleship.seawars.referee import Visible, pivot

WAYS = 5  # to manoeuvre, all supposed to be alike


class Ghosts(Record):
    """The belief, and the masks that limit where its weights may drift."""

    enemy_has_played: bool
    drift_rate: float  # the chance in a turn of one manoeuvre of one ship
    lost_contact: int  # a cell where an enemy ship was last seen and then was not, or NO_CELL
    has_west: Annotated[Floats, CELL_ROW]
    has_east: Annotated[Floats, CELL_ROW]
    unseen: Annotated[Floats, WIDTH]  # 0 on cells that are certainly clear of the enemy now
    drifted: Annotated[Floats, 2, WIDTH]
    open_sea: Placements  # 1 for each placement on the board
    room: Placements  # 1 for those on no known crater: the only ones that ships leave or enter
    north: Placements  # the prior for a fleet that starts at the top
    south: Placements
    belief: Belief


@inline
def reset_ghosts(ghosts: Ghosts, grid: Grid, seat: int, mobility: float) -> None:
    ghosts.drift_rate = mobility / (WAYS * grid.ships)
    ghosts.enemy_has_played, ghosts.lost_contact = seat == 1, NO_CELL
    placements.copy_placements(ghosts.room, ghosts.open_sea, grid)
    reset_belief(ghosts.belief, grid, ghosts.north if seat else ghosts.south)
    settle(ghosts.belief, grid)


@inline
def note_crater(ghosts: Ghosts, chart: Chart, grid: Grid, cell: int) -> None:
    if not chart.crater[cell]:
        chart.crater[cell] = 1
        for ship in range(grid.ships):
            placements.scale_over(ghosts.room, grid, ship, cell, 0.0)


@helper
def update_ghosts(ghosts: Ghosts, chart: Chart, grid: Grid, view: Visible) -> None:
    belief = ghosts.belief
    explain_afresh(belief.unassigned)
    _keep_lost_sightings(ghosts, chart, grid)
    explain_afresh(belief.unassigned)
    for index in range(view.crater_count):
        note_crater(ghosts, chart, grid, view.craters[index])
    _mark_unseen(ghosts, chart, grid)
    for ship in range(grid.ships):
        if not belief.wreck_found[ship]:
            drifts = ghosts.enemy_has_played and not belief.sunk[ship]
            if drifts:
                _drift(ghosts, grid, ship)
            _keep_unseen(ghosts, grid, ship, drifts)
    for ship in range(grid.ships):  # apart, so that none waits on what it has just stored
        if not belief.wreck_found[ship]:
            placements.recount(belief.possible, grid, ship)
    ghosts.enemy_has_played = False
    for index in range(view.enemy_count):
        cell = view.enemy[index]
        if belief.mark[cell] == Mark.UNTRIED:
            belief.owner[cell] = UNTOLD
            add_unassigned(belief.unassigned, cell)
    settle(belief, grid)


@helper
def _keep_lost_sightings(ghosts: Ghosts, chart: Chart, grid: Grid) -> None:
    """An enemy cell that has gone from sight leaves its last explanation as the weights."""
    belief, lost = ghosts.belief, False
    for index in range(belief.unassigned.count):
        cell = belief.unassigned.cells[index]
        if belief.mark[cell] == Mark.UNTRIED and not chart.enemy[cell]:
            ghosts.lost_contact, lost = cell, True
    if not lost:
        return
    for ship in range(grid.ships):  # our last shot has left the sums out of date
        placements.rescale(belief.possible, grid, ship)
    settle(belief, grid)
    placements.copy_placements(belief.possible, belief.posterior, grid)
    if chart.in_sight[ghosts.lost_contact]:
        # That ship has surely moved. Its ghosts here are about to be removed, so they are made
        # heavy enough to pass on their whole weight first, through the one or two ways out.
        for ship in range(grid.ships):
            placements.scale_over(
                belief.possible, grid, ship, ghosts.lost_contact, 1 / (2 * ghosts.drift_rate)
            )
    for index in range(belief.unassigned.count - 1, -1, -1):
        if belief.mark[belief.unassigned.cells[index]] == Mark.UNTRIED:
            drop_unassigned(belief.unassigned, belief.unassigned.cells[index])


@inline
def _mark_unseen(ghosts: Ghosts, chart: Chart, grid: Grid) -> None:
    """The enemy cannot shoot its own ships, so a crater that is not ours holds none."""
    for at in range(0, grid.cells, LANES):
        seen_clear = load(chart.in_sight, at) > load(chart.enemy, at)
        their_crater = load(chart.crater, at) * load(ghosts.belief.untried, at) > 0
        clear = seen_clear | their_crater | (load(chart.own, at) != WATER)
        store(ghosts.unseen, MARGIN + at, where(clear, 0, spread(1.0)))


@inline
def _keep_unseen(ghosts: Ghosts, grid: Grid, ship: int, drifted: bool) -> None:
    """Removes the placements that are seen to be clear, and rescales the rest."""
    possible = ghosts.belief.possible
    scale = placements.unit_scale(possible, ship)
    for down in range(2):
        weights, step = possible.weight[ship, down], stride(grid, down)
        for at in range(MARGIN, MARGIN + grid.cells, BLOCK):
            left = load_block(ghosts.drifted[down] if drifted else weights, at)
            for index in range(grid.length[ship]):
                left *= load_block(ghosts.unseen, at + index * step)
            store(weights, at, placements.rescaled(left, scale))


@inline
def _drift(ghosts: Ghosts, grid: Grid, ship: int) -> None:
    """Weight flows evenly both ways between placements that are one manoeuvre apart."""
    weight, room = ghosts.belief.possible.weight[ship], ghosts.room.weight[ship]
    rate, columns = ghosts.drift_rate, grid.columns
    for down in range(2):
        same, same_room = weight[down], room[down]
        swing = pivot(grid.length[ship]) * (columns - 1) * (1 if down else -1)
        for at in range(MARGIN, MARGIN + grid.cells, BLOCK):
            here = load_block(same, at)
            flow = _inflow(same, same_room, at - columns, here)
            flow += _inflow(same, same_room, at + columns, here)
            flow += _inflow(same, same_room, at - 1, here) * load_block(
                ghosts.has_west, at - MARGIN
            )
            flow += _inflow(same, same_room, at + 1, here) * load_block(
                ghosts.has_east, at - MARGIN
            )
            flow += _inflow(weight[1 - down], room[1 - down], at + swing, here)
            store(ghosts.drifted[down], at, here + flow * load_block(same_room, at) * rate)


@inline
def _inflow(weights: Floats, room: Floats, source: int, here: Lanes) -> Lanes:
    return (load_block(weights, source) - here) * load_block(room, source)
