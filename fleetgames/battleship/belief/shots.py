"""Where the opponent's ships are, given shots that miss, hit or sink, however much they name.

`possible` holds what is known of each ship alone. A hit whose ship was not named is unassigned.
While there are any, the belief is `posterior`: those weights, given that each of them is covered.
While shots of a salvo await their answers, it is `supposed`.
"""

from enum import IntEnum
from typing import Annotated, Protocol

from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.parts import likely, on_demand
from fleetcore.compiler.records import Flags, Floats, Ints, Record
from fleetcore.compiler.simd import BLOCK, LANES, load_block, store
from fleetgames.battleship.belief import placements
from fleetgames.battleship.belief.coverings import find_twins
from fleetgames.battleship.belief.placements import Placements
from fleetgames.battleship.belief.prior import Prior, Tilt, adopt_prior, apply_pairs
from fleetgames.battleship.belief.unassigned_hits import (
    UnassignedHits,
    add_unassigned,
    drop_unassigned,
    explain,
    explain_afresh,
    treat_as_twins,
)
from fleetgames.battleship.boards.grid import Grid, segment, stride
from fleetgames.battleship.limits import CELL_ROW, MAX_SHIPS
from fleetgames.battleship.measuring.rows import fill
from fleetgames.battleship.reports import UNTOLD, Report

Run = tuple[int, int]  # how far the cells are hit before a cell and after it, in cell numbers
NO_RUNS = ((0, 0), (0, 0))


class Mark(IntEnum):
    """What our shots have shown of a cell."""

    UNTRIED = 0
    MISS = 1
    WOUND = 2  # a hit, not known to be on a sunk ship
    WRECK = 3


class Shot(Protocol):
    cell: int
    report: int
    ship: int  # or UNTOLD
    placement: int  # or UNTOLD


class Belief(Record):
    """One seat's marks, and the weights that follow from them."""

    names_hits: bool
    tells_sinkings: bool
    hits: int
    hit_cells: Annotated[Ints, CELL_ROW]
    named: Annotated[Flags, MAX_SHIPS]  # by a hit or a sinking
    sunk: Annotated[Flags, MAX_SHIPS]
    wreck_found: Annotated[Flags, MAX_SHIPS]  # sunk, and on known cells
    mark: Annotated[Ints, CELL_ROW]
    owner: Annotated[Ints, CELL_ROW]  # of a hit cell, or UNTOLD
    untried: Annotated[Floats, CELL_ROW]  # 1 or 0
    density: Annotated[Floats, CELL_ROW]  # the sum of the ships' chances, on untried cells
    summed: bool  # if not, call `update_density` before reading that
    initial: Placements
    possible: Placements
    posterior: Placements
    supposed: Placements
    supposing: bool
    explained: bool  # whether the unassigned hits were explained exactly
    paired: bool  # whether `tilt` holds the weights, given a prior's habits between ships
    tilt: Tilt
    unassigned: UnassignedHits


@inline
def current(belief: Belief) -> Placements:
    if belief.supposing:
        return belief.supposed
    return belief.posterior if belief.unassigned.count else before_unassigned(belief)


@inline
def before_unassigned(belief: Belief) -> Placements:
    return belief.tilt.tilted if belief.paired else belief.possible


@inline
def update_density(belief: Belief, grid: Grid) -> None:
    if not belief.summed:
        _sum_up(belief, grid)


@inline
def unhit_chance(belief: Belief, ship: int) -> float:
    if belief.named[ship]:
        return 0.0
    hits = belief.unassigned
    return hits.coverings.elsewhere_chance[ship] if hits.count and belief.explained else 1.0


@inline
def start_belief(belief: Belief, grid: Grid, prior: Prior, expected: Placements) -> None:
    """A learned prior takes the place of what was expected."""
    reset_belief(belief, grid, expected)
    if prior.learned:
        adopt_prior(belief.possible, grid, prior)
    settle(belief, grid)


@inline
def observe_shot(belief: Belief, grid: Grid, prior: Prior, shot: Shot) -> None:
    """Leaves the density to `update_density`, since some players seldom need it."""
    weigh_shot(belief, grid, shot)
    belief.summed = False
    if prior.paired:
        _settle_with_pairs(belief, grid, prior)
    elif belief.unassigned.count:
        _explain_unassigned(belief, grid)


@inline
def await_answer(belief: Belief, cell: int) -> None:
    belief.untried[cell] = belief.density[cell] = 0


