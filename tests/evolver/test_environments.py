import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from evolver.environments import DuelEnv, SoloEnv
from tests.support import rules_of

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # advice on dict observations
PRESETS = ["471-arena", "classic", "seawars"]


def small(preset):
    return rules_of(preset, 6, 4, [3, 1])


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("players", [None, {0: "champion"}], ids=["two agents", "one"])
def test_duels_pass_pettingzoos_own_tests(preset, players):
    api_test(DuelEnv(small(preset), players), num_cycles=150)
    seed_test(lambda: DuelEnv(small(preset), players), num_cycles=50)


@pytest.mark.parametrize("preset", ["471-course", "classic", "hackerrank"])
def test_solo_games_pass_gymnasiums_own_test(preset):
    check_env(SoloEnv(preset), skip_render_check=True)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_mask_is_exactly_the_legal_actions_and_the_champion_wins(preset):
    env, rewards = DuelEnv(small(preset), {1: "champion"}), []
    eyes = env._eyes["player_0"]
    eyes.action_space.seed(0)
    for seed in range(8):
        env.reset(seed=seed)
        for step, _ in enumerate(env.agent_iter()):
            observation, reward, over, _, info = env.last()
            mask = observation["action_mask"]
            if step < 8:
                assert mask.tolist() == [
                    env._referee.allows(eyes.action(n)) for n in range(len(mask))
                ]
            env.step(None if over else eyes.action_space.sample(mask))
        rewards.append(reward)
        assert not info
    assert sum(rewards) < 0


def test_an_illegal_action_forfeits():
    env = DuelEnv("classic")
    env.reset(seed=1)
    env.step(0)
    assert env.rewards == {"player_0": -1, "player_1": 1}
    assert "must be placed" in env.infos["player_0"]["forfeit"]["reason"]


def test_solo_rewards_add_up_to_the_shots_fired():
    env = SoloEnv("classic")
    observation, _ = env.reset(seed=3)
    total, over = 0, False
    while not over:
        observation, reward, over, _, _ = env.step(np.flatnonzero(env.action_masks())[0])
        total += reward
    missed, hit = observation["observation"][:2].sum(axis=(1, 2))
    assert (total, hit) == (-missed - hit, 17)
    env.reset()
    assert [env.step(0)[1:3], env.step(0)[1:3]] == [(-1, False), (-99, True)]
