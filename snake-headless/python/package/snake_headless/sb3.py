"""Hands our native vector environments to Stable-Baselines3, which has an interface of its own.

This module needs `stable-baselines3`, so the package does not import it for you.

    from snake_headless.sb3 import VecEnv

    envs = VecEnv(gymnasium.make_vec("snake_headless:Arena-v0", num_envs=64, observation="window"))
    MaskablePPO("MlpPolicy", envs).learn(100_000)
"""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import base_vec_env as sb3

__all__ = ["VecEnv"]

# These methods of our environments answer for all games at once, with a row for each.
BATCHED_METHODS = ["action_masks", "expert_action", "expert_actions"]


class VecEnv(sb3.VecEnv):
    """A vector environment of `Snake-v0` or `Arena-v0`, in any of its modes of autoreset.

    The last `info` of an episode has its `score`, and the return and length that the logs show.
    """

    def __init__(self, envs: VectorEnv[Any, Any, Any]) -> None:
        if not isinstance(envs, VectorEnv) or not isinstance(envs.single_action_space, Discrete):
            raise TypeError(
                "expected a vector environment with one agent in each game, such as "
                'gymnasium.make_vec("snake_headless:Arena-v0")'
            )
        self.envs = envs
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)
        self._actions = np.zeros(envs.num_envs, np.int64)
        self._returns = np.zeros(envs.num_envs)
        self._lengths = np.zeros(envs.num_envs, np.int64)

    def reset(self) -> NDArray[Any]:
        """Begins new episodes, with the seeds of `seed` and any positions of `set_options`."""
        positions = [options.get("position") for options in self._options]
        observations, _ = self.envs.reset(seed=self._seeds, options={"position": positions})  # type: ignore[arg-type]
        self._reset_seeds()
        self._reset_options()
        self._returns[:] = 0
        self._lengths[:] = 0
        return np.array(observations)

    def step_async(self, actions: NDArray[Any]) -> None:
        """Takes the actions for `step_wait`."""
        self._actions = actions

    def step_wait(self) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any], list[dict[str, Any]]]:
        """Takes a step, and at once restarts each game that has ended."""
        observations, rewards, terminated, truncated, info = self.envs.step(self._actions)
        ended = terminated | truncated
        self._returns += rewards
        self._lengths += 1
        has_restarted = self.envs.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP

        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for game in np.flatnonzero(ended).tolist():
            last_observations = info["final_obs"] if has_restarted else observations
            last_info = info["final_info"] if has_restarted else info
            infos[game] = {
                "terminal_observation": last_observations[game].copy(),
                "TimeLimit.truncated": bool(truncated[game] and not terminated[game]),
                "episode": {"r": float(self._returns[game]), "l": int(self._lengths[game])},
                "score": int(last_info["score"][game]),
            }
        self._returns[ended] = 0
        self._lengths[ended] = 0
        if ended.any() and not has_restarted:
            observations, _ = self.envs.reset(options={"reset_mask": ended})
        # Stable-Baselines3 keeps the observations past the next step, which may reuse their array.
        return np.array(observations), rewards.astype(np.float32), ended, infos

    def close(self) -> None:
        """Closes the games."""
        self.envs.close()

    def get_images(self) -> Sequence[Any]:
        """Returns the picture of each game."""
        return self.envs.render() or [None] * self.num_envs

    def get_attr(self, attr_name: str, indices: sb3.VecEnvIndices = None) -> list[Any]:
        """Returns an attribute of the vector environment, once for each game."""
        return [getattr(self.envs.unwrapped, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: object, indices: sb3.VecEnvIndices = None) -> None:
        """Refuses, because the games are not Python objects."""
        raise ValueError(f"{attr_name}: the games of a native batch have no attributes to set")

    def env_method(
        self, method_name: str, *args: object, indices: sb3.VecEnvIndices = None, **kwargs: object
    ) -> list[Any]:
        """Returns each game's action mask, or its expert's action."""
        if method_name not in BATCHED_METHODS:
            raise ValueError(f"{method_name!r} is not one of: {', '.join(BATCHED_METHODS)}")
        rows = getattr(self.envs.unwrapped, method_name)(*args, **kwargs)
        return [rows[game] for game in self._get_indices(indices)]

    def env_is_wrapped(
        self,
        wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]],
        indices: sb3.VecEnvIndices = None,
    ) -> list[bool]:
        """Tells that no game has a wrapper, but that episodes are counted as `Monitor` does it."""
        return [wrapper_class.__name__ == "Monitor" for _ in self._get_indices(indices)]
