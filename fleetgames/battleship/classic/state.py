"""Everything that one seat holds during a game of classic Battleship."""

from typing import Annotated

from evaluator.scoring.records import Candidates
from fleetcore.compiler.records import Flags, Floats, Ints, Longs, Record
from fleetcore.rng import Rng
from fleetgames.battleship.belief.memory.record import Memory, Recall
from fleetgames.battleship.belief.placements import WIDTH, Placements
from fleetgames.battleship.belief.prior import Prior
from fleetgames.battleship.belief.settings import MAX_STORED_FLEETS
from fleetgames.battleship.belief.shots import Belief
from fleetgames.battleship.boards.grid import Grid
from fleetgames.battleship.boards.uniform import Sampler
from fleetgames.battleship.classic.solvers.endgame import Endgame
from fleetgames.battleship.classic.solvers.fleets import Fleets
from fleetgames.battleship.classic.solvers.hitting_set import HittingSet
from fleetgames.battleship.classic.solvers.matching import Matching
from fleetgames.battleship.classic.solvers.network import Network
from fleetgames.battleship.limits import CELL_ROW, MAX_CELLS, MAX_SHIPS, MAX_SIDE
from fleetgames.battleship.measuring.lattice import Lattices
from fleetgames.battleship.measuring.sight import Sight


class OwnFleet(Record):
    """The player's own fleet, as it is drawn."""

    ready: bool
    remembers: bool  # whether the memory's measures are wanted for placements
    stored: int  # how many fleets it picks from, in place of drawing one
    choices: Annotated[Ints, MAX_STORED_FLEETS, MAX_SHIPS]
    layout: Annotated[Ints, MAX_SHIPS]
    cells: Annotated[Ints, CELL_ROW]  # the state of each, for patterns
    taken: Annotated[Longs, MAX_SIDE]
    gap: Annotated[Floats, CELL_ROW]  # from each cell to the nearest ship so far
    beside_single: Annotated[Floats, CELL_ROW]
    opening: Annotated[Floats, CELL_ROW]  # each cell's density before any shot, over the best


class Perturbation(Record):
    """What `lucky_ratio` multiplies chances by in this game."""

    ships: Annotated[Floats, MAX_SHIPS]
    hunting: Annotated[Floats, CELL_ROW]
    targeting: Annotated[Floats, CELL_ROW]


class Worths(Record):
    """The steps towards `worth_ratio` and `planned_ratio`."""

    blind: bool  # whether a one-cell ship is hidden
    scale: float  # what `gain` is multiplied by, where it is weighed against wounds
    ship_worth: Annotated[Floats, MAX_SHIPS]  # for the whole game
    worth: Annotated[Floats, MAX_SHIPS]  # of one placement, given the room that the ship has left
    hidden: Annotated[Floats, MAX_SHIPS]  # the chance that it is not hit
    wounded: Annotated[Floats, CELL_ROW]  # the chance of a ship that is not hidden
    gain: Annotated[Floats, CELL_ROW]  # the hidden ships' chances, each times its worth
    urge: Annotated[Floats, WIDTH]  # the odds that a cell is shot before its neighbours
    for_urge: Annotated[Floats, 2, WIDTH]  # each placement's weight, over its cells' urges


class Notes(Record):
    """What the simple baselines remember."""

    leads: int
    lead: Annotated[Ints, 4 * MAX_CELLS]
    tried: Annotated[Flags, CELL_ROW]
    fleet: Annotated[Ints, MAX_SHIPS]


class State(Record):
    grid: Grid
    rng: Rng
    seat: int
    placing: int  # the ship that it has been asked to place, or NO_SHIP
    named: int  # shots of a salvo that await their answers
    named_cells: Annotated[Ints, MAX_SHIPS]
    shown_wrecks: bool  # whether each sinking shows its cells at once, so none need be worked out
    by_sight: bool  # whether this game's player can do without the chances
    wounds: int
    hits_changed: bool  # or a miss may have boxed one in
    only_miss: int  # its cell, if one miss is all that has changed, or else NO_CELL
    shortest: int
    shortest_chance: Annotated[Floats, CELL_ROW]
    cell_numbers: Annotated[Ints, CELL_ROW]
    scratch: Annotated[Floats, CELL_ROW]
    own_fleet: OwnFleet
    notes: Notes
    perturbation: Perturbation
    search: Worths
    lattices: Lattices
    matching: Matching
    hitting_set: HittingSet
    belief: Belief
    candidates: Candidates
    sight: Sight
    expected_for: int
    expected: Placements
    prior: Prior
    sampler: Sampler
    memory: Memory
    recall: Recall


class Solvers(Record):
    """Room for the costly measures."""

    fleets: Fleets
    endgame: Endgame
    network: Network


class CostlyState(State):
    """For the few players that use a costly measure, which are half of the compiling."""

    solvers: Solvers
