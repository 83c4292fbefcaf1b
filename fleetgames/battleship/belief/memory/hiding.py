"""Where the opponent hides: predicting its next fleet, and learning from the last.

Each clue gives every cell a number. A placement's odds are the usual ones, times e to the power of
the trusted sum of the clues under it. That is mixed with the exact places where the ship has lain.
A ship that was not found counts where the belief had it, so it teaches only what the misses showed.
"""

import math
from enum import IntEnum

from fleetcore.compiler import simd
from fleetcore.compiler.jit import helper, inline
from fleetcore.compiler.simd import BLOCK, load_block, store
from fleetgames.battleship.belief.memory.learning import (
    adjust_trust,
    note_rate,
    rings_in,
    write_excess,
)
from fleetgames.battleship.belief.memory.record import HORIZONS, Horizon, Memory, Rate, Recall
from fleetgames.battleship.belief.placements import MARGIN, Placements, cover_of, recount
from fleetgames.battleship.boards.grid import Grid, stride


class Clue(IntEnum):
    EDGE = 0
    NEAR_EDGE = 1
    FOUND_RECENTLY = 2  # any ship
    FOUND_LASTINGLY = 3
    SEARCHED_RECENTLY = 4  # by us, which an opponent who learns will avoid
    SEARCHED_LASTINGLY = 5
    THIS_SHIP_FOUND = 6  # the clues above are the same for every ship
    THIS_SHIP_DOWN = 7
    DOWN = 8


FIRST_WEIGHTS = (0.0, 0.0, 0.1, 0.2, 0.0, 0.0, 0.1, 0.3, 0.0)
CLUES = len(Clue)
# Counts are believed as if this many games had shown what is usual.
USUAL_GAMES, USUAL_GAMES_OF_ONE_SHIP = 4.0, 15.0
LEAST_SAME_PLACE = 0.01  # so that a habit which returns can be noticed
MOST_POWER, MOST_POWER_OF_A_CELL = 40.0, 2.5
# The belief needs whole weights, whose sum a float32 holds exactly.
WEIGHT_SUM = 2.0**20
TINY = 1e-20


@helper
def predict_fleet(memory: Memory, recall: Recall, grid: Grid, expected: Placements) -> None:
    for ship in range(grid.ships):
        write_shares(recall.expected, expected, grid, ship)
        for horizon in range(HORIZONS):
            recount(memory.their_ships[horizon], grid, ship)
    _write_clues(memory, recall, grid)
    for ship in range(grid.ships):
        _smooth_ship(memory, recall, grid, ship)
        _mix_ship(memory, recall, grid, ship)


@helper
def adopt_prediction(possible: Placements, recall: Recall, grid: Grid) -> None:
    for ship in range(grid.ships):
        scale = WEIGHT_SUM / recall.predicted.whole[ship]
        for down in range(2):
            for at in range(MARGIN, MARGIN + grid.cells, BLOCK):
                weight = simd.rounded(load_block(recall.predicted.weight[ship, down], at) * scale)
                fits = load_block(possible.weight[ship, down], at) > 0
                store(possible.weight[ship, down], at, simd.where(fits, simd.larger(weight, 1), 0))
        recount(possible, grid, ship)


@helper
def study_fleet(memory: Memory, recall: Recall, grid: Grid) -> None:
    """Learns from `recall.seen`."""
    _judge_clues(memory, recall, grid)
    _judge_parts(memory, recall, grid)
    for horizon in range(HORIZONS):
        counts, kept = memory.their_ships[horizon], recall.pace.kept[horizon]
        for ship in range(grid.ships):
            for down in range(2):
                weights, seen = counts.weight[ship, down], recall.seen.weight[ship, down]
                for at in range(MARGIN, MARGIN + grid.cells, BLOCK):
                    count = load_block(weights, at) * kept + load_block(seen, at)
                    store(weights, at, simd.where(count > TINY, count, 0))  # denormals are slow


