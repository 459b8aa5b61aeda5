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
FEATURES = 11
STATES = 2**FEATURES
ACTIONS = 3
DISCOUNT = 0.9
# This share of the first actions is random, and the share then falls quickly to 0.
FIRST_EXPLORATION = 0.3
EXPLORATION_DECAY_POWER = 4
# The learning rate falls evenly by this much, down to the last rate.
LEARNING_RATE_DROP = 0.1
LAST_LEARNING_RATE = 0.002
# Training begins at seed 0, and the seeds of its later episodes are far from the test's.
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


def states_of(features: Array) -> Array:
    """Reads each game's features as a binary number, which is its row in the table."""
    return np.asarray(features @ 2.0 ** np.arange(FEATURES), np.intp)


def mean_errors(states: Array, actions: Array, errors: Array) -> Array:
    """Returns a table with the mean error for each state and action, which many games may share."""
    entries = states * ACTIONS + actions
    visits = np.bincount(entries, minlength=STATES * ACTIONS)
    totals = np.bincount(entries, weights=errors, minlength=STATES * ACTIONS)
    return np.reshape(totals / visits.clip(min=1), (STATES, ACTIONS))


def train(rounds: int) -> Array:
    """Returns a table with the value of each action in each state."""
    envs = make_games("NextStep")
    rng = np.random.default_rng(0)
    values = np.zeros((STATES, ACTIONS))
    features, _ = envs.reset(seed=0)
    states = states_of(features)
    playing = np.ones(GAMES, np.bool_)
    for time_left in np.linspace(1, 0, rounds):
        explores = rng.random(GAMES) < FIRST_EXPLORATION * time_left**EXPLORATION_DECAY_POWER
        random_actions = rng.integers(0, ACTIONS, GAMES)
        actions = np.where(explores, random_actions, values[states].argmax(axis=1))
        features, rewards, terminated, truncated, _ = envs.step(actions)
        next_states = states_of(features)

        targets = rewards + DISCOUNT * values[next_states].max(axis=1) * ~terminated
        errors = targets - values[states, actions]
        learning_rate = LAST_LEARNING_RATE + LEARNING_RATE_DROP * time_left
        # The step after an episode's end only restarts the game, and teaches nothing.
        values += learning_rate * mean_errors(states[playing], actions[playing], errors[playing])

        states = next_states
        playing = ~(terminated | truncated)
    return values


def evaluate(name: str, policy: Callable[[Array], Array]) -> None:
    """Plays one episode on each test seed, and prints the mean score with its standard error."""
    envs = make_games("Disabled")
    features, info = envs.reset(seed=FIRST_TEST_SEED)
    ended = np.zeros(GAMES, np.bool_)
    while not ended.all():
        features, _, terminated, truncated, info = envs.step(policy(features))
        ended = terminated | truncated
    scores = info["score"]
    error = scores.std(ddof=1) / GAMES**0.5
    print(f"{name}: mean score {scores.mean():.2f} +- {error:.2f} on {GAMES} unseen seeds")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20_000, help=f"steps of all {GAMES} games")
    rounds = parser.parse_args().rounds

    start = time.perf_counter()
    values = train(rounds)
    print(f"trained for {rounds * GAMES:,} steps in {time.perf_counter() - start:.0f} s")

    rng = np.random.default_rng(1)
    evaluate("learned", lambda features: values[states_of(features)].argmax(axis=1))
    evaluate("random", lambda features: rng.integers(0, ACTIONS, len(features)))


if __name__ == "__main__":
    main()
