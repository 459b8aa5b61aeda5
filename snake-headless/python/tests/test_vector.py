"""Tests the vector environment, mostly against Gymnasium's loop over single environments."""

import copy
import multiprocessing
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from snake_headless import Game, SnakeVectorEnv

NAME = "snake_headless:Snake-v0"
SMALL = {"rules": "jumanji", "size": (5, 4), "max_steps": 12}


def make(num_envs, **options):
    return gymnasium.make_vec(NAME, num_envs, **options)


def make_looped(num_envs, autoreset_mode, **options):
    """Makes a `SyncVectorEnv` of single environments."""
    vector_kwargs = {"autoreset_mode": autoreset_mode}
    return make(num_envs, vectorization_mode="sync", vector_kwargs=vector_kwargs, **options)


def random_actions(envs, rounds):
    shape = (rounds, envs.num_envs)
    return np.random.default_rng(0).integers(0, envs.single_action_space.n, shape)


def seeds_of(envs):
    return [game.seed for game in envs.games]


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("actions", ["absolute", "relative"])
def test_it_gives_what_single_environments_do(observation, mode, actions):
    options = {**SMALL, "observation": observation, "actions": actions}
    native = make(37, autoreset_mode=mode, threads=3, **options)
    looped = make_looped(37, autoreset_mode=mode, **options)
    assert isinstance(native, SnakeVectorEnv)
    assert native.metadata["autoreset_mode"] is mode
    assert data_equivalence(native.reset(seed=9), looped.reset(seed=9), exact=True)
    truncations = 0
    for row in random_actions(native, 60):
        result = native.step(row)
        assert data_equivalence(result, looped.step(row), exact=True)
        observations, _, terminated, truncated, _ = result
        assert observations in native.observation_space
        truncations += truncated.sum()
        ended = terminated | truncated
        if mode is AutoresetMode.DISABLED and ended.any():
            ours, _ = native.reset(options={"reset_mask": ended})
            theirs, _ = looped.reset(options={"reset_mask": ended})
            assert np.array_equal(ours, theirs)
    assert truncations > 0


def test_each_game_gets_its_seed():
    envs = make(3, rules="portals")
    envs.reset(seed=np.int64(40))
    assert envs.games == [Game("portals", seed) for seed in (40, 41, 42)]
    envs.reset(seed=[7, 2**64 - 1, 0])
    assert seeds_of(envs) == [7, 2**64 - 1, 0]
    envs.reset(seed=[1, 2, 3], options={"reset_mask": np.array([False, True, False])})
    assert seeds_of(envs) == [7, 2, 0]


def test_no_two_episodes_share_a_seed():
    envs = make(64, **SMALL)
    seeds = []
    envs.reset(seed=0)
    for _ in range(200):
        seeds += seeds_of(envs)
        envs.reset()
    assert len(set(seeds)) == len(seeds)


def test_the_expert_wins_every_game_on_any_number_of_threads():
    runs = []
    for threads in 1, 4:
        envs = make(10, rules="benchmark", size=(6, 6), threads=threads, autoreset_mode="Disabled")
        envs.reset(seed=0)
        terminated = np.zeros(envs.num_envs, bool)
        while not terminated.all():
            _, _, terminated, _, _ = envs.step(envs.expert_actions())
        runs.append(envs.games)
    assert runs[0] == runs[1]
    assert {game.end for game in runs[0]} == {"won"}


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_results_are_not_overwritten(mode):
    envs = make(16, autoreset_mode=mode, **SMALL)
    envs.reset(seed=0)
    results = []
    snapshots = []
    for row in random_actions(envs, 20):
        result = envs.step(row)
        results.append(result)
        snapshots.append(copy.deepcopy(result))
    assert data_equivalence(tuple(results), tuple(snapshots), exact=True)


def test_a_caller_can_opt_into_one_array_of_observations():
    reusing = make(8, copy=False, **SMALL)
    copying = make(8, **SMALL)
    reused_array, info = reusing.reset(seed=0)
    _, expected_info = copying.reset(seed=0)
    kept = [info]
    expected_kept = [expected_info]
    for row in random_actions(reusing, 20):
        observations, *others = reusing.step(row)
        expected_observations, *expected_others = copying.step(row)
        assert observations is reused_array
        assert np.array_equal(observations, expected_observations)
        kept.extend(others)
        expected_kept.extend(expected_others)
    # No later step has changed the rewards, the flags or the `info` of an earlier one.
    assert data_equivalence(tuple(kept), tuple(expected_kept), exact=True)


