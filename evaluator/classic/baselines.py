"""The fixed players of classic Battleship. All of them place their fleets uniformly."""

from enum import IntEnum

from evaluator.classic.measures.declared import M, measure_fleets
from evaluator.classic.solvers.network import run_network
from evaluator.classic.state import Player
from evaluator.scoring.rows import first_highest
from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.simd import LANES, load, store, where
from fleetcore.dice import below
from fleetgames.boards.grid import NO_CELL, beside
from fleetgames.classic.referee import Event
from fleetgames.reports import Report


class Fixed(IntEnum):
    RANDOM = 0
    HUNT = 1
    PARITY = 2
    DENSITY = 3
    MONTECARLO = 4
    NEURAL = 5


DESCRIPTIONS = {
    "random": "Shoots untried cells at random.",
    "hunt": "Shoots at random until a hit, then at the neighbours of each hit.",
    "parity": "As hunt, searching on a checkerboard.",
    "density": "Shoots the likeliest cell, by the same belief as an evolved player.",
    "montecarlo": "Shoots the likeliest cell over whole fleets, and searches the endgame.",
    "neural": "Shoots the likeliest cell by a small trained network.",
}


@inline
def reset_notes(player: Player) -> None:
    player.notes.leads = 0
    for cell in range(player.grid.cells):
        player.notes.tried[cell] = False


@helper
def note_own_shot(player: Player, shot: Event) -> None:
    notes = player.notes
    if shot.report != Report.MISS and not notes.tried[shot.cell]:
        for direction in range(4):
            if beside(player.grid, shot.cell, direction) != NO_CELL:
                notes.lead[notes.leads] = beside(player.grid, shot.cell, direction)
                notes.leads += 1
    notes.tried[shot.cell] = True


@inline
def densest(player: Player) -> int:
    belief = player.belief
    return first_highest(belief.density, belief.untried, player.grid.cells)


@helper
def costly_shot(player: Player, who: int) -> int:
    belief, grid, chance = player.belief, player.grid, player.scratch
    if who == Fixed.NEURAL:
        run_network(player.network, belief, grid)
        return first_highest(player.network.chance, belief.untried, grid.cells)
    measure_fleets(player)
    for at in range(0, grid.cells, LANES):
        best = load(player.sheet.rows[M.regret], at) == 0
        store(chance, at, where(best, load(player.fleets.chance, at), 0))
    return first_highest(chance, belief.untried, grid.cells)


@helper
def simple_shot(player: Player, who: int) -> int:
    notes = player.notes
    while who != Fixed.RANDOM and notes.leads:
        notes.leads -= 1
        if not notes.tried[notes.lead[notes.leads]]:
            return notes.lead[notes.leads]
    cell = _random_untried(player, 2) if who == Fixed.PARITY else NO_CELL
    return _random_untried(player, 1) if cell == NO_CELL else cell


@inline
def _random_untried(player: Player, spacing: int) -> int:
    grid, count = player.grid, 0
    for cell in range(grid.cells):
        player.scratch[count] = cell
        on_pattern = (grid.row_of[cell] + grid.column_of[cell]) % spacing == 0
        count += 1 if on_pattern and not player.notes.tried[cell] else 0
    return int(player.scratch[below(player.dice, count)]) if count else NO_CELL
