"""Drawing a crowded fleet evenly with a Markov chain (configurational-bias Monte Carlo).

A move lifts a few ships and lays them again one by one, each evenly among its free placements.
That alone would favour layouts that leave few choices. So the move is accepted with the Metropolis
chance given by the products of the numbers of choices, new over old, which makes the uniform
distribution the chain's stationary one. A move may lift every ship, so every layout can be reached.
"""

from typing import Annotated

from fleetcore.compiler.bits import lowest, run, size, widened
from fleetcore.compiler.jit import helper, inline, kernel
from fleetcore.compiler.parts import on_demand
from fleetcore.compiler.records import Flags, Ints, Longs, Record
from fleetcore.rng import Rng, below, fraction
from fleetgames.battleship.boards.grid import Grid, footprint, touch
from fleetgames.battleship.limits import MAX_SHIPS, MAX_SIDE

FEWEST_LIFTED = 2
MORE_LIFTED = 0.6  # the chance of lifting one more ship, each time
STARTING_TRIES = 20_000
TRIAL_MOVES = 100_000
# A draw runs until the slowest ship should have turned, or jumped clear, this many times.
JUMPS = 12
MOST_MOVES = 20_000


class Chain(Record):
    moves: int  # that one draw makes
    lifted: Annotated[Flags, MAX_SHIPS]
    longest_first: Annotated[Ints, MAX_SHIPS]
    layout: Annotated[Ints, MAX_SHIPS]
    proposal: Annotated[Ints, MAX_SHIPS]
    jumps: Annotated[Ints, MAX_SHIPS]
    # Each of these has a bit for each column, row by row.
    kept: Annotated[Longs, MAX_SIDE]  # the cells that the ships which were not lifted deny
    taken: Annotated[Longs, MAX_SIDE]
    starts: Annotated[Longs, 2, MAX_SIDE]  # of the free placements, across and down


@kernel
def moves_needed(chain: Chain, grid: Grid, rng: Rng) -> int:
    """Finds from a trial run how long a draw must be, or 0 if the chain mixes too slowly."""
    if not _start(chain, grid, rng):
        return 0
    for _ in range(TRIAL_MOVES):
        _move(chain, grid, rng)
    slowest = TRIAL_MOVES
    for ship in range(grid.ships):
        slowest = min(slowest, int(chain.jumps[ship]))
    moves = JUMPS * TRIAL_MOVES // max(slowest, 1)
    return moves if moves <= MOST_MOVES else 0


@on_demand
def run_chain(chain: Chain, grid: Grid, rng: Rng) -> None:
    """Leaves a layout in `chain.layout`. It starts afresh, so that draws are independent."""
    while not _start(chain, grid, rng):
        pass
    for _ in range(chain.moves):
        _move(chain, grid, rng)


@helper
def _start(chain: Chain, grid: Grid, rng: Rng) -> bool:
    for row in range(grid.rows):
        chain.kept[row] = 0
    for ship in range(grid.ships):
        chain.lifted[ship] = True
    for _ in range(STARTING_TRIES):
        if _lay_lifted(chain, grid, rng, True) > 0:
            for ship in range(grid.ships):
                chain.layout[ship], chain.jumps[ship] = chain.proposal[ship], 0
            return True
    return False


@helper
def _move(chain: Chain, grid: Grid, rng: Rng) -> None:
    _lift_some(chain, grid, rng)
    new = _lay_lifted(chain, grid, rng, True)
    if new > 0 and fraction(rng) * _lay_lifted(chain, grid, rng, False) < new:
        for ship in range(grid.ships):
            chain.jumps[ship] += chain.lifted[ship] and _has_jumped(chain, grid, ship)
        for ship in range(grid.ships):
            if chain.lifted[ship]:
                chain.layout[ship] = chain.proposal[ship]


@inline
def _lift_some(chain: Chain, grid: Grid, rng: Rng) -> None:
    wanted = min(FEWEST_LIFTED, grid.ships)
    while wanted < grid.ships and fraction(rng) < MORE_LIFTED:
        wanted += 1
    for row in range(grid.rows):
        chain.kept[row] = 0
    for ship in range(grid.ships):
        chain.lifted[ship] = below(rng, grid.ships - ship) < wanted
        if chain.lifted[ship]:
            wanted -= 1
        else:
            _deny(grid, chain.kept, ship, chain.layout[ship])


@helper
def _lay_lifted(chain: Chain, grid: Grid, rng: Rng, afresh: bool) -> float:
    """Lays the lifted ships, afresh or where they were, and multiplies their numbers of choices."""
    for row in range(grid.rows):
        chain.taken[row] = chain.kept[row]
    product = 1.0
    for turn in range(grid.ships):
        ship = int(chain.longest_first[turn])
        if chain.lifted[ship]:
            choices = _find_starts(chain, grid, grid.length[ship])
            if choices == 0:
                return 0.0
            product *= choices
            if afresh:
                chain.proposal[ship] = _nth_start(chain, grid, below(rng, choices))
            _deny(grid, chain.taken, ship, chain.proposal[ship] if afresh else chain.layout[ship])
    return product


@inline
def _find_starts(chain: Chain, grid: Grid, length: int) -> int:
    count, room_across = 0, run(0, max(grid.columns - length + 1, 0))
    for row in range(grid.rows):
        across = room_across
        down = run(0, grid.columns) if length > 1 and row + length <= grid.rows else 0
        for index in range(length):
            across &= ~(chain.taken[row] >> index)
        for index in range(length if down else 0):
            down &= ~chain.taken[row + index]
        chain.starts[0, row], chain.starts[1, row] = across, down
        count += size(across) + size(down)
    return count


@inline
def _nth_start(chain: Chain, grid: Grid, number: int) -> int:
    for row in range(grid.rows):
        for down in range(2):
            starts = chain.starts[down, row]
            if number < size(starts):
                for _ in range(number):
                    starts &= starts - 1
                return 2 * (row * grid.columns + lowest(starts)) + down
            number -= size(starts)
    return 0


@inline
def _deny(grid: Grid, taken: Longs, ship: int, placement: int) -> None:
    top, bottom, cells = footprint(grid, ship, placement)
    if not grid.touching:
        top, bottom, cells = max(top - 1, 0), min(bottom + 1, grid.rows), widened(cells)
    for row in range(top, bottom):
        taken[row] |= cells


@inline
def _has_jumped(chain: Chain, grid: Grid, ship: int) -> bool:
    """A ship that can turn must do so. A swap with one of the same length does not count."""
    for other in range(grid.ships):
        if grid.length[other] == grid.length[ship] and chain.layout[other] == chain.proposal[ship]:
            return False
    if 1 < grid.length[ship] <= min(grid.rows, grid.columns):
        return chain.layout[ship] & 1 != chain.proposal[ship] & 1
    return not touch(grid, ship, chain.layout[ship], ship, chain.proposal[ship])
