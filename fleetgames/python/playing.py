"""Playing one game by a user's rules."""

import math
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

import numpy as np

from fleetcore.errors import quote
from fleetgames.python.definition import Definition, mistake_in

MOST_MOVES = 10_000
# It is given a view, the legal actions and a uniform random number, and returns an action's index.
Chooser = Callable[[Any, list[Any], float], int]
# It is told of each move: the seat, its view, the legal actions and the index of the one played.
OnMove = Callable[[int, Any, list[Any], int], None]


class Referee:
    """It keeps its random generators, since making them takes longer than a small game does."""

    def __init__(self) -> None:
        self.rng, self._luck = np.random.default_rng(0), Random(0)
        self._seeded = self.rng.bit_generator.state

    def reseed(self, seed: int) -> None:
        self._luck.seed(seed)
        self._seeded["state"]["state"] = self._luck.getrandbits(128)
        self.rng.bit_generator.state = self._seeded

    def has_rolled(self) -> bool:
        """Whether the last game drew on its rng."""
        return self.rng.bit_generator.state["state"] != self._seeded["state"]

    def luck(self) -> float:
        return self._luck.random()

    def play(
        self,
        game: Definition,
        choosers: Sequence[Chooser],
        opening: int = 0,
        on_move: OnMove | None = None,
    ) -> tuple[float, float]:
        """Plays a game, whose first `opening` moves are random, and returns the scores."""
        rng, luck = self.rng, self._luck.random
        to_move, view_of, play = game.to_move, game.view, game.play
        state = game.start(rng)
        for move in range(MOST_MOVES):
            if (seat := to_move(state)) is None:
                return _checked_scores(game, game.scores(state))
            if seat != 0 and seat != 1:
                raise mistake_in(to_move, f"to_move must return 0, 1 or None, not {quote(seat)}.")
            view = view_of(state, seat := int(seat))
            actions = legal_actions(game, view)
            choose = at_random if move < opening or len(actions) == 1 else choosers[seat]
            index = choose(view, actions, luck())
            if on_move:
                on_move(seat, view, actions, index)
            if (state := play(state, actions[index], rng)) is None:
                raise mistake_in(play, "play must return the next state, not None.")
        problem = f"a game did not end in {MOST_MOVES:,} moves. to_move must then return None."
        raise mistake_in(to_move, problem)


def at_random(view: Any, actions: list[Any], luck: float) -> int:
    return int(luck * len(actions))


def by_baseline(game: Definition, name: str) -> Chooser:
    if not (baseline := game.baselines.get(name)):
        return at_random

    def choose(view: Any, actions: list[Any], luck: float) -> int:
        action = baseline(view, np.random.default_rng(int(luck * 2**53)))
        if action not in actions:
            raise mistake_in(baseline, f"{name} chose {quote(action)}, which is not legal.")
        return actions.index(action)

    return choose


def legal_actions(game: Definition, view: Any) -> list[Any]:
    actions = game.actions(view)
    if type(actions) is not list:
        # The order of a set differs from one process to the next.
        if not isinstance(actions, Iterable) or isinstance(actions, set | frozenset):
            raise mistake_in(game.actions, f"actions must return a list, not {quote(actions)}.")
        actions = list(actions)
    if not actions:
        raise mistake_in(
            game.actions,
            f"actions returned an empty list for {quote(view)}. If the game is over, to_move "
            "must return None. Otherwise offer an action such as a pass.",
        )
    return actions


def _checked_scores(game: Definition, scores: Any) -> tuple[float, float]:
    try:
        first, second = float(scores[0]), float(scores[1])
        if math.isfinite(first - second) and len(scores) == 2:
            return first, second
    except (TypeError, ValueError, LookupError):
        pass
    raise mistake_in(game.scores, f"scores must return two finite numbers, not {quote(scores)}.")
