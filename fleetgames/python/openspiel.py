"""OpenSpiel's sequential two-player games, each as a game in plain Python with its own features."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, product
from typing import Any, NamedTuple

import numpy as np

from evaluator.scoring.records import MAX_FEATURES
from fleetcore.compiler.records import Doubles
from fleetcore.errors import BadInputError, needing_extra, quote, suggest
from fleetgames.python.declaring import declare

with needing_extra("openspiel"):
    import pyspiel

PREFIX = "openspiel:"
SIMULATIONS, EXPLORATION, MOST_MEGABYTES = 100, 2.0, 1000  # for `mcts`
MOST_ACTIONS = 60  # that get a feature each
MOST_BITS = 60
SAMPLED_GAMES = 50


class SeatView(NamedTuple):
    seat: int
    actions: tuple[int, ...]
    bits: tuple[float, ...]  # the seat's information state, or else its observation
    state: Any  # only in a game with nothing hidden


class OpenSpielGame:
    """Its features are planes or the bits that the seat sees, and an action's immediate result."""

    def __init__(self, name: str) -> None:
        self._game = game = _loaded(name)
        kind = game.get_type()
        self._is_open = kind.information == pyspiel.GameType.Information.PERFECT_INFORMATION
        self._recalls = kind.provides_information_state_tensor and not (
            self._is_open and kind.provides_observation_tensor
        )
        self.features: dict[str, Any] = {}
        if not self._is_open:
            self.payoff, self.opening = True, 0
        elif kind.chance_mode == pyspiel.GameType.ChanceMode.DETERMINISTIC:
            self.features |= {"wins": partial(_ends, 1), "loses": partial(_ends, -1)}
        if self._is_open:
            self.baselines = {"mcts": _mcts}
        moves = list(self._random_moves())
        if not (self._is_open and self._use_planes(moves)):
            self._use_bits([view for view, _ in moves])

    def start(self, rng: np.random.Generator) -> Any:
        return _after_chance(self._game.new_initial_state(), rng)

    def to_move(self, state: Any) -> int | None:
        return None if state.is_terminal() else state.current_player()

    def view(self, state: Any, seat: int) -> SeatView:
        bits = state.information_state_tensor if self._recalls else state.observation_tensor
        actions = tuple(state.legal_actions())
        return SeatView(seat, actions, tuple(bits(seat)), state if self._is_open else None)

    def as_view(self, given: Any) -> SeatView:
        """A loaded player is handed OpenSpiel's own state, and sees only its seat's part."""
        return given if isinstance(given, SeatView) else self.view(given, given.current_player())

    def actions(self, view: SeatView) -> list[int]:
        return list(view.actions)

    def play(self, state: Any, action: int, rng: np.random.Generator) -> Any:
        return _after_chance(state.child(action), rng)

    def scores(self, state: Any) -> list[float]:
        return state.returns()

    def _random_moves(self) -> Iterator[tuple[SeatView, Any]]:
        rng = np.random.default_rng(0)
        for _ in range(SAMPLED_GAMES):
            state = self.start(rng)
            while (seat := self.to_move(state)) is not None:
                view = self.view(state, seat)
                action = view.actions[rng.integers(len(view.actions))]
                yield view, (state := self.play(state, action, rng))

    def _use_bits(self, views: list[SeatView]) -> None:
        """Joins each common action with each of the bits that vary most, while there is room."""
        offered = np.bincount([each for view in views for each in view.actions])
        actions = sorted(np.argsort(-offered, kind="stable")[:MOST_ACTIONS].tolist())
        actions = [each for each in actions if offered[each]]
        spread = (np.array([view.bits for view in views]) > 0).std(axis=0)
        bits = [at for at in np.argsort(-spread, kind="stable")[:MOST_BITS].tolist() if spread[at]]
        self.features |= {f"action_{each}": partial(_is_action, each) for each in actions}
        plain = {name: name for name in self.features}
        self.features |= {f"bit_{each}": partial(_has_bit, each) for each in bits}
        pairs = islice(product(bits, actions), MAX_FEATURES - len(plain))
        joined = {f"action_{a}_if_bit_{b}": f"action_{a} and bit_{b}" for b, a in pairs}
        self.first_features = plain | joined

    def _use_planes(self, moves: list[tuple[SeatView, Any]]) -> bool:
        """Offers planes if the observation is a board on which a move fills one empty cell."""
        if self._recalls or len(shape := self._game.observation_tensor_shape()) != 3:
            return False
        self._shape, roles = shape, [set[tuple[int, int, int]]() for _ in range(2)]
        for view, after in moves:
            before = self._boards(view.bits)
            change = self._boards(after.observation_tensor(view.seat)) - before
            if np.count_nonzero(change) != 2 or change.sum():
                return False
            own, empty = (int(np.argwhere(change == way)[0, 0]) for way in (1, -1))
            roles[view.seat].add((own, 3 - own - empty, empty))
        if shape[0] != 3 or any(len(each) != 1 for each in roles):
            return False
        self._roles = [each.pop() for each in roles]
        self.planes, self.cell = self._planes, self._cell
        return True

    def _boards(self, bits: Sequence[float]) -> Doubles:
        return np.array(bits).reshape(self._shape)

    def _planes(self, view: SeatView) -> dict[str, Any]:
        boards, roles = self._boards(view.bits), self._roles[view.seat]
        return {
            name: boards[at] for name, at in zip(("mine", "theirs", "empty"), roles, strict=True)
        }

    def _cell(self, view: SeatView, action: int) -> tuple[int, int]:
        after, cells = view.state.child(action).observation_tensor(view.seat), len(view.bits) // 3
        first = self._roles[view.seat][0] * cells
        filled = next(at for at in range(first, first + cells) if after[at] != view.bits[at])
        return divmod(filled - first, self._shape[2])


