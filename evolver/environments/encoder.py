"""What an agent is shown: one seat's events as planes over the board, and numbered actions."""

from abc import ABC, abstractmethod
from itertools import product
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from fleetcore.errors import BadInputError
from fleetgames.games import game_part
from fleetgames.messages import Message
from fleetgames.referee import Referee

Mask = NDArray[np.int8]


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
        return self.actions[int(number)] if 0 <= int(number) < len(self.actions) else {}

    def observation(self) -> dict[str, Any]:
        mask, state = np.zeros(len(self.actions), np.int8), self.referee.state
        if state.seat == self.seat and not state.result.over:
            self.prepare(self.referee.request(), mask)
        return {"observation": np.stack(list(self.plane.values())).clip(0, 1), "action_mask": mask}

    def for_each_ship(self, label: str) -> list[str]:
        return [f"{label} {name}" for name in self.rules.names]


def check_render_mode(render_mode: str | None) -> None:
    if render_mode is not None:
        raise BadInputError("render_mode must be None. `fleetcoach play` draws games.")


def new_encoder(referee: Referee) -> Encoder:
    return game_part(Encoder, f"evolver.environments.{referee.rules.game}")(referee)
