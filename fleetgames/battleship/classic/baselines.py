"""The fixed players of classic Battleship. All but `learner` place their fleets uniformly."""

import math
from enum import IntEnum

from evaluator.scoring.records import Policy
from fleetcore.compiler.jit import inline
from fleetcore.compiler.parts import on_demand
from fleetcore.compiler.simd import BLOCK, LANES, load, store, where
from fleetcore.rng import below
from fleetgames.battleship.belief.memory.hiding import Clue
from fleetgames.battleship.belief.memory.record import Horizon
from fleetgames.battleship.belief.shots import update_density
from fleetgames.battleship.boards.grid import NO_CELL, beside, segment
from fleetgames.battleship.boards.uniform import draw_layout
from fleetgames.battleship.classic.measures.declared import M
from fleetgames.battleship.classic.measures.solved import measure_fleets, measure_network
from fleetgames.battleship.classic.referee import Event
from fleetgames.battleship.classic.state import CostlyState, State
from fleetgames.battleship.measuring.rows import first_highest
from fleetgames.battleship.reports import Report


class Fixed(IntEnum):
    """The baselines' numbers, in the order of their descriptions."""

    RANDOM = 0
    HUNT = 1
    PARITY = 2
    DENSITY = 3
    MONTECARLO = 4
    NEURAL = 5
    LEARNER = 6


DESCRIPTIONS = {
    "random": "Shoots untried cells at random.",
    "hunt": "Shoots at random until a hit, then at the neighbours of each hit.",
    "parity": "As hunt, searching on a checkerboard.",
    "density": "Shoots the likeliest cell, by the same belief as an evolved player.",
    "montecarlo": "Shoots the likeliest cell over whole fleets, and searches the endgame.",
    "neural": "Shoots the likeliest cell by a small trained network.",
    "learner": "As density, leaning to where it has found ships; hides where it is shot late.",
}
LEARNERS_FLEETS = 20  # it hides the one of this many uniform fleets that has been shot latest
FOUND = Clue.FOUND_LASTINGLY.value


@inline
def reset_notes(state: State) -> None:
    state.notes.leads = 0
    for cell in range(state.grid.cells):
        state.notes.tried[cell] = False


@on_demand
def note_own_shot(state: State, shot: Event) -> None:
    notes = state.notes
    if shot.report != Report.MISS and not notes.tried[shot.cell]:
        for direction in range(4):
            if beside(state.grid, shot.cell, direction) != NO_CELL:
                notes.lead[notes.leads] = beside(state.grid, shot.cell, direction)
                notes.leads += 1
    notes.tried[shot.cell] = True


@inline
def densest(state: State) -> int:
    belief = state.belief
    update_density(belief, state.grid)
    return first_highest(belief.density, belief.untried, state.grid.cells)


@on_demand
def learned_shot(state: State) -> int:
    belief, lean = state.belief, state.recall.hiding_clues[FOUND]
    update_density(belief, state.grid)
    for cell in range(state.grid.cells):
        state.scratch[cell] = belief.density[cell] * math.exp(lean[cell])
    for cell in range(state.grid.cells, state.grid.cells + -state.grid.cells % BLOCK):
        state.scratch[cell] = 0
    return first_highest(state.scratch, belief.untried, state.grid.cells)


@on_demand
def draw_learned_fleet(state: State) -> None:
    grid, drawn, least = state.grid, state.notes.fleet, math.inf
    for _ in range(LEARNERS_FLEETS):
        draw_layout(state.sampler, state.rng, drawn)
        early = 0.0
        for ship in range(grid.ships):
            for index in range(grid.length[ship]):
                early += state.memory.their_shots[
                    Horizon.LASTING, segment(grid, drawn[ship], index)
                ]
        if early < least:
            least = early
            for ship in range(grid.ships):
                state.own_fleet.layout[ship] = drawn[ship]


@on_demand
def choose_costly(state: CostlyState, policy: Policy) -> None:
    solvers, rows, chance = state.solvers, state.candidates.rows, state.scratch
    if policy.baseline == Fixed.NEURAL:
        measure_network(state, policy)
        chance = solvers.network.chance
    else:
        measure_fleets(state, policy)
        for at in range(0, state.grid.cells, LANES):
            store(
                chance, at, where(load(rows[M.regret], at) == 0, load(solvers.fleets.chance, at), 0)
            )
    state.candidates.candidate = first_highest(chance, state.belief.untried, state.grid.cells)


@on_demand
def simple_shot(state: State, who: int) -> int:
    notes = state.notes
    while who != Fixed.RANDOM and notes.leads:
        notes.leads -= 1
        if not notes.tried[notes.lead[notes.leads]]:
            return notes.lead[notes.leads]
    cell = _random_untried(state, 2) if who == Fixed.PARITY else NO_CELL
    return _random_untried(state, 1) if cell == NO_CELL else cell


@inline
def _random_untried(state: State, spacing: int) -> int:
    grid, count = state.grid, 0
    for cell in range(grid.cells):
        state.scratch[count] = cell
        on_pattern = (grid.row_of[cell] + grid.column_of[cell]) % spacing == 0
        count += 1 if on_pattern and not state.notes.tried[cell] else 0
    return int(state.scratch[below(state.rng, count)]) if count else NO_CELL
