"""Searching for the boards that a player takes longest to clear.

Boards evolve: the slowest so far are played again, and bred by moving a ship or by taking one from
another slow board. A board's mean is shrunk towards the rest, so that one lucky game cannot lead.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import repeat
from random import Random

import numpy as np

from evaluator.interface.contestant import Contestant
from evaluator.interface.match import Match, Play
from evaluator.interface.series import Purpose, Series, derive
from evaluator.players.genome import BuiltIn
from evaluator.players.wrappers import memory_of, with_memory
from fleetgames.battleship.boards.grid import cells_of, placements
from fleetgames.battleship.dealing import deal
from fleetgames.battleship.games import new_referee
from fleetgames.battleship.rules import FleetRules

ROUNDS = 30
MOST_BOARDS = 240
SURVIVORS = 4  # one board in this many
PRIOR_GAMES = 6
FINAL_SHARE = 0.15  # of the games, for a race among the survivors

Layout = tuple[int, ...]


class _Breeder:
    def __init__(self, rules: FleetRules, rng: Random) -> None:
        self._rules, self._rng = rules, rng
        self._places = [placements(rules.rows, rules.columns, length) for length in rules.lengths]

    def child(self, parents: Sequence[Layout]) -> Layout:
        mother, father = self._rng.choices(parents, k=2)
        for _ in range(100):
            ship = self._rng.randrange(len(mother))
            nearby = mother[ship] + self._rng.choice(
                (2, 2 * self._rules.columns)
            ) * self._rng.choice((-1, 1))
            moved = self._rng.choice((self._rng.choice(self._places[ship]), nearby, father[ship]))
            child = (*mother[:ship], moved, *mother[ship + 1 :])
            if child != mother and moved in self._places[ship] and self._is_clear(child, ship):
                return child
        return mother

    def _is_clear(self, layout: Layout, ship: int) -> bool:
        rules, gap = self._rules, 0 if self._rules.touching else 1
        ends = [
            (divmod(cells[0], rules.columns), divmod(cells[-1], rules.columns))
            for cells in map(cells_of, layout, rules.lengths, repeat(rules.columns))
        ]
        (top, left), (bottom, right) = ends.pop(ship)
        return all(
            max(first[0] - bottom, top - last[0], first[1] - right, left - last[1]) > gap
            for first, last in ends
        )


def worst_boards(
    play: Play, rules: FleetRules, player: Contestant, games: int, key: int
) -> list[Layout]:
    """Returns the slowest boards first, after about `games` solo games without learning."""
    if player.adapts and isinstance(player, BuiltIn):
        player = with_memory(player, False, memory_of(player))
    size = max(min(MOST_BOARDS, math.isqrt(games) // 2), 2 * SURVIVORS)
    breeder, dealer = _Breeder(rules, Random(key)), new_referee(rules, "solo")
    boards: list[Layout] = list(map(tuple, deal(dealer, Series(key, size))[1][:, 0].tolist()))
    shots: dict[Layout, float] = defaultdict(float)
    played: Counter[Layout] = Counter()

    def slowest(boards: list[Layout], games: float, number: int) -> list[Layout]:
        each = max(round(games / len(boards)), 1)
        layouts = np.repeat(np.array(boards, np.int32), each, axis=0)[:, None]
        series = Series(derive(key, Purpose.ATTACK, number), len(layouts), positions=layouts)
        scores = play([Match((player,), series)])[0].results["scores"][:, 0, 0]
        for board, total in zip(boards, scores.reshape(-1, each).sum(axis=1), strict=True):
            shots[board] += total
            played[board] += each
        prior = PRIOR_GAMES * scores.mean()
        return sorted(
            dict.fromkeys(boards), key=lambda b: -(shots[b] + prior) / (played[b] + PRIOR_GAMES)
        )

    for number in range(ROUNDS):
        survivors = slowest(boards, games * (1 - FINAL_SHARE) / ROUNDS, number)[: size // SURVIVORS]
        boards = survivors + [breeder.child(survivors) for _ in range(size - len(survivors))]
    for number in range(ROUNDS, ROUNDS + 2):
        survivors = slowest(survivors, games * FINAL_SHARE / 2, number)[
            : max(len(survivors) // 3, 6)
        ]
    return survivors
