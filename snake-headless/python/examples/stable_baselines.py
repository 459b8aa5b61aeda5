"""Trains PPO from Stable-Baselines3, tests it on unseen seeds, and saves its best game.

pip install stable-baselines3
python stable_baselines.py best.json
snake-term --replay best.json
"""

import argparse
import statistics
from pathlib import Path
from typing import NamedTuple

from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

import snake_headless

OPTIONS: snake_headless.Options = {
    "size": (10, 10),
    "observation": "features",
    "actions": "relative",
}
TEST_SEEDS = range(1_000_000, 1_000_200)


class Episode(NamedTuple):
    """A finished episode. Episodes are ordered by their scores."""

    score: int
    replay: str


def play(model: PPO, seed: int) -> Episode:
    env = snake_headless.SnakeEnv(**OPTIONS)
    features, info = env.reset(seed=seed)
    has_ended = False
    while not has_ended:
        action, _ = model.predict(features, deterministic=True)
        features, _, terminated, truncated, info = env.step(action)
        has_ended = terminated or truncated
    return Episode(info["score"], env.replay())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the replay to write")
    parser.add_argument("--steps", type=int, default=500_000)
    args = parser.parse_args()

    envs = make_vec_env("snake_headless:Snake-v0", n_envs=32, seed=0, env_kwargs=dict(OPTIONS))
    model = PPO("MlpPolicy", envs, n_steps=128, batch_size=512, gamma=0.95, seed=0, device="cpu")
    model.learn(args.steps)

    episodes = [play(model, seed) for seed in TEST_SEEDS]
    scores = [episode.score for episode in episodes]
    error = statistics.stdev(scores) / len(scores) ** 0.5
    print(f"mean score {statistics.mean(scores):.1f} +- {error:.1f} on {len(scores)} unseen seeds")
    args.out.write_text(max(episodes).replay, encoding="utf-8")


if __name__ == "__main__":
    main()
