import copy
import pickle
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import fleetcoach
from evolver.environments import DuelEnv, SoloEnv
from fleetcore.errors import BadInputError
from tests.support import ROOT, rules_of

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # advice on dict observations
PRESETS = ["471-arena", "classic", "russian", "salvo", "seawars"]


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
    encoder = env._encoders["player_0"]
    encoder.action_space.seed(0)
    for seed in range(8):
        env.reset(seed=seed)
        for step, _ in enumerate(env.agent_iter()):
            observation, reward, over, _, info = env.last()
            mask = observation["action_mask"]
            if step < 8:
                assert mask.tolist() == [
                    env._referee.allows(encoder.action(n)) for n in range(len(mask))
                ]
            env.step(None if over else encoder.action_space.sample(mask))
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


COPIERS = [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]


def play_duel(env, steps):
    seen = []
    for _ in env.agent_iter(steps):
        observation, reward, over, _, _ = env.last()
        seen.append((observation["observation"].tolist(), reward))
        env.step(None if over else np.flatnonzero(observation["action_mask"])[0])
    return seen


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("preset", PRESETS)
def test_a_copied_duel_plays_on_as_the_original_does(preset, copier):
    env = DuelEnv(small(preset), {1: "champion"})
    env.reset(seed=1)
    play_duel(env, 3)
    twin = copier(env)
    assert play_duel(twin, 1000) == play_duel(env, 1000)
    assert not twin.agents


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copied_solo_game_plays_on_as_the_original_does(copier):
    env = SoloEnv("classic")
    env.reset(seed=1)
    env.step(0)
    twin = copier(env)
    for cell in range(1, 30):
        ours, theirs = env.step(cell), twin.step(cell)
        assert (ours[0]["observation"] == theirs[0]["observation"]).all()
        assert ours[1:] == theirs[1:] == (-1, False, False, {})


def test_environments_take_gymnasiums_render_mode():
    spec = EnvSpec("Solo-v0", SoloEnv)
    assert gymnasium.make(spec, render_mode=None).reset(seed=1)[1] == {}
    with pytest.raises(BadInputError, match="render_mode must be None"):
        DuelEnv(render_mode="human")


@pytest.mark.parametrize("player", ["champion", f"cmd:{sys.executable} {ROOT}/examples/bot.py"])
def test_a_duel_plays_again_after_closing(player):
    env, games = DuelEnv(small("classic"), {0: player}), []
    for _ in range(2):
        env.reset(seed=1)
        games.append(play_duel(env, 1000))
        env.close()
    assert games[0] == games[1]


def test_a_step_after_the_end_changes_nothing():
    env = SoloEnv("classic")
    env.reset(seed=3)
    outcomes = [env.step(cell)[1:] for cell in [*range(100), 0]]
    assert outcomes[-1] == (0, True, False, {})


def test_an_environment_takes_what_learning_libraries_give_it():
    env = SoloEnv("classic", render_mode="rgb_array")
    env.reset(seed=1)
    before = env.render()
    assert env.step(np.array([4]))[0]["action_mask"][4] == 0
    assert (before.shape, (before != env.render()).any(axis=2).sum()) == ((160, 160, 3), 15 * 15)
    for action in ([1, 2], 4.5, None):
        with pytest.raises(fleetcoach.BadInputError, match="one whole number"):
            env.step(action)
