"""The environments that step many arenas in one call: for self-play, and for one agent."""

from collections.abc import Sequence

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from typing_extensions import Unpack

from snake_headless import _native
from snake_headless._bots import DEFAULT_TEACHER, check_bots, check_single_agent, opponents
from snake_headless._options import Options, Rules
from snake_headless._vector_base import Array, NativeVectorEnv, Results, States, read_autoreset_mode


class _ArenaVectorEnv(NativeVectorEnv[_native.ArenaBatch]):
    """What both kinds share. Its states go on with who is alive, and with the health."""

    def _new_states(self, observations: Array | None = None) -> States:
        alive = np.zeros(self._shape, np.bool_)
        health = np.empty(self._shape, np.uint64)
        return *super()._new_states(observations), alive, health

    def _info_values(self, states: States) -> dict[str, Array]:
        values = super()._info_values(states)
        if self._batch.has_health:
            values["health"] = states[4].view(np.int64)
        return values

    def _step_batch(self, actions: Array, states: States, results: Results) -> Array | None:
        ended = np.zeros(self.num_envs, np.bool_)
        self._batch.step(actions, states, results, self._last_states, ended)
        return ended

    def expert_actions(self, bot: str = DEFAULT_TEACHER) -> NDArray[np.int64]:
        """Returns the action that a built-in bot would take for each agent, or 0 if that is out.

        Asking changes no game, and asking again gives the same answer.
        """
        self._ensure_seeds()
        actions = np.zeros(self._shape, np.int64)
        self._batch.expert_actions(bot, actions)
        return actions

    # The environments for a single game have the method under this name.
    expert_action = expert_actions

    @property
    def games(self) -> list[_native.Arena]:
        """Returns a copy of each game."""
        self._ensure_seeds()
        return self._batch.games()


class SnakeSelfPlayVectorEnv(_ArenaVectorEnv):
    """Arenas that step together, with an agent in every seat that no bot has.

    Arrays have the shape (games, seats, ...), and each game plays as `parallel_env` does. Beside
    its entries, `info` has `alive` for each agent whose next action counts, and after a step
    `ended` for each game in which no agent is left. An agent gets its last observation in the step
    in which it goes out. From then on its action is ignored, and its observation and reward are 0.

    `bots` is as for `parallel_env`, and the other arguments are as for `SnakeVectorEnv`.

    Attributes:
        num_seats: Each game has this many agents.
    """

    def __init__(
        self,
        num_envs: int = 1,
        rules: Rules = "battlesnake",
        *,
        bots: Sequence[str] = (),
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int = 1,
        copy: bool = True,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        check_bots(bots)
        mode = read_autoreset_mode(autoreset_mode)
        batch = _native.ArenaBatch(rules, options, bots, None, mode.value, num_envs, threads)
        self.num_seats = batch.agents()
        super().__init__(batch, (int(num_envs), self.num_seats), mode, copy, render_mode)

    def _info_values(self, states: States) -> dict[str, Array]:
        values = super()._info_values(states)
        values["alive"] = states[3]
        return values


vector_arena = SnakeSelfPlayVectorEnv


class SnakeArenaVectorEnv(_ArenaVectorEnv):
    """Many games of one agent against bots: `gymnasium.make_vec("snake_headless:Arena-v0")`.

    It gives the same results as a `SyncVectorEnv` of `SnakeArenaEnv`s. `bots` is as for those, and
    the other arguments are as for `SnakeVectorEnv`.
    """

    def __init__(
        self,
        num_envs: int = 1,
        rules: Rules = "battlesnake",
        *,
        bots: Sequence[str] | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int = 1,
        copy: bool = True,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        bots = opponents(bots, rules, options)
        seats = len(bots) + 1
        mode = read_autoreset_mode(autoreset_mode)
        batch = _native.ArenaBatch(rules, options, bots, seats, mode.value, num_envs, threads)
        check_single_agent(batch.agents(), bots)
        super().__init__(batch, (int(num_envs),), mode, copy, render_mode)

    def _step_batch(self, actions: Array, states: States, results: Results) -> None:
        # With one agent, a game has ended just when that agent's episode has.
        super()._step_batch(actions, states, results)
