"""Runs the examples that need PyTorch, in short forms, and the adapter for Stable-Baselines3."""

import json
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest

pytest.importorskip("sb3_contrib")

from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from snake_headless import SnakeArenaEnv, vector_arena
from snake_headless.sb3 import VecEnv

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(name, *arguments):
    subprocess.run([sys.executable, EXAMPLES / name, *map(str, arguments)], check=True)


def test_a_short_self_play_learns_and_plays_alike_as_a_bot_and_a_server(tmp_path, simulator):
    def play(option, script, rounds, games):
        command = f"{sys.executable} {EXAMPLES / script} {tmp_path / str(rounds)}"
        options = ["--games", games, "--bot-timeout", 20000, "--jobs", 1, "--strict", "--json"]
        report = simulator("arena", option, command, "--bot", "greedy", *options)
        return json.loads(report)

    for rounds in (1, 100):
        run("self_play.py", tmp_path / str(rounds), "--rounds", rounds)
    untrained = play("--bot-cmd", "policy_bot.py", 1, 100)
    trained = play("--bot-cmd", "policy_bot.py", 100, 100)
    assert trained["bots"][0]["wins"] > untrained["bots"][0]["wins"] + 15

    as_bot = play("--bot-cmd", "policy_bot.py", 100, 4)
    as_server = play("--bot-server", "policy_server.py", 100, 4)
    assert as_server["total_turns"] == as_bot["total_turns"]


def test_a_cnn_trains_through_the_curriculum(tmp_path):
    run("maskable_cnn.py", tmp_path / "model.zip", "--steps", 1)
    assert MaskablePPO.load(tmp_path / "model.zip").observation_space.shape == (8, 36, 36)


def test_maskable_ppo_takes_a_single_environment_as_it_is():
    env = gymnasium.make("snake_headless:Arena-v0", observation="features")
    assert MaskablePPO("MlpPolicy", env, n_steps=64).learn(64).num_timesteps == 64


@pytest.mark.parametrize("mode", ["NextStep", "SameStep", "Disabled"])
def test_the_adapter_gives_what_the_librarys_own_loop_does(mode):
    options = {"bots": ["random"], "max_steps": 4}
    ours = VecEnv(gymnasium.make_vec("snake_headless:Arena-v0", 5, autoreset_mode=mode, **options))
    theirs = DummyVecEnv([lambda: SnakeArenaEnv(**options)] * 5)
    for envs in (ours, theirs):
        envs.seed(3)
    assert (ours.reset() == theirs.reset()).all()
    for actions in np.random.default_rng(0).integers(0, 4, (30, 5)):
        *arrays, infos = ours.step(actions)
        *expected_arrays, expected_infos = theirs.step(actions)
        assert all(map(np.array_equal, arrays, expected_arrays))
        assert np.array_equal(ours.env_method("action_masks"), theirs.env_method("action_masks"))
        for game in np.flatnonzero(arrays[2]):
            for key in ("terminal_observation", "TimeLimit.truncated", "score"):
                assert np.array_equal(infos[game][key], expected_infos[game][key])


def test_the_adapter_refuses_several_agents_in_a_game():
    with pytest.raises(TypeError, match="one agent in each game"):
        VecEnv(vector_arena(2))
