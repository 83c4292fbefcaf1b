"""Playing a new game at random, to find its mistakes early and to learn its proportions."""

from dataclasses import dataclass
from statistics import mean
from typing import Any

import numpy as np

from fleetcore.compiler.records import Doubles
from fleetgames.python.definition import Definition, mistake_in
from fleetgames.python.mistakes import contents, forbidding_changes
from fleetgames.python.playing import Referee, at_random
from fleetgames.python.reading import (
    NOWHERE,
    careful_values,
    check_cells,
    plane_keys,
    read_boards,
    read_cells,
)

MOST_GAMES, ENOUGH_MOVES = 500, 2000
CHECKED_MOVES = 100  # these are also checked for changes in place, which is slow


@dataclass(frozen=True)
class Survey:
    values: dict[str, Doubles]  # a sample of each measure's
    plane_keys: list[Any]
    shape: tuple[int, ...]  # of the board, if there is one
    has_direction: bool
    has_chance: bool
    mean_length: float  # in moves
    leads: Doubles  # how far apart the scores were, in each game


def survey_of(game: Definition) -> Survey:
    referee, checked, walk = Referee(), game.wrapped(forbidding_changes), _Walk(game)
    lengths: list[int] = []
    leads, has_chance = [], False
    while len(lengths) < MOST_GAMES and sum(lengths) < ENOUGH_MOVES:
        walk.game, walk.moves = checked if sum(lengths) < CHECKED_MOVES else game, 0
        referee.reseed(len(lengths))
        first, second = referee.play(walk.game, (at_random, at_random), on_move=walk.look)
        has_chance |= referee.has_rolled()
        leads.append(abs(first - second))
        lengths.append(walk.moves)
    if not walk.values:
        raise mistake_in(game.to_move, "every game is over before its first move.")
    _check_repeats(game, referee)
    values = np.concatenate(walk.values)[:, len(game.features) :]
    return Survey(
        dict(zip(game.measures, values.T, strict=True)),
        walk.keys,
        walk.shape,
        walk.has_direction(),
        has_chance,
        mean(lengths),
        np.array(leads),
    )


class _Walk:
    """Calls everything that a player might, at each move of the random games."""

    def __init__(self, game: Definition) -> None:
        self.game, self.moves = game, 0
        self.values: list[Doubles] = []
        self.keys: list[Any] = []
        self.shape: tuple[int, ...] = ()
        self._first_cells: set[tuple[int, ...]] = set()

    def look(self, seat: int, view: Any, actions: list[Any], index: int) -> None:
        game, self.moves = self.game, self.moves + 1
        if len(self.values) >= ENOUGH_MOVES:
            return
        self.values.append(careful_values(game, [*game.features, *game.measures], view, actions))
        if game.planes:
            self.keys = self.keys or plane_keys(game, view)
            self.shape = read_boards(game, self.keys, view).shape[1:]
            check_cells(game, cells := read_cells(game, view, actions), self.shape)
            if self.moves == 1:
                self._first_cells |= set(map(tuple, cells.tolist())) - {NOWHERE}

    def has_direction(self) -> bool:
        """Whether the first moves on offer would be others with the board upside down."""
        cells = self._first_cells
        return cells != {(self.shape[0] - 1 - row, column) for row, column in cells}


def _check_repeats(game: Definition, referee: Referee) -> None:
    def played(seed: int) -> list[Any]:
        seen: list[Any] = []
        referee.reseed(seed)
        scores = referee.play(game, (at_random,) * 2, 0, lambda *move: seen.append(contents(move)))
        return [*seen, scores]

    if any(played(seed) != played(seed) for seed in range(5)):
        raise mistake_in(
            game.start,
            "the same seed gave two different games. Take all luck from the rng that start and "
            "play are given, and keep nothing from one game to the next.",
        )