@helper
def write_shares(target: Placements, source: Placements, grid: Grid, ship: int) -> None:
    """Writes one ship's weights, scaled to a sum of 1."""
    scale = 1 / max(source.whole[ship], TINY)
    for down in range(2):
        for at in range(MARGIN, MARGIN + grid.cells, BLOCK):
            store(target.weight[ship, down], at, load_block(source.weight[ship, down], at) * scale)
    recount(target, grid, ship)


@inline
def _write_clues(memory: Memory, recall: Recall, grid: Grid) -> None:
    clues = recall.hiding_clues
    for cell in range(grid.cells):
        clues[Clue.EDGE, cell] = 1 if rings_in(grid, cell) == 0 else 0
        clues[Clue.NEAR_EDGE, cell] = 1 if rings_in(grid, cell) == 1 else 0
        recall.usual[cell] = _covering(recall.expected, grid, cell)
    for horizon in range(HORIZONS):
        games = memory.counted[horizon]
        for cell in range(grid.cells):
            found = _covering(memory.their_ships[horizon], grid, cell)
            clues[Clue.FOUND_RECENTLY + horizon, cell] = _surprise(
                found, recall.usual[cell], games, USUAL_GAMES
            )
        searched = clues[Clue.SEARCHED_RECENTLY + horizon]
        write_excess(searched, memory.our_shots[horizon], games, grid.cells)
    for cell in range(grid.cells):
        recall.scratch[0, cell] = 0
        for clue in range(Clue.THIS_SHIP_FOUND.value):
            recall.scratch[0, cell] += _weight(memory, clue) * clues[clue, cell]


@inline
def _smooth_ship(memory: Memory, recall: Recall, grid: Grid, ship: int) -> None:
    """Call with the sum of the shared clues in `recall.scratch[0]`."""
    counts, games = memory.their_ships[Horizon.LASTING], memory.counted[Horizon.LASTING]
    own, factors = recall.ship_clues[ship], recall.scratch[1]
    limit = min(MOST_POWER / grid.length[ship], MOST_POWER_OF_A_CELL)
    for cell in range(grid.cells):
        found, usual = cover_of(counts, ship, cell), cover_of(recall.expected, ship, cell)
        own[cell] = _surprise(found, usual, games, USUAL_GAMES_OF_ONE_SHIP)
        power = recall.scratch[0, cell] + _weight(memory, Clue.THIS_SHIP_FOUND) * own[cell]
        factors[cell] = math.exp(min(max(power, -limit), limit))
    lay_down, usual = _down(counts, grid, ship), _down(recall.expected, grid, ship)
    recall.down_clue[ship] = _surprise(lay_down, usual, games, USUAL_GAMES) - _surprise(
        max(games - lay_down, 0.0), 1 - usual, games, USUAL_GAMES
    )
    power = (
        _weight(memory, Clue.DOWN) + _weight(memory, Clue.THIS_SHIP_DOWN) * recall.down_clue[ship]
    )
    for down in range(2):
        for at in range(0, grid.cells, BLOCK):
            odds = load_block(recall.expected.weight[ship, down], MARGIN + at)
            for index in range(grid.length[ship]):
                odds *= load_block(factors, at + index * stride(grid, down))
            store(recall.smooth.weight[ship, down], MARGIN + at, odds * math.exp(down * power))
    recount(recall.smooth, grid, ship)


@inline
def _mix_ship(memory: Memory, recall: Recall, grid: Grid, ship: int) -> None:
    recent, lasting = _same_place(memory, Horizon.RECENT), _same_place(memory, Horizon.LASTING)
    doubt = recall.pace.doubt
    smooth = max(1 - recent - lasting, LEAST_SAME_PLACE) / max(recall.smooth.whole[ship], TINY)
    for down in range(2):
        for at in range(MARGIN, MARGIN + grid.cells, BLOCK):
            chance = load_block(recall.smooth.weight[ship, down], at) * smooth
            for horizon in range(HORIZONS):
                counts = memory.their_ships[horizon]
                scale = _same_place(memory, horizon) / max(counts.whole[ship], TINY)
                chance += load_block(counts.weight[ship, down], at) * scale
            usual = load_block(recall.expected.weight[ship, down], at)
            store(recall.predicted.weight[ship, down], at, usual * doubt + chance * (1 - doubt))
    recount(recall.predicted, grid, ship)


