"""Snake for Gymnasium and PettingZoo, on a deterministic engine.

env = gymnasium.make("snake_headless:Snake-v0", size=(10, 10))
envs = gymnasium.make_vec("snake_headless:Snake-v0", num_envs=1024, observation="window")
arena = snake_headless.parallel_env(rules="battlesnake")
game = snake_headless.Game("classic", seed=0)
"""

import gymnasium

from snake_headless._arena import SnakeParallelEnv, parallel_env
from snake_headless._env import SnakeEnv
from snake_headless._native import Game
from snake_headless._options import Options
from snake_headless._spaces import Mark
from snake_headless._vector import SnakeVectorEnv

__all__ = [
    "Game",
    "Mark",
    "Options",
    "SnakeEnv",
    "SnakeParallelEnv",
    "SnakeVectorEnv",
    "parallel_env",
]

gymnasium.register(
    "Snake-v0",
    entry_point="snake_headless:SnakeEnv",
    vector_entry_point="snake_headless:SnakeVectorEnv",
)
