"""The five fixed players of Battleship 471. They go by their own results alone."""

from enum import IntEnum

from fleetcore.compiler.jit import inline
from fleetcore.compiler.parts import likely
from fleetcore.rng import below
from fleetgames.battleship.battleship471.referee import MAX_PAID, TENTHS, Do, Event, Phase, declare
from fleetgames.battleship.battleship471.state import State
from fleetgames.battleship.boards.grid import NO_CELL, WATER, beside

SHOOTS_ABOVE = 0.5


class Fixed(IntEnum):
    """The baselines' numbers, in the order of their descriptions."""

    NAIVE = 0
    AGGRESSIVE = 1
    CIRCLE = 2
    HUNTER = 3
    IDLE = 4


DESCRIPTIONS = {
    "naive": "Peeks at full price row by row, and shoots what it finds.",
    "aggressive": "Shoots at random, and finishes each cell that it hits.",
    "circle": "As aggressive, then tries the neighbours of a ship until it is gone.",
    "hunter": "Takes the likeliest cell: shoots if the chance is over a half, else peeks.",
    "idle": "Always passes.",
}


@inline
def reset_notes(state: State) -> None:
    state.notes.target = NO_CELL
    for cell in range(state.grid.cells):
        state.notes.tried[cell] = False


@inline
def note_own_event(state: State, event: Event) -> None:
    notes = state.notes
    if event.do == Do.PEEK or event.do == Do.SHOOT:
        notes.tried[event.cell] = True
        if event.cell != notes.target:
            notes.target, notes.dealt = event.cell, 0
        notes.dealt += event.tenths
        if event.ship == WATER or notes.dealt >= TENTHS:
            notes.target = NO_CELL


@likely
def act_as_baseline(state: State, who: int, phase: int, action: Event) -> None:
    declare(action, Do.PASS, NO_CELL, 0)
    if who == Fixed.IDLE or phase == Phase.BLOCK:
        return
    if (who == Fixed.AGGRESSIVE or who == Fixed.CIRCLE) and phase == Phase.PEEK:
        return
    cell, shoots = state.notes.target, True
    if cell == NO_CELL:
        cell, shoots = _next_try(state, who)
    if cell != NO_CELL and shoots and phase != Phase.PEEK:
        declare(action, Do.SHOOT, cell, 0)
    elif cell != NO_CELL and not shoots and phase != Phase.SHOOT:
        declare(action, Do.PEEK, cell, MAX_PAID)


@inline
def _next_try(state: State, who: int) -> tuple[int, bool]:
    """Returns an untried cell, and whether to shoot it rather than peek."""
    if who == Fixed.NAIVE:
        return _nth_untried(state, 0), False
    if who == Fixed.HUNTER:
        cell = _likeliest_untried(state)
        return cell, cell != NO_CELL and state.belief.chance[cell] > SHOOTS_ABOVE
    cell = _beside_a_known_ship(state) if who == Fixed.CIRCLE else NO_CELL
    if cell == NO_CELL:
        untried = 0
        for each in range(state.grid.cells):
            untried += 0 if state.notes.tried[each] else 1
        cell = _nth_untried(state, below(state.rng, untried))
    return cell, True


@inline
def _nth_untried(state: State, skip: int) -> int:
    for cell in range(state.grid.cells):
        if not state.notes.tried[cell]:
            if skip == 0:
                return cell
            skip -= 1
    return NO_CELL


@inline
def _likeliest_untried(state: State) -> int:
    best, best_chance = NO_CELL, -1.0
    for cell in range(state.grid.cells):
        if state.belief.chance[cell] > best_chance and not state.notes.tried[cell]:
            best, best_chance = cell, state.belief.chance[cell]
    return best


@inline
def _beside_a_known_ship(state: State) -> int:
    belief, grid = state.belief, state.grid
    for cell in range(grid.cells):
        ship = belief.found[cell]
        if ship != WATER and belief.cells_found[ship] < grid.length[ship]:
            for direction in range(4):
                neighbour = beside(grid, cell, direction)
                if neighbour != NO_CELL and not state.notes.tried[neighbour]:
                    return neighbour
    return NO_CELL