@inline
def _judge_clues(memory: Memory, recall: Recall, grid: Grid) -> None:
    """A clue gains weight where the ships that were seen have more of it than was predicted."""
    for clue in range(CLUES):
        slope = evidence = 0.0
        for ship in range(grid.ships):
            excess, variance = _excess_of(recall, grid, ship, clue)
            slope += excess
            evidence += variance
        adjust_trust(memory.hiding_trust, recall.pace, clue, slope, evidence)


@helper
def _excess_of(recall: Recall, grid: Grid, ship: int, clue: int) -> tuple[float, float]:
    """Also returns the variance, as if the clue were the same all along the ship."""
    seen, predicted = recall.seen, recall.predicted
    if clue >= Clue.THIS_SHIP_DOWN:
        size = recall.down_clue[ship] if clue == Clue.THIS_SHIP_DOWN else 1.0
        chance = min(_down(predicted, grid, ship), 1.0)
        return size * (_down(seen, grid, ship) - chance), size**2 * chance * (1 - chance)
    row = recall.ship_clues[ship] if clue == Clue.THIS_SHIP_FOUND else recall.hiding_clues[clue]
    found = mean = square = 0.0
    for at in range(0, grid.cells, BLOCK):
        values = load_block(row, at)
        weighted = values * load_block(predicted.cover[ship], MARGIN + at)
        found += simd.total(values * load_block(seen.cover[ship], MARGIN + at))
        mean += simd.total(weighted)
        square += simd.total(weighted * values)
    return found - mean, max(grid.length[ship] * square - mean**2, 0.0)


@inline
def _judge_parts(memory: Memory, recall: Recall, grid: Grid) -> None:
    """Each part of the mixture earns the share of the ships that it accounts for."""
    bits = 0.0
    for ship in range(grid.ships):
        bits -= math.log2(max(_foresight(recall.expected, recall, grid, ship), TINY))
    note_rate(memory, recall.pace, Rate.BITS_GAINED, bits)
    for horizon in range(HORIZONS):
        share = 0.0
        for ship in range(grid.ships):
            share += _foresight(memory.their_ships[horizon], recall, grid, ship) / grid.ships
        share *= _same_place(memory, horizon)
        note_rate(memory, recall.pace, Rate.SAME_RECENT_PLACE + horizon, min(share, 1.0))


@helper
def _foresight(weights: Placements, recall: Recall, grid: Grid, ship: int) -> float:
    """Returns the likelihood ratio of these weights to the prediction, for what was seen."""
    ratio = 0.0
    for down in range(2):
        for at in range(MARGIN, MARGIN + grid.cells, BLOCK):
            predicted = simd.larger(load_block(recall.predicted.weight[ship, down], at), TINY)
            seen = load_block(recall.seen.weight[ship, down], at)
            ratio += simd.total(seen * load_block(weights.weight[ship, down], at) / predicted)
    return ratio * recall.predicted.whole[ship] / max(weights.whole[ship], TINY)


@inline
def _weight(memory: Memory, clue: int) -> float:
    return FIRST_WEIGHTS[clue] + memory.hiding_trust.change[clue]


@inline
def _same_place(memory: Memory, horizon: int) -> float:
    rate = max(memory.rates[Rate.SAME_RECENT_PLACE + horizon], LEAST_SAME_PLACE)
    return rate if memory.games else 0.0


@inline
def _surprise(count: float, chance: float, games: float, usual_games: float) -> float:
    """The logarithm of a count over what its chance would have made it."""
    if chance <= 0:
        return 0.0
    return math.log((count / chance + usual_games) / (games + usual_games))


@inline
def _covering(weights: Placements, grid: Grid, cell: int) -> float:
    whole = 0.0
    for ship in range(grid.ships):
        whole += cover_of(weights, ship, cell)
    return whole


@helper
def _down(weights: Placements, grid: Grid, ship: int) -> float:
    whole = 0.0
    for at in range(MARGIN, MARGIN + grid.cells, BLOCK):
        whole += simd.total(load_block(weights.weight[ship, 1], at))
    return whole
