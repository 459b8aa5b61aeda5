"""Learns Snake with a table of the eleven features, on NumPy alone, and tests it on unseen seeds.

python q_learning.py
"""

import argparse
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import VectorEnv
from numpy.typing import NDArray

GAMES = 1024
STATES, ACTIONS = 2**11, 3
DISCOUNT = 0.9
# Training begins at seed 0, and its later episodes leap far beyond these.
FIRST_TEST_SEED = 1_000_000

Array = NDArray[Any]


def make_games(autoreset_mode: str) -> VectorEnv[Array, Array, Array]:
    return gymnasium.make_vec(
        "snake_headless:Snake-v0",
        num_envs=GAMES,
        size=(10, 10),
        observation="features",
        actions="relative",
        autoreset_mode=autoreset_mode,
    )


def state_of(features: Array) -> Array:
    return np.asarray(features @ 2.0 ** np.arange(11), np.intp)


def train(rounds: int) -> Array:
    envs, rng = make_games("NextStep"), np.random.default_rng(0)
    values = np.zeros((STATES, ACTIONS))
    states, restarting = state_of(envs.reset(seed=0)[0]), np.zeros(GAMES, np.bool_)
    for left in np.linspace(1, 0, rounds):
        explores = rng.random(GAMES) < 0.3 * left**4
        actions = np.where(explores, rng.integers(0, ACTIONS, GAMES), values[states].argmax(1))
        features, rewards, terminated, truncated, _ = envs.step(actions)
        after = state_of(features)
        errors = rewards + DISCOUNT * values[after].max(1) * ~terminated - values[states, actions]
        # The step after an episode's end only restarts it, and teaches nothing.
        entries = (states * ACTIONS + actions)[~restarting]
        visits = np.bincount(entries, minlength=values.size).clip(1)
        mean_errors = np.bincount(entries, errors[~restarting], values.size) / visits
        values += (0.002 + 0.1 * left) * mean_errors.reshape(values.shape)
        states, restarting = after, terminated | truncated
    return values


def final_scores(policy: Callable[[Array], Array]) -> Array:
    envs = make_games("Disabled")
    (features, info), ended = envs.reset(seed=FIRST_TEST_SEED), np.zeros(GAMES, np.bool_)
    while not ended.all():
        features, _, terminated, truncated, info = envs.step(policy(features))
        ended = terminated | truncated
    return np.asarray(info["score"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20_000, help=f"steps of all {GAMES} games")
    rounds, start = parser.parse_args().rounds, time.perf_counter()
    values = train(rounds)
    print(f"trained for {rounds * GAMES:,} steps in {time.perf_counter() - start:.0f} s")

    rng = np.random.default_rng(1)
    for name, scores in {
        "learned": final_scores(lambda features: values[state_of(features)].argmax(1)),
        "random": final_scores(lambda features: rng.integers(0, ACTIONS, len(features))),
    }.items():
        error = scores.std(ddof=1) / GAMES**0.5
        print(f"{name}: mean score {scores.mean():.2f} +- {error:.2f} on {GAMES} unseen seeds")


if __name__ == "__main__":
    main()