@on_demand
def suppose_answers(belief: Belief, grid: Grid, cell: int, clear: float, wounded: float) -> None:
    """A shot that awaits its answer will find any ship over it, so those placements count less.

    One over no hit is multiplied by `clear`, and others by `wounded`. Each ship's sum is kept: a
    cell's density is the chance of finding there what the salvo would not have found anyway.
    """
    supposed = belief.supposed
    if not belief.supposing:
        placements.copy_placements(supposed, current(belief), grid)
    belief.supposing = True
    for ship in range(grid.ships):
        for down in range(2):
            for back in range(grid.length[ship]):
                placement = 2 * (cell - back * stride(grid, down)) + down
                weight = placements.weight_of(supposed, ship, placement)
                if weight > 0:
                    factor = wounded if _is_hit(belief, grid, ship, placement) else clear
                    placements.set_weight(supposed, ship, placement, weight * factor)
        whole = supposed.whole[ship]
        placements.recount(supposed, grid, ship)
        supposed.whole[ship] = whole
    _sum_up(belief, grid)


@inline
def withdraw_shot(belief: Belief, grid: Grid, cell: int) -> None:
    belief.untried[cell], belief.supposing = 1, False
    _sum_up(belief, grid)


@inline
def _is_hit(belief: Belief, grid: Grid, ship: int, placement: int) -> bool:
    hits = 0
    for index in range(grid.length[ship]):
        hits += 1 if belief.mark[segment(grid, placement, index)] >= Mark.WOUND else 0
    return hits > 0


@inline
def reset_belief(belief: Belief, grid: Grid, expected: Placements) -> None:
    belief.hits = belief.unassigned.count = 0
    belief.paired = False
    explain_afresh(belief.unassigned)
    for ship in range(grid.ships):
        belief.named[ship] = belief.sunk[ship] = belief.wreck_found[ship] = False
    for at in range(0, grid.cells, LANES):
        store(belief.mark, at, Mark.UNTRIED.value)
    fill(belief.untried, grid.cells, 1.0)
    placements.copy_placements(belief.possible, expected, grid)


@inline
def weigh_shot(belief: Belief, grid: Grid, shot: Shot) -> None:
    """Leaves the sums out of date, for a belief that has more to weigh before `settle`."""
    if belief.mark[shot.cell] != Mark.UNTRIED:
        return
    belief.untried[shot.cell] = 0
    if shot.report == Report.MISS:
        belief.mark[shot.cell] = Mark.MISS
    else:
        _note_hit(belief, grid, shot)
    if shot.report == Report.MISS or shot.ship != UNTOLD:
        for ship in range(grid.ships):
            if ship != shot.ship and placements.cover_of(belief.possible, ship, shot.cell) > 0:
                placements.rule_out(belief.possible, grid, ship, shot.cell)


@on_demand
def _settle_with_pairs(belief: Belief, grid: Grid, prior: Prior) -> None:
    belief.paired = False
    explain_afresh(belief.unassigned)
    settle(belief, grid)  # this may find a wreck, which the pairs should know of
    apply_pairs(belief.tilt, belief.possible, grid, prior)
    belief.paired = True
    explain_again(belief, grid)
    _sum_up(belief, grid)


@inline
def explain_again(belief: Belief, grid: Grid) -> None:
    """Leaves the steps of the explanation in the hits' reading order, with each ship by itself."""
    hits = belief.unassigned
    if hits.count:
        treat_as_twins(hits, 0)
        explain_afresh(hits)
        _explain(belief, grid, before_unassigned(belief))


@inline
def _explain(belief: Belief, grid: Grid, weights: Placements) -> None:
    hits, wrecks = belief.unassigned, belief.wreck_found
    belief.explained = explain(hits, weights, grid, belief.posterior, wrecks)


@inline
def settle(belief: Belief, grid: Grid) -> None:
    if belief.unassigned.count:
        _explain_unassigned(belief, grid)
    _sum_up(belief, grid)


@inline
def _sum_up(belief: Belief, grid: Grid) -> None:
    weights, belief.summed = current(belief), True
    for at in range(0, grid.cells, BLOCK):
        untried = load_block(belief.untried, at)
        density = untried * 0
        for ship in range(grid.ships):
            if not belief.wreck_found[ship]:
                density += placements.share_of(weights, ship, 1.0, at)
        store(belief.density, at, density * untried)