@pytest.mark.parametrize("limit", [-1, 1, 3, 50])
@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
@pytest.mark.parametrize("rules", ["jumanji", "zen"])
def test_max_episode_steps_is_gymnasiums_time_limit(limit, mode, rules):
    options = {"rules": rules, "size": (6, 4), "max_steps": 5, "max_episode_steps": limit}
    native = make(40, autoreset_mode=mode, **options)
    looped = make_looped(40, autoreset_mode=mode, **options)
    native.reset(seed=0)
    looped.reset(seed=0)
    for row in random_actions(native, 30):
        assert data_equivalence(native.step(row), looped.step(row), exact=True)


@pytest.mark.parametrize("actions", ["absolute", "relative"])
def test_in_a_trap_the_mask_allows_every_action(actions):
    envs = make(2, rules={"map": "..>.#\n...##", "food.script": [(0, 1)]}, actions=actions)
    _, first_info = envs.reset(seed=0)
    assert not first_info["action_mask"].all()
    # Action 1 is both right and straight on.
    _, _, terminated, _, info = envs.step([1, 1])
    assert not terminated.any()
    assert info["action_mask"].all()


def test_gymnasiums_wrappers_count_its_episodes():
    envs = RecordEpisodeStatistics(make(4, size=(6, 6), max_episode_steps=2))
    envs.reset(seed=0)
    envs.step([0] * 4)
    *_, info = envs.step([1] * 4)
    assert info["episode"]["l"].tolist() == [2] * 4


def test_bad_arguments_change_nothing():
    envs = make(3)
    envs.reset(seed=0)
    before = envs.games
    for error, cause, call in [
        (ValueError, "game 2: 4 is no action", lambda: envs.step([0, 0, 4])),
        (ValueError, "256 is no action", lambda: envs.step(np.array([0, 256, 0], np.int16))),
        (ValueError, r"shape \(3,\)", lambda: envs.step([0, 0])),
        (ValueError, r"shape \(3,\)", lambda: envs.step([[0], [0], [0]])),
        (TypeError, "integers", lambda: envs.step([0.0, 1.0, 1.0])),
        (ValueError, "3 seeds", lambda: envs.reset(seed=[1, 2])),
        (ValueError, "out of range", lambda: envs.reset(seed=[1, 2, -3])),
        (TypeError, "seed", lambda: envs.reset(seed=0.5)),
        (TypeError, "seed", lambda: envs.reset(seed="1")),
        (TypeError, "options", lambda: envs.reset(options=[1])),
        (TypeError, "copy", lambda: make(2, copy=None)),
        (TypeError, "an integer", lambda: make(2, max_episode_steps=1e9)),
        (ValueError, "max_episode_steps", lambda: make(2, max_episode_steps=0)),
        (ValueError, "max_episode_steps", lambda: make(2, max_episode_steps=-2)),
        (ValueError, "SameStep", lambda: make(2, autoreset_mode="same_step")),
        (TypeError, "booleans", lambda: envs.reset(options={"reset_mask": [0, 1, 0]})),
        (ValueError, "1 to", lambda: make(0)),
        (ValueError, "1 to 512 games", lambda: make(1000, size=(1024, 1024))),
        (ValueError, "threads", lambda: make(2, threads=0)),
        (ValueError, "render_mode", lambda: make(2, render_mode="window")),
    ]:
        with pytest.raises(error, match=cause):
            call()
    assert envs.games == before


def test_other_python_threads_run_during_a_step():
    envs = make(50_000, rules="jumanji")
    actions = np.zeros(envs.num_envs, int)
    is_done = threading.Event()

    def step_on():
        while not is_done.is_set():
            envs.step(actions)

    worker = threading.Thread(target=step_on)
    worker.start()
    try:
        # Only a thread that runs in the middle of a step can find the games in use.
        with pytest.raises(RuntimeError, match="borrowed"):
            for _ in range(1_000_000):
                envs._batch.spaces()
    finally:
        is_done.set()
        worker.join()


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_can_step_a_threaded_environment():
    envs = make(64, threads=2)
    envs.step([0] * 64)
    child = multiprocessing.get_context("fork").Process(
        target=envs.step, args=([0] * 64,), daemon=True
    )
    child.start()
    child.join(60)
    assert child.exitcode == 0
