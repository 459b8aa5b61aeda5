"""The Gymnasium environment that steps many games of one snake in one call."""

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from typing_extensions import Unpack

from snake_headless import _native
from snake_headless._options import Options, Rules
from snake_headless._vector_base import Array, NativeVectorEnv, Results, States, read_autoreset_mode


class SnakeVectorEnv(NativeVectorEnv[_native.Batch]):
    """Games that step together, without the GIL: `gymnasium.make_vec("snake_headless:Snake-v0")`.

    It gives the same results as a `SyncVectorEnv` of `SnakeEnv`s. `Options` has the other
    arguments.

    Args:
        num_envs: There are this many games.
        autoreset_mode: This says when a game begins its next episode. Under `SAME_STEP`, `info` has
            the last state as `final_obs` and `final_info`. Under `DISABLED`, call `reset` with a
            `reset_mask`.
        threads: This many threads share a step or the expert's work. No result depends on it.
        copy: With `False`, every step writes its observations into the same array.
        max_episode_steps: This limit applies as well as `max_steps` and `max_hunger`, and acts as
            Gymnasium's `TimeLimit` does. -1 sets none.
    """

    def __init__(
        self,
        num_envs: int = 1,
        rules: Rules = "classic",
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int = 1,
        copy: bool = True,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        **options: Unpack[Options],
    ) -> None:
        mode = read_autoreset_mode(autoreset_mode)
        batch = _native.Batch(rules, options, mode.value, num_envs, threads, max_episode_steps)
        super().__init__(batch, (int(num_envs),), mode, copy, render_mode)

    def _step_batch(self, actions: Array, states: States, results: Results) -> None:
        self._batch.step(actions, states, results, self._last_states)

    def expert_actions(self) -> NDArray[np.int64]:
        """Returns the solver's action in each game.

        After a `MemoryError` or a `KeyboardInterrupt`, the games are as they were.
        """
        self._ensure_seeds()
        actions = np.empty(self.num_envs, np.int64)
        self._batch.expert_actions(actions)
        return actions

    # `SnakeEnv` has the method under this name.
    expert_action = expert_actions

    @property
    def games(self) -> list[_native.Game]:
        """Returns a copy of each game."""
        self._ensure_seeds()
        return self._batch.games()