@helper
def _note_hit(belief: Belief, grid: Grid, shot: Shot) -> None:
    possible, cell = belief.possible, shot.cell
    belief.mark[cell], belief.owner[cell] = Mark.WOUND, shot.ship
    belief.hit_cells[belief.hits] = cell
    belief.hits += 1
    if shot.ship == UNTOLD or not belief.names_hits:
        add_unassigned(belief.unassigned, cell)
    if shot.ship == UNTOLD and belief.names_hits:  # a referee left it out
        placements.copy_placements(belief.posterior, possible, grid)  # for the wrecks
    matches, runs = belief.tells_sinkings and not belief.names_hits, NO_RUNS
    if matches:
        runs = _run(belief, grid, cell, 1), _run(belief, grid, cell, grid.columns)
    for ship in range(grid.ships):
        changed = ship == shot.ship or not grid.touching
        if ship == shot.ship:
            belief.named[ship] = True
            placements.keep_over(possible, grid, ship, cell)
        elif shot.ship != UNTOLD and grid.touching:
            continue
        if not grid.touching:
            placements.remove_touching(possible, grid, ship, cell)
        if matches:
            changed |= _match_sinking(possible, grid, (ship, cell, ship == shot.ship), runs)
        if changed:
            placements.recount(possible, grid, ship)
    if shot.report == Report.SUNK:
        belief.sunk[shot.ship], belief.mark[cell] = True, Mark.WRECK
        placement = shot.placement
        if placement == UNTOLD:
            placement = _only_placement(possible, grid, shot.ship, cell)
        if placement != UNTOLD:
            _find_wreck(belief, grid, shot.ship, placement)


@inline
def _run(belief: Belief, grid: Grid, cell: int, step: int) -> Run:
    """It may wrap round an edge, where no placement does."""
    before, after = cell - step, cell + step
    while before >= 0 and belief.mark[before] >= Mark.WOUND:
        before -= step
    while after < grid.cells and belief.mark[after] >= Mark.WOUND:
        after += step
    return cell - before - step, after - cell - step


@inline
def _match_sinking(
    possible: Placements, grid: Grid, hit: tuple[int, int, bool], runs: tuple[Run, Run]
) -> bool:
    """A placement over this hit is now hit all along exactly if its ship was reported sunk.

    Says whether that could rule any out.
    """
    (ship, cell, sank), changed = hit, False
    for down in range(2):
        (before, after), step = runs[down], stride(grid, down)
        reach = (grid.length[ship] - 1) * step
        if sank or reach <= before + after:
            changed = True
            for back in range(0, reach + 1, step):
                if (reach - after <= back <= before) != sank:
                    possible.weight[ship, down, placements.MARGIN + cell - back] = 0
    return changed


@helper
def _only_placement(weights: Placements, grid: Grid, ship: int, cell: int) -> int:
    """The ship's one placement over a cell, or `UNTOLD` if it has more or none."""
    found, count = UNTOLD, 0
    for down in range(2):
        for back in range(grid.length[ship]):
            placement = 2 * (cell - back * stride(grid, down)) + down
            if placements.weight_of(weights, ship, placement) > 0:
                found, count = placement, count + 1
    return found if count == 1 else UNTOLD


@helper
def _find_wreck(belief: Belief, grid: Grid, ship: int, placement: int) -> None:
    possible = belief.possible
    belief.wreck_found[ship] = True
    if belief.unassigned.count:
        placements.scale_ship(possible, grid, ship, 0.0)
        placements.set_weight(possible, ship, placement, 1.0)
        placements.recount(possible, grid, ship)
        placements.copy_ship(belief.posterior, possible, grid, ship, ship)
    for index in range(grid.length[ship]):
        cell = segment(grid, placement, index)
        belief.mark[cell], belief.owner[cell] = Mark.WRECK, ship
        drop_unassigned(belief.unassigned, cell)
        for other in range(grid.ships):
            if other != ship and placements.cover_of(possible, other, cell) > 0:
                placements.rule_out(possible, grid, other, cell)


@likely
def _explain_unassigned(belief: Belief, grid: Grid) -> None:
    """The other hits may settle where a sunk ship lay, which assigns the hits under it."""
    while belief.unassigned.count:
        treat_as_twins(belief.unassigned, find_twins(belief.possible, grid, belief.wreck_found))
        _explain(belief, grid, belief.possible)
        if not (belief.explained and _find_a_wreck(belief, grid)):
            break


@inline
def _find_a_wreck(belief: Belief, grid: Grid) -> bool:
    for index in range(belief.unassigned.count):
        cell = belief.unassigned.cells[index]
        ship = belief.owner[cell]
        if ship != UNTOLD and belief.sunk[ship]:
            placement = _only_placement(belief.posterior, grid, ship, cell)
            if placement != UNTOLD:
                _find_wreck(belief, grid, ship, placement)
                return True
    return False
