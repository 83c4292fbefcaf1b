"""What an agent is shown: one seat's events as planes over the board, and numbered actions."""

from abc import ABC, abstractmethod
from itertools import product
from pkgutil import resolve_name
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from fleetcore.errors import BadInputError, quote
from fleetcore.messages import Message
from fleetgames.battleship.games import engine_of
from fleetgames.battleship.referee import Referee

Mask = NDArray[np.int8]

RENDER_MODES = ["rgb_array"]
CELL_PIXELS = 16
SEA, SHIP, MISS, HIT = (23, 111, 166), (154, 171, 186), (236, 242, 247), (201, 48, 44)
# Planes are painted in this order, and are found by the start of their names.
COLOURS = {"ship ": SHIP, "peeked": MISS, "missed": MISS, "named": HIT, "hit": HIT, "own dam": HIT}


class Encoder(ABC):
    """The planes lie from 0 to 1. The first `cells` actions are always the shots."""

    def __init__(self, referee: Referee) -> None:
        self.referee, self.rules = referee, referee.rules
        self.cells = [
            list(cell) for cell in product(range(self.rules.rows), range(self.rules.columns))
        ]
        self.actions = [{"do": "shoot", "cell": cell} for cell in self.cells] + self.other_actions()
        board = self.rules.rows, self.rules.columns
        self.plane = {name: np.zeros(board, np.float32) for name in self.plane_names()}
        self.action_space: spaces.Discrete[Any] = spaces.Discrete(len(self.actions))
        self.observation_space = spaces.Dict(
            observation=spaces.Box(0, 1, (len(self.plane), *board), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
        )

    @abstractmethod
    def other_actions(self) -> list[Message]: ...

    @abstractmethod
    def plane_names(self) -> list[str]: ...

    @abstractmethod
    def observe(self, event: Message) -> None: ...

    @abstractmethod
    def prepare(self, request: Message, mask: Mask) -> None:
        """Puts the request on the planes, and marks the legal actions."""

    def start(self, rules: Any, mode: str, seat: int, seed: int) -> None:
        self.seat = seat
        for plane in self.plane.values():
            plane[:] = 0

    def action(self, number: Any) -> Message:
        """A number outside the action space gives an illegal action."""
        given = np.asarray(number)
        if given.size != 1 or given.dtype.kind not in "iuf" or given.item() % 1 != 0:
            raise BadInputError(f"an action must be one whole number, not {quote(number)}.")
        index = int(given.item())
        return self.actions[index] if 0 <= index < len(self.actions) else {}

    def picture(self) -> NDArray[np.uint8]:
        """Returns what this seat has been told, as rows of RGB pixels."""
        cells = np.full((self.rules.rows, self.rules.columns, 3), SEA, np.uint8)
        for prefix, colour in COLOURS.items():
            for name in (each for each in self.plane if each.startswith(prefix)):
                cells[self.plane[name] > 0] = colour
        tiles = np.pad(np.ones((CELL_PIXELS - 1,) * 2, np.uint8), (0, 1))
        return np.kron(cells, tiles[..., None])

    def observation(self) -> dict[str, Any]:
        mask, state = np.zeros(len(self.actions), np.int8), self.referee.state
        if state.seat == self.seat and not state.result.over:
            self.prepare(self.referee.request(), mask)
        return {"observation": np.stack(list(self.plane.values())).clip(0, 1), "action_mask": mask}

    def for_each_ship(self, label: str) -> list[str]:
        return [f"{label} {name}" for name in self.rules.names]


def check_render_mode(render_mode: str | None) -> None:
    if render_mode not in (None, *RENDER_MODES):
        raise BadInputError(f"render_mode must be None or 'rgb_array', not {quote(render_mode)}.")


def new_encoder(referee: Referee) -> Encoder:
    return resolve_name(engine_of(referee.rules).encoder)(referee)
