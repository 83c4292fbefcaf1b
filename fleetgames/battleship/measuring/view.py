"""What a user's own measure is given: the same view of one seat's knowledge in every game."""

from typing import NamedTuple

from fleetcore.compiler.records import Floats


class View(NamedTuple):
    """What a seat knows. The boards are read-only float32 arrays of rows x columns."""

    row: Floats  # each cell's row, from 0
    column: Floats  # each cell's column
    chance: Floats  # the belief's chance of a ship; in classic and Sea Wars, 0 once it is shot
    shots: Floats  # how often we have shot here
    order: Floats  # which of our shots, from 1, was the latest here; 0 if none
    hits: Floats  # 1 where we have hit; in Battleship 471, the tenths that we have destroyed
    named: Floats  # the ship, from 1, that our latest shot or peek here named; 0 if none
    peeks: Floats  # how often we have peeked here, in Battleship 471
    rival_shots: Floats  # how often we have been told that the opponent shot here
    own_ships: Floats  # 1 on our own ships, in a classic duel or Sea Wars
    in_sight: Floats  # 1 on the enemy ships now in sight, in Sea Wars
    lengths: Floats  # of each ship, in the fleet's order
    sunk: Floats  # for each enemy ship, 1 if we have been told that it sank
    rows: int  # of the board
    columns: int  # of the board
    fired: int  # our shots so far
    last_row: int  # of our latest shot, or -1
    last_column: int  # of our latest shot, or -1
