"""Drawing the boards and seeds of a series of games."""

from dataclasses import replace

import numpy as np

from evaluator.interface.series import Series, Stream
from fleetcore.compiler.records import Ints, Seeds
from fleetgames.battleship.referee import Referee


def deal(referee: Referee, series: Series) -> tuple[Seeds, Ints]:
    seeds = series.seeds()
    if series.positions is not None:
        return seeds, np.ascontiguousarray(series.positions, np.int32)
    if series.generator:
        return seeds, series.generator.deal(seeds[:, Stream.POSITION].copy(), referee.sampler)
    return seeds, referee.deal(seeds[:, Stream.POSITION].copy())


def deal_games(referee: Referee, series: Series) -> tuple[Seeds, Ints]:
    """Returns each game's seeds and layouts, by position and the first player's seat."""
    seats = 2 if referee.mode == "duel" else 1
    if not series.sealed:
        seeds, layouts = deal(referee, series)
        return seeds[:, None].repeat(seats, axis=1), layouts[:, None].repeat(seats, axis=1)
    games = replace(series, first=seats * series.first, count=seats * series.count)
    seeds, layouts = deal(referee, games)
    shape = series.count, seats
    return seeds.reshape(*shape, -1), layouts.reshape(*shape, *layouts.shape[1:])
