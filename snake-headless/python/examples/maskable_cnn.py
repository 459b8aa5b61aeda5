"""Trains MaskablePPO with a CNN on `planes`, through a curriculum that keeps one network.

pip install sb3-contrib
python maskable_cnn.py model.zip
"""

import argparse
from pathlib import Path

import gymnasium
from sb3_contrib import MaskablePPO

import snake_headless
from snake_headless.sb3 import VecEnv

# Every stage has the same planes at the same size. The default CNN of Stable-Baselines3 needs at
# least 36x36.
OPTIONS: snake_headless.Options = {
    "observation": "planes",
    "planes": ["walls", "head", "behind", "body", "food", "rivals", "rival-heads", "health"],
    "pad_to": (36, 36),
}


def stage(name: str, **rules: object) -> VecEnv:
    return VecEnv(gymnasium.make_vec(f"snake_headless:{name}", num_envs=16, **rules, **OPTIONS))  # type: ignore[arg-type]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the file for the model")
    parser.add_argument("--steps", type=int, default=100_000, help="the steps of each stage")
    args = parser.parse_args()

    alone = stage("Snake-v0", size=(7, 7))
    duels = stage("Arena-v0", rules="battlesnake", bots=["greedy"])
    # The planes are from 0 to 1 already, and must not be divided by 255.
    settings = {"normalize_images": False}
    model = MaskablePPO("CnnPolicy", alone, n_steps=64, policy_kwargs=settings, verbose=1)
    for envs in (alone, duels):
        model.set_env(envs)
        model.learn(args.steps)
    model.save(args.out)


if __name__ == "__main__":
    main()
