"""Measures of the smallest sets of cells that are sure to find a shortest ship."""

from evaluator.scoring.records import Policy, uses
from evaluator.scoring.steps import computes
from fleetcore.compiler.simd import LANES, load, store, where
from fleetgames.battleship.belief.shots import current
from fleetgames.battleship.classic.measures.declared import M
from fleetgames.battleship.classic.solvers.hitting_set import shrink_cover
from fleetgames.battleship.classic.solvers.matching import mark_vertex_covers
from fleetgames.battleship.classic.state import State
from fleetgames.battleship.measuring.lattice import mark_best_lattice
from fleetgames.battleship.measuring.rows import fill, highest


@computes(M.on_lattice, M.in_cover)
def measure_lattice(state: State, policy: Policy) -> None:
    spacing, row = state.grid.length[state.shortest], state.candidates.rows[M.on_lattice]
    mark_best_lattice(state.lattices, state.grid, spacing, state.shortest_chance, row)


@computes(M.in_vertex_cover, M.in_cover)
def measure_covers(state: State, policy: Policy) -> None:
    """The cover is exact for a ship of two cells. For a longer one, it thins the best lattice."""
    ship, chance = state.shortest, state.shortest_chance
    grid, rows, untried = state.grid, state.candidates.rows, state.belief.untried
    possible, pairs, cover = current(state.belief), rows[M.in_vertex_cover], rows[M.in_cover]
    if grid.length[ship] == 2:
        mark_vertex_covers(state.matching, grid, possible, ship, untried, pairs)
    else:
        fill(pairs, grid.cells, 0.0)
    if uses(policy, M.in_cover):
        exact = highest(pairs, grid.cells) > 0
        for at in range(0, grid.cells, LANES):
            lattice = where(load(chance, at) > 0, load(rows[M.on_lattice], at), 0)
            store(cover, at, load(pairs, at) if exact else lattice)
        if not exact:
            shrink_cover(state.hitting_set, grid, possible, ship, untried, cover)
