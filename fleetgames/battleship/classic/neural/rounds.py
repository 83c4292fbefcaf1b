"""Training in rounds: first on randomly revealed boards, then on the last network's own play."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from evaluator.interface.match import Match
from evaluator.interface.series import Purpose, Series, deal, derive
from evaluator.players.champion import Champion, read_strategy
from evolver.arena.arena import Arena
from evolver.stats.tallies import Sample
from fleetgames.battleship.agent import ALL_CANDIDATES
from fleetgames.battleship.belief.settings import BeliefSettings, NetworkShape
from fleetgames.battleship.belief.shots import Mark
from fleetgames.battleship.boards.grid import WATER
from fleetgames.battleship.classic.neural.fitting import Fitter

MOST_RANDOM_BOARDS = 500_000
MEASURED_GAMES = 500
GAMES_AT_ONCE = 256

Positions = tuple[NDArray[Any], NDArray[Any]]  # each cell's mark, and whether it holds a ship


@dataclass(frozen=True)
class Round:
    """A round's player, and the shots that it needs."""

    number: int
    champion: Champion
    mean: float
    median: float
    worst: float


def train_rounds(
    arena: Arena, shape: NetworkShape, rounds: int, games: int, positions: int, seed: int
) -> Iterator[Round]:
    fitter = Fitter(shape, seed)
    boards = Series(derive(seed, Purpose.FITNESS), min(positions, MOST_RANDOM_BOARDS))
    recent = [_random_positions(arena, boards)]
    for number in range(1, rounds + 1):
        marks, ships = (np.concatenate(part) for part in zip(*recent, strict=True))
        fitter.fit(marks, ships, positions)
        player = read_strategy(
            arena.rules.game,
            ALL_CANDIDATES,
            {"likeliest": "network_ratio == 1"},
            {"shoot": {"likeliest": 1}},
        ).with_belief(BeliefSettings(network=fitter.stored()))
        fresh = Series(derive(seed, Purpose.STRENGTH), min(games, MEASURED_GAMES))
        shots = Sample().add(arena.play([Match((player,), fresh)])[0].results["scores"][:, 0, 0])
        provenance = {
            "trained": {"rounds": number, "games": games, "positions": positions, "seed": seed}
        }
        champion = Champion(arena.rules, "solo", player, provenance)
        yield Round(number, champion, shots.mean, shots.median, max(shots.counts))
        if number < rounds:
            boards = Series(derive(seed, Purpose.FITNESS, number), games)
            # The positions before these stay in, or a few games would be learned by heart.
            recent = [recent[-1], _own_positions(arena, fitter, boards)]


def _owners(arena: Arena, series: Series) -> NDArray[Any]:
    layouts, rules = deal(arena.referee, series)[1][:, 0], arena.rules
    owners, boards = np.full((len(layouts), rules.cells), WATER, np.int8), np.arange(len(layouts))
    for ship, length in enumerate(rules.lengths):
        steps = np.where(layouts[:, ship] & 1, rules.columns, 1)
        for index in range(length):
            owners[boards, (layouts[:, ship] >> 1) + index * steps] = ship
    return owners


def _marked(arena: Arena, owners: NDArray[Any], shot: NDArray[Any]) -> Positions:
    ships = owners != WATER
    marks = (shot * np.where(ships, Mark.WOUND, Mark.MISS)).astype(np.int8)
    for ship in range(len(arena.rules.fleet) if arena.referee.rules.feedback != "silent" else 0):
        sunk = (shot | (owners != ship)).all(axis=1, keepdims=True)
        marks[sunk & (owners == ship)] = Mark.WRECK
    return marks, ships


def _random_positions(arena: Arena, series: Series) -> Positions:
    owners, dice = _owners(arena, series), np.random.default_rng(series.key)
    revealed = dice.uniform(0, 0.7, (len(owners), 1))
    return _marked(arena, owners, dice.random(owners.shape, np.float32) < revealed)


def _own_positions(arena: Arena, fitter: Fitter, series: Series) -> Positions:
    """Plays many games side by side, and gives a new board to each that ends."""
    boards, seen = _owners(arena, series), []
    games = np.arange(min(GAMES_AT_ONCE, len(boards)))
    shot, begun = np.zeros((len(games), arena.rules.cells), bool), len(games)
    while len(games):
        marks, ships = _marked(arena, boards[games], shot)
        seen.append((marks, ships))
        # A batch of another size would be compiled anew.
        batch = np.resize(marks, (GAMES_AT_ONCE, arena.rules.cells))
        shot[np.arange(len(games)), fitter.likeliest(batch)[: len(games)]] = True
        (ended,) = np.nonzero((shot | ~ships).all(axis=1))
        games[ended], shot[ended] = begun + np.arange(len(ended)), False
        begun += len(ended)
        games, shot = games[games < len(boards)], shot[games < len(boards)]
    return np.concatenate([each for each, _ in seen]), np.concatenate([each for _, each in seen])
