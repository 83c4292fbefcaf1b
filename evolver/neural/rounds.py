"""Training in rounds: first on randomly revealed boards, then on the last network's own play."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from evaluator.champion import Champion, read_strategy
from evaluator.knowledge import Knowledge, NetworkShape
from evaluator.mind import ALL_CANDIDATES
from evaluator.shot_belief import Mark
from evaluator.strategy import Strategy
from evolver.arena.streams import Purpose, Series, derive
from evolver.arena.table import Bout, deal
from evolver.arena.workers import Arena
from evolver.matches import stretches
from evolver.neural.fitting import Fitter
from evolver.tallies import Sample
from fleetgames.grid import WATER
from fleetgames.messages import Message

MOST_RANDOM_BOARDS = 500_000
MEASURED_GAMES = 1000

Positions = tuple[NDArray[Any], NDArray[Any]]  # each cell's mark, and whether it holds a ship


@dataclass(frozen=True)
class Round:
    number: int
    champion: Champion
    mean: float
    median: float
    worst: float


def train_rounds(
    arena: Arena, shape: NetworkShape, rounds: int, games: int, positions: int, seed: int
) -> Iterator[Round]:
    fitter = Fitter(shape, seed)
    played: list[Positions] = []
    data = _random_positions(
        arena, Series(derive(seed, Purpose.FITNESS), min(positions, MOST_RANDOM_BOARDS))
    )
    # Some random boards stay in, or a few games' positions would be learned by heart.
    played.append((data[0][: positions // 4], data[1][: positions // 4]))
    for number in range(1, rounds + 1):
        fitter.fit(*data, positions)
        player = read_strategy(
            arena.rules.game,
            ALL_CANDIDATES,
            {"likeliest": "network_ratio == 1"},
            {"shoot": {"likeliest": 1}},
        ).knowing(Knowledge(network=fitter.stored()))
        fresh = Series(derive(seed, Purpose.STRENGTH), min(games, MEASURED_GAMES))
        shots = Sample().add(arena.play([Bout((player,), fresh)])[0].results["scores"][:, 0, 0])
        provenance = {
            "trained": {"rounds": number, "games": games, "positions": positions, "seed": seed}
        }
        champion = Champion(arena.rules, "solo", player, provenance)
        yield Round(number, champion, shots.mean, shots.median, max(shots.counts))
        if number < rounds:
            played += _own_positions(
                arena, player, Series(derive(seed, Purpose.FITNESS, number), games)
            )
            data = (np.concatenate([p[0] for p in played]), np.concatenate([p[1] for p in played]))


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


def _own_positions(arena: Arena, player: Strategy, series: Series) -> Iterator[Positions]:
    for part in stretches(series, logged=True):
        (played,) = arena.play([Bout((player,), part, ("network",))])
        for owners, game in zip(_owners(arena, part), played.logs, strict=True):
            shot = _before_each_shot(game["events"], arena.rules.rows, arena.rules.columns)
            yield _marked(arena, np.broadcast_to(owners, shot.shape), shot)


def _before_each_shot(events: list[Message], rows: int, columns: int) -> NDArray[Any]:
    fired = np.full((rows, columns), len(events))
    fired[tuple(np.array([event["cell"] for event in events]).T)] = np.arange(len(events))
    return fired.ravel() < np.arange(len(events))[:, None]
