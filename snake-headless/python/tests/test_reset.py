"""Tests the seeds and the options of `reset`, in every kind of environment."""

import copy
import multiprocessing
import pickle

import numpy as np
import pytest

from snake_headless import SnakeEnv, SnakeParallelEnv, SnakeVectorEnv

KINDS = {
    "single": SnakeEnv,
    "vector": lambda: SnakeVectorEnv(3),
    "arena": lambda: SnakeParallelEnv("battlesnake"),
}


@pytest.fixture(params=KINDS)
def env(request):
    return KINDS[request.param]()


def episode(env):
    """Returns text that differs between any two seeds."""
    return str(env.games) if isinstance(env, SnakeVectorEnv) else env.replay()


def next_episode(env):
    env.reset()
    return episode(env)


def by_deepcopy(env):
    return next_episode(copy.deepcopy(env))


def by_pickle(env):
    if isinstance(env, SnakeVectorEnv):
        pytest.skip("the vector environment has no pickle")
    return next_episode(pickle.loads(pickle.dumps(env)))


def by_fork(env):
    context = multiprocessing.get_context("fork")
    results = context.SimpleQueue()
    child = context.Process(target=lambda: results.put(next_episode(env)))
    child.start()
    child.join()
    assert child.exitcode == 0
    return results.get()


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("play_a_copy", [by_deepcopy, by_pickle, by_fork])
def test_copies_play_different_games_only_if_made_before_the_first_reset(env, play_a_copy):
    assert len({play_a_copy(env) for _ in range(4)}) == 4
    env.reset()
    assert play_a_copy(env) == next_episode(env)


def test_a_seeded_first_reset_decides_every_later_episode(env):
    other = copy.deepcopy(env)
    env.reset(seed=5)
    other.reset(seed=5)
    assert next_episode(env) == next_episode(other)


def test_a_refused_reset_does_not_count_as_the_first(env):
    with pytest.raises(ValueError, match="seed"):
        env.reset(seed=-1)
    assert by_deepcopy(env) != by_deepcopy(env)


@pytest.mark.parametrize(
    "first_use",
    [
        lambda envs: envs.reset(seed=[7, None]),
        lambda envs: envs.reset(seed=7, options={"reset_mask": np.array([True, False])}),
        lambda envs: envs.step([0, 0]),
        lambda envs: envs.expert_actions(),
        lambda envs: envs.games,
    ],
)
def test_a_game_of_a_batch_that_was_given_no_seed_draws_one(first_use):
    original = SnakeVectorEnv(2)
    copies = [copy.deepcopy(original) for _ in range(3)]
    for envs in copies:
        first_use(envs)
    assert len({envs.games[1].seed for envs in copies}) == 3


def test_an_unknown_option_is_refused_and_changes_nothing(env):
    env.reset(seed=1, options={})
    before = episode(env)
    with pytest.raises(ValueError, match="no option 'size'"):
        env.reset(options={"size": (5, 5)})
    with pytest.raises(TypeError, match="options: expected a dict"):
        env.reset(options=["size"])
    assert episode(env) == before
