"""What a player knows for certain: its own fleet, and what it sees and has seen."""

from typing import Annotated

from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.records import Floats, Ints, Longs, Record
from fleetcore.compiler.simd import LANES, larger, load, store, where
from fleetgames.battleship.boards.grid import WATER, Grid, segment, surroundings
from fleetgames.battleship.limits import CELL_ROW, MAX_SHIPS
from fleetgames.battleship.measuring.rows import fill
from fleetgames.battleship.seawars.referee import NOWHERE, Visible, Way, destination, is_sunk


class Chart(Record):
    """Rows of floats hold 1 or 0."""

    layout: Annotated[Ints, MAX_SHIPS]
    damage: Annotated[Longs, MAX_SHIPS]
    reach: Annotated[Ints, MAX_SHIPS, len(Way)]  # where each legal manoeuvre ends, or NOWHERE
    own: Annotated[Ints, CELL_ROW]  # our ship on each cell, or WATER
    in_sight: Annotated[Floats, CELL_ROW]
    ever_seen: Annotated[Floats, CELL_ROW]
    enemy: Annotated[Floats, CELL_ROW]  # in sight now
    obstacle: Annotated[Floats, CELL_ROW]  # what makes a manoeuvre illegal, own ships aside
    crater: Annotated[Floats, CELL_ROW]  # every one that we know of
    target: Annotated[Floats, CELL_ROW]  # cells that we may shoot


@inline
def reset_chart(chart: Chart, grid: Grid) -> None:
    fill(chart.ever_seen, grid.cells, 0.0)
    fill(chart.crater, grid.cells, 0.0)


@helper
def take_in(chart: Chart, grid: Grid, view: Visible, untried: Floats) -> None:
    for at in range(0, grid.cells, LANES):
        store(chart.own, at, WATER)
        store(chart.in_sight, at, 0.0)
        store(chart.enemy, at, 0.0)
        store(chart.obstacle, at, 1 - load(untried, at))
    for ship in range(grid.ships):
        _take_in_ship(chart, grid, view, ship)
    for index in range(view.enemy_count):
        chart.enemy[view.enemy[index]] = chart.obstacle[view.enemy[index]] = 1
    for index in range(view.crater_count):
        chart.obstacle[view.craters[index]] = 1
    for at in range(0, grid.cells, LANES):
        store(chart.ever_seen, at, larger(load(chart.ever_seen, at), load(chart.in_sight, at)))
        store(chart.target, at, where(load(chart.own, at) == WATER, load(untried, at), 0))
    for cell in range(grid.cells, grid.cells + LANES):
        chart.target[cell] = 0


@inline
def _take_in_ship(chart: Chart, grid: Grid, view: Visible, ship: int) -> None:
    chart.layout[ship], chart.damage[ship] = view.layout[ship], view.damage[ship]
    for index in range(grid.length[ship]):
        chart.own[segment(grid, view.layout[ship], index)] = ship
    if not is_sunk(grid, ship, view.damage[ship]):
        top, bottom, left, right = surroundings(grid, view.layout[ship], grid.length[ship])
        for row in range(top, bottom):
            for column in range(left, right):
                chart.in_sight[row * grid.columns + column] = 1


@helper
def plot_manoeuvres(chart: Chart, grid: Grid) -> None:
    for ship in range(grid.ships):
        for way in range(Way.AROUND + 1):
            moved = (
                NOWHERE if chart.damage[ship] else destination(grid, ship, chart.layout[ship], way)
            )
            legal = moved != NOWHERE and _is_clear(chart, grid, ship, moved)
            chart.reach[ship, way] = moved if legal else NOWHERE


@inline
def _is_clear(chart: Chart, grid: Grid, ship: int, placement: int) -> bool:
    for index in range(grid.length[ship]):
        cell = segment(grid, placement, index)
        if chart.obstacle[cell] or (chart.own[cell] != WATER and chart.own[cell] != ship):
            return False
    return True
