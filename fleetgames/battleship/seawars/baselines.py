"""The two fixed players of Sea Wars, and the ways of firing that the original commands use."""

from enum import IntEnum

from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.parts import on_demand
from fleetcore.rng import below
from fleetgames.battleship.measuring.rows import first_highest
from fleetgames.battleship.reports import UNTOLD
from fleetgames.battleship.seawars.referee import NOWHERE, Do, Event, Way, declare
from fleetgames.battleship.seawars.state import State, in_far_half


class Fixed(IntEnum):
    """The baselines' numbers, in the order of their descriptions."""

    RANDOM = 0
    GUNNER = 1


DESCRIPTIONS = {
    "random": "Plays any legal action, all alike.",
    "gunner": "Never moves, and fires at the likeliest cell, by the same ghosts as ours.",
}


@inline
def declare_shot(action: Event, cell: int) -> None:
    declare(action, Do.SHOOT, cell, UNTOLD, 0)


@inline
def declare_manoeuvre(action: Event, ship: int, way: int) -> None:
    declare(action, Do.ROTATE if way == Way.AROUND else Do.MOVE, NOWHERE, ship, way)


@inline
def likeliest_target(state: State) -> int:
    density = state.ghosts.belief.density
    return first_highest(density, state.chart.target, state.grid.cells)


@helper
def list_targets(state: State, far_only: bool) -> int:
    """Writes the cells that may be shot into `state.scratch`, and counts them."""
    count = 0
    for cell in range(state.grid.cells):
        state.scratch[count] = cell
        if state.chart.target[cell] and (not far_only or in_far_half(state, cell)):
            count += 1
    return count


@inline
def random_target(state: State, far_only: bool) -> int:
    count = list_targets(state, far_only)
    return int(state.scratch[below(state.rng, count)])


@on_demand
def act_at_random(state: State, action: Event) -> None:
    reach, targets, manoeuvres = state.chart.reach, list_targets(state, False), 0
    for ship in range(state.grid.ships):
        for way in range(Way.AROUND + 1):
            manoeuvres += 0 if reach[ship, way] == NOWHERE else 1
    pick = below(state.rng, targets + manoeuvres) - targets
    if pick < 0:
        declare_shot(action, int(state.scratch[targets + pick]))
    for ship in range(state.grid.ships):
        for way in range(Way.AROUND + 1):
            if reach[ship, way] != NOWHERE:
                if pick == 0:
                    declare_manoeuvre(action, ship, way)
                pick -= 1