def declare_named(name: str) -> None:
    declare(OpenSpielGame(name.removeprefix(PREFIX)), name)


def _loaded(name: str) -> Any:
    kinds = {each.short_name: each for each in pyspiel.registered_games()}
    if (short := name.partition("(")[0]) not in kinds:
        raise BadInputError(f"OpenSpiel has no game {quote(short)}. {suggest(short, kinds)}")
    try:
        game = pyspiel.load_game(name)
    except (pyspiel.SpielError, ValueError, LookupError) as error:
        raise BadInputError(f"OpenSpiel cannot load {quote(name)}: {error}") from None
    kind, types = game.get_type(), pyspiel.GameType
    obstacles = {
        f"it has {game.num_players()} player(s), not two": game.num_players() != 2,
        "its players move at the same time": kind.dynamics != types.Dynamics.SEQUENTIAL,
        "its players do not simply oppose each other": kind.utility
        not in (types.Utility.ZERO_SUM, types.Utility.CONSTANT_SUM),
        "it rolls its own dice, so a seed cannot repeat a game": kind.chance_mode
        == types.ChanceMode.SAMPLED_STOCHASTIC,
        "it has no tensor to make features from": not (
            kind.provides_observation_tensor or kind.provides_information_state_tensor
        ),
    }
    for reason in filter(obstacles.get, obstacles):
        raise BadInputError(f"{PREFIX}{name} cannot be played here: {reason}.")
    return game


def _after_chance(state: Any, rng: np.random.Generator) -> Any:
    while state.is_chance_node():
        state.apply_action(pyspiel.sample_action(state.chance_outcomes(), rng.random())[0])
    return state


def _ends(sign: int, view: SeatView, action: int) -> bool:
    after = view.state.child(action)
    returns = after.returns()
    return after.is_terminal() and sign * (returns[view.seat] - returns[1 - view.seat]) > 0


def _is_action(number: int, view: SeatView, action: int) -> bool:
    return action == number


def _has_bit(number: int, view: SeatView, action: int) -> bool:
    return view.bits[number] > 0


def _mcts(view: SeatView, rng: np.random.Generator) -> int:
    """OpenSpiel's Monte Carlo tree search, with 100 random rollouts for each move."""
    first, second = rng.integers(2**31, size=2).tolist()
    rollouts = pyspiel.RandomRolloutEvaluator(1, first)
    options = EXPLORATION, SIMULATIONS, MOST_MEGABYTES, True, second, False
    return pyspiel.MCTSBot(view.state.get_game(), rollouts, *options).step(view.state)
