"""A solo game as a Gymnasium environment."""

from typing import Any

from gymnasium import Env

from evaluator.interface.loading import RulesSource, load_rules
from evaluator.interface.series import Series
from fleetcore.errors import IllegalActionError
from fleetgames.battleship.dealing import deal
from fleetgames.battleship.encoder import RENDER_MODES, Mask, check_render_mode, new_encoder
from fleetgames.battleship.games import new_referee
from fleetgames.battleship.playing.loop import start_game, take_turn

Observation = dict[str, Any]


class SoloEnv(Env[Observation, Any]):
    """A reward is the step's utility, or -1 a shot. An illegal action ends with the worst score."""

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012

    def __init__(self, rules: RulesSource = "classic", render_mode: str | None = None) -> None:
        check_render_mode(render_mode)
        self.render_mode = render_mode
        self._referee = new_referee(load_rules(rules), "solo")
        self._encoder = new_encoder(self._referee)
        self.action_space = self._encoder.action_space
        self.observation_space = self._encoder.observation_space

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        (seeds,), (layouts,) = deal(self._referee, Series(int(self.np_random.integers(2**63)), 1))
        start_game(self._referee, [self._encoder], layouts, seeds)
        return self._encoder.observation(), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        referee, result = self._referee, self._referee.state.result
        before = self._score()
        try:
            if not result.over:  # a step after the end changes nothing
                take_turn(referee, [self._encoder], self._encoder.action(action))
        except IllegalActionError as error:
            referee.forfeit(0, str(error))
        after = self._score()
        reward = before - after if referee.low_score_is_good else after - before
        truncated = bool(result.unfinished and not result.forfeit)
        info = {"forfeit": referee.last_forfeit} if result.forfeit else {}
        return (
            self._encoder.observation(),
            reward,
            bool(result.over) and not truncated,
            truncated,
            info,
        )

    def render(self) -> Any:
        return self._encoder.picture() if self.render_mode else None

    def action_masks(self) -> Mask:
        return self._encoder.observation()["action_mask"]

    def _score(self) -> float:
        result = self._referee.state.result
        return float(self._referee.worst_solo_score if result.forfeit else result.scores[0])
