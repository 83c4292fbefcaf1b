"""The memory as kernels hold it: what lasts over a match, and what is made of it in one game."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Annotated

import numpy as np

from fleetcore.compiler.records import Doubles, Flags, Floats, Ints, Record
from fleetgames.battleship.belief.placements import WIDTH, Placements
from fleetgames.battleship.limits import CELL_ROW, MAX_SHIPS

MAX_CLUES = 9
FLEETS_KEPT = 16
UNKNOWN = -1  # in place of a placement


class Horizon(IntEnum):
    """Each count is kept twice, fading at two speeds."""

    RECENT = 0
    LASTING = 1


HORIZONS = len(Horizon)


class Rate(IntEnum):
    """The running means. Each fades as trust does."""

    TOUCHES = 0  # between the opponent's ships, in a game
    TOUCHES_EXPECTED = 1
    SAME_RECENT_PLACE = 2  # the share of ships that lie exactly where they have lain before
    SAME_LASTING_PLACE = 3
    SAME_FLEET = 4
    BITS_GAINED = 5  # by the memory, in predicting a fleet
    SHOTS_FORESEEN = 6


class Trust(Record):
    """How far each of some clues is believed. It is learned from how well they predict."""

    change: Annotated[Doubles, MAX_CLUES]  # from the weight that each starts with
    evidence: Annotated[Doubles, MAX_CLUES]


class Memory(Record):
    """With no games, the rest is stale, and is cleared as the first one starts."""

    games: int
    seed: np.uint64  # of the first game
    fleet_count: int
    counted: Annotated[Doubles, HORIZONS]  # the games, faded as the counts are
    rates: Annotated[Doubles, len(Rate)]
    hiding_trust: Trust
    shooting_trust: Trust
    fleets: Annotated[Ints, FLEETS_KEPT, MAX_SHIPS]  # the opponent's latest, in a ring
    their_shots: Annotated[Floats, HORIZONS, CELL_ROW]  # how early each cell was shot
    our_shots: Annotated[Floats, HORIZONS, CELL_ROW]
    our_ships: Annotated[Floats, HORIZONS, CELL_ROW]
    their_ships: Annotated[Sequence[Placements], HORIZONS]


class Pace(Record):
    """The player's constants, as the memory uses them."""

    kept: Annotated[Doubles, HORIZONS]  # the share of a count that outlasts one more game
    trust_kept: float
    caution: float
    doubt: float
    early_shots: float


class ShotTally(Record):
    """One side's shots in the current game."""

    hunted: int  # those that were not beside a hit
    hit: Annotated[Flags, CELL_ROW]
    early: Annotated[Floats, CELL_ROW]


class Recall(Record):
    """What the memory says of the current game, and what that game will add to it."""

    learns: bool
    unstudied: bool  # whether a game has started that the memory has yet to take in
    pace: Pace
    theirs: ShotTally
    ours: ShotTally
    own_fleet: Annotated[Floats, CELL_ROW]
    wreck_heeded: Annotated[Flags, MAX_SHIPS]
    found_at: Annotated[Ints, MAX_SHIPS]
    fleet_odds: Annotated[Doubles, FLEETS_KEPT]
    fleet_heeded: bool
    down_clue: Annotated[Doubles, MAX_SHIPS]
    usual: Annotated[Floats, CELL_ROW]  # each cell's chance of a ship, with no memory
    hiding_clues: Annotated[Floats, MAX_CLUES, CELL_ROW]
    ship_clues: Annotated[Floats, MAX_SHIPS, CELL_ROW]
    shooting_clues: Annotated[Floats, MAX_CLUES, CELL_ROW]
    forecast: Annotated[Floats, CELL_ROW]  # how early each cell will be shot, over the mean, less 1
    scratch: Annotated[Floats, 2, WIDTH]
    # Each ship's chances: with no memory, by the clues, by the whole memory, and at the end.
    expected: Placements
    smooth: Placements
    predicted: Placements
    seen: Placements
