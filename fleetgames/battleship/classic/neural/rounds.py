"""Training in rounds: first on randomly revealed boards, then on the last network's own play."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from evaluator.interface.engine import ALL_CANDIDATES
from evaluator.interface.match import Match, Play
from evaluator.interface.series import Purpose, Series, derive
from evaluator.players.champion import StoredChampion, read_genome
from fleetgames.battleship.belief.settings import BeliefSettings, NetworkShape
from fleetgames.battleship.belief.shots import Mark
from fleetgames.battleship.boards.grid import WATER
from fleetgames.battleship.classic.neural.fitting import Fitter
from fleetgames.battleship.dealing import deal
from fleetgames.battleship.playing.knowledge import with_belief
from fleetgames.battleship.referee import Referee

MOST_RANDOM_BOARDS = 500_000
MEASURED_GAMES = 500
GAMES_AT_ONCE = 256

Positions = tuple[NDArray[Any], NDArray[Any]]  # each cell's mark, and whether it holds a ship


@dataclass(frozen=True)
class Round:
    """A round's player, and the shots that it needs."""

    number: int
    champion: StoredChampion
    mean: float
    median: float
    worst: float


def train_rounds(
    play: Play,
    referee: Referee,
    shape: NetworkShape,
    rounds: int,
    games: int,
    positions: int,
    seed: int,
) -> Iterator[Round]:
    fitter = Fitter(shape, seed)
    boards = Series(derive(seed, Purpose.FITNESS), min(positions, MOST_RANDOM_BOARDS))
    recent = [_random_positions(referee, boards)]
    for number in range(1, rounds + 1):
        marks, ships = (np.concatenate(part) for part in zip(*recent, strict=True))
        fitter.fit(marks, ships, positions)
        genome = read_genome(
            referee.rules.game,
            ALL_CANDIDATES,
            {"likeliest": "network_ratio == 1"},
            {"shoot": {"likeliest": 1}},
        )
        player = with_belief(genome, BeliefSettings(network=fitter.stored()))
        fresh = Series(derive(seed, Purpose.STRENGTH), min(games, MEASURED_GAMES))
        shots = play([Match((player,), fresh)])[0].results["scores"][:, 0, 0]
        provenance = {
            "trained": {"rounds": number, "games": games, "positions": positions, "seed": seed}
        }
        champion = StoredChampion(referee.rules, "solo", player, provenance)
        yield Round(
            number, champion, *(float(each(shots)) for each in (np.mean, np.median, np.max))
        )
        if number < rounds:
            boards = Series(derive(seed, Purpose.FITNESS, number), games)
            # The positions before these stay in, or a few games would be learned by heart.
            recent = [recent[-1], _own_positions(referee, fitter, boards)]


def _owners(referee: Referee, series: Series) -> NDArray[Any]:
    layouts, rules = deal(referee, series)[1][:, 0], referee.rules
    owners, boards = np.full((len(layouts), rules.cells), WATER, np.int8), np.arange(len(layouts))
    for ship, length in enumerate(rules.lengths):
        steps = np.where(layouts[:, ship] & 1, rules.columns, 1)
        for index in range(length):
            owners[boards, (layouts[:, ship] >> 1) + index * steps] = ship
    return owners


def _marked(referee: Referee, owners: NDArray[Any], shot: NDArray[Any]) -> Positions:
    ships = owners != WATER
    marks = (shot * np.where(ships, Mark.WOUND, Mark.MISS)).astype(np.int8)
    for ship in range(len(referee.rules.fleet) if referee.rules.feedback != "silent" else 0):
        sunk = (shot | (owners != ship)).all(axis=1, keepdims=True)
        marks[sunk & (owners == ship)] = Mark.WRECK
    return marks, ships


def _random_positions(referee: Referee, series: Series) -> Positions:
    owners, rng = _owners(referee, series), np.random.default_rng(series.key)
    revealed = rng.uniform(0, 0.7, (len(owners), 1))
    return _marked(referee, owners, rng.random(owners.shape, np.float32) < revealed)


def _own_positions(referee: Referee, fitter: Fitter, series: Series) -> Positions:
    """Plays many games side by side, and gives a new board to each that ends."""
    boards, seen = _owners(referee, series), []
    games = np.arange(min(GAMES_AT_ONCE, len(boards)))
    shot, begun = np.zeros((len(games), referee.rules.cells), bool), len(games)
    while len(games):
        marks, ships = _marked(referee, boards[games], shot)
        seen.append((marks, ships))
        # A batch of another size would be compiled anew.
        batch = np.resize(marks, (GAMES_AT_ONCE, referee.rules.cells))
        shot[np.arange(len(games)), fitter.likeliest(batch)[: len(games)]] = True
        (ended,) = np.nonzero((shot | ~ships).all(axis=1))
        games[ended], shot[ended] = begun + np.arange(len(ended)), False
        begun += len(ended)
        games, shot = games[games < len(boards)], shot[games < len(boards)]
    return np.concatenate([each for each, _ in seen]), np.concatenate([each for _, each in seen])
