"""Snake for Gymnasium and PettingZoo, on a deterministic engine.

env = gymnasium.make("snake_headless:Snake-v0", size=(10, 10))
envs = gymnasium.make_vec("snake_headless:Snake-v0", num_envs=1024, observation="window")
duel = gymnasium.make("snake_headless:Arena-v0", rules="battlesnake", bots=["greedy"])
self_play = snake_headless.vector_arena(1024, rules="battlesnake", observation="window")
zoo = snake_headless.parallel_env(rules="battlesnake")
game = snake_headless.Game("classic", seed=0)
arena = snake_headless.Arena("battlesnake", seed=0)
planes = snake_headless.observe(arena, "planes", seat=0)
"""

import gymnasium

from snake_headless._arena import SnakeParallelEnv, parallel_env
from snake_headless._arena_env import SnakeArenaEnv
from snake_headless._deploy import action_mask, choose_move, observe, run_bot
from snake_headless._env import SnakeEnv
from snake_headless._native import Arena, Game, Snake, __version__
from snake_headless._options import Options
from snake_headless._spaces import Mark
from snake_headless._vector import SnakeVectorEnv
from snake_headless._vector_arena import SnakeArenaVectorEnv, SnakeSelfPlayVectorEnv, vector_arena

__all__ = [
    "Arena",
    "Game",
    "Mark",
    "Options",
    "Snake",
    "SnakeArenaEnv",
    "SnakeArenaVectorEnv",
    "SnakeEnv",
    "SnakeParallelEnv",
    "SnakeSelfPlayVectorEnv",
    "SnakeVectorEnv",
    "__version__",
    "action_mask",
    "choose_move",
    "observe",
    "parallel_env",
    "run_bot",
    "vector_arena",
]

gymnasium.register(
    "Snake-v0",
    entry_point="snake_headless:SnakeEnv",
    vector_entry_point="snake_headless:SnakeVectorEnv",
)
gymnasium.register(
    "Arena-v0",
    entry_point="snake_headless:SnakeArenaEnv",
    vector_entry_point="snake_headless:SnakeArenaVectorEnv",
)
