"""A duel as a PettingZoo AEC environment."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from gymnasium import Space
from pettingzoo import AECEnv

from evaluator.interface.loading import DEFAULT_PRESET, RulesSource, load_rules
from evaluator.interface.match import NOBODY
from evaluator.interface.series import Series
from fleetcore.errors import BadInputError, IllegalActionError
from fleetcore.messages import Message
from fleetgames.battleship.dealing import deal
from fleetgames.battleship.encoder import RENDER_MODES, check_render_mode, new_encoder
from fleetgames.battleship.games import new_referee
from fleetgames.battleship.playing.loop import end_game, start_game, take_turn
from fleetgames.battleship.playing.player import load_player


class DuelEnv(AECEnv):  # type: ignore[misc]
    """A win is worth 1 and a loss -1, at the end. An illegal action forfeits.

    `players` gives a seat to one of our players, and the other seat is then the only agent.
    """

    metadata: ClassVar = {
        "name": "fleetcoach_duel_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: RulesSource = DEFAULT_PRESET,
        players: Mapping[int, str] | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        check_render_mode(render_mode)
        self.render_mode = render_mode
        self._referee = new_referee(load_rules(rules), "duel")
        if set(players or {}) not in (set(), {0}, {1}):
            raise BadInputError("players: give one player, for seat 0 or 1.")
        self._players = {seat: load_player(name, rules) for seat, name in (players or {}).items()}
        self._sealed = any(each.as_entrant().runs_code for each in self._players.values())
        self._encoders = {
            f"player_{seat}": new_encoder(self._referee)
            for seat in (0, 1)
            if seat not in self._players
        }
        self._seats = [
            self._players.get(seat) or self._encoders[f"player_{seat}"] for seat in (0, 1)
        ]
        self._rng = np.random.default_rng()
        self.possible_agents = list(self._encoders)

    def observation_space(self, agent: str) -> Space[Any]:
        return self._encoders[agent].observation_space

    def action_space(self, agent: str) -> Space[Any]:
        return self._encoders[agent].action_space

    def observe(self, agent: str) -> dict[str, Any]:
        return self._encoders[agent].observation()

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        series = Series(int(self._rng.integers(2**63)), 1, sealed=self._sealed)
        (seeds,), (self._layouts,) = deal(self._referee, series)
        self._events: list[Message] = []
        start_game(self._referee, self._seats, self._layouts, seeds)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict(self.terminations)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._go_on()

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._cumulative_rewards[agent] = 0.0
        self._take_turn(lambda: self._encoders[agent].action(action))
        self._go_on()

    def render(self) -> Any:
        """The picture shows what the agent to move has been told."""
        return self._encoders[self.agent_selection].picture() if self.render_mode else None

    def close(self) -> None:
        for player in self._players.values():
            player.close()

    def _take_turn(self, choose: Any) -> None:
        try:
            self._events.extend(take_turn(self._referee, self._seats, choose()))
        except IllegalActionError as error:
            self._referee.forfeit(self._referee.state.seat, str(error))

    def _go_on(self) -> None:
        """Lets a seated player move until an agent's turn or the end."""
        state = self._referee.state
        while not state.result.over and state.seat in self._players:
            self._take_turn(lambda: self._players[state.seat].act(self._referee.request()))
        if not state.result.over:
            self.agent_selection = f"player_{state.seat}"
            return
        end_game(self._referee, self._players, self._layouts, self._events)
        for agent, encoder in self._encoders.items():
            # The turn limit is a rule that names a winner, so it too is a termination.
            self.terminations[agent], winner = True, state.result.winner
            self.rewards[agent] = (
                0.0 if winner == NOBODY else 1.0 if winner == encoder.seat else -1.0
            )
            self.infos[agent] = (
                {"forfeit": self._referee.last_forfeit} if state.result.forfeit else {}
            )
        self._accumulate_rewards()
