"""Several snakes, for PettingZoo."""

from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from gymnasium.spaces import Discrete, Space
from numpy.typing import NDArray
from pettingzoo import ParallelEnv
from typing_extensions import Unpack

from snake_headless import _native, _spaces
from snake_headless._options import Options, Rules
from snake_headless._reset import check_options, random_seed

Observations: TypeAlias = dict[str, NDArray[Any]]
Infos: TypeAlias = dict[str, dict[str, Any]]

# PettingZoo's own tests of an environment pass this option, and expect it to be ignored.
IGNORED_RESET_OPTIONS = ["options"]


class SnakeParallelEnv(ParallelEnv[str, NDArray[Any], SupportsIndex]):
    """An arena in which `snake_0`, `snake_1` and so on all move at once.

    Each sees the board from its own seat, and its `info` has `action_mask`, `score` and any
    `health`. The episode ends when no agent is left in the game. `Options` describes the other
    arguments; the number of seats is the rule `snakes`.

    Args:
        bots: Built-in bots for the last seats, such as `["greedy", "hunter"]`.

    Attributes:
        planes: The name of each plane of a `planes` observation.
    """

    # The first reset draws the seed, so that copies made before it play different games. A pickle
    # that lacks this attribute goes on from the seed that it holds.
    _needs_seed = False

    def __init__(
        self,
        rules: Rules = "classic",
        *,
        bots: Sequence[str] = (),
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        if isinstance(bots, str) or not isinstance(bots, Sequence):
            raise TypeError(f"bots: expected a list of names, but got {type(bots).__name__}")
        self._env = _native.ArenaEnv(rules, options, bots, random_seed(), [])
        self._needs_seed = True
        spaces = self._env.spaces()
        self.metadata = {"name": "snake_arena_v0", **_spaces.metadata(spaces, render_mode)}
        self.render_mode, self.planes = render_mode, spaces.planes
        self.possible_agents = [f"snake_{seat}" for seat in range(self._env.agents())]
        self.agents = list(self.possible_agents)
        self.observation_spaces = {name: _spaces.observation_space(spaces) for name in self.agents}
        self.action_spaces = {name: Discrete(spaces.actions) for name in self.agents}

    def observation_space(self, agent: str) -> Space[NDArray[Any]]:
        """The same for every agent."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[SupportsIndex]:
        """The same for every agent."""
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        """Begins the game that `--seed` plays. It takes no `options`.

        Without a seed, the first reset draws one at random, and after that each gives the next.
        """
        check_options(options, IGNORED_RESET_OPTIONS)
        draws_seed = seed is None and self._needs_seed
        self._env.reset(random_seed() if draws_seed else seed)
        self._needs_seed = False
        return self._seen(self._playing())

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """Plays a turn. Each of `agents` needs an action, and those that are out are ignored."""
        if not isinstance(actions, Mapping):
            raise TypeError(f"actions: expected a dict, but got {type(actions).__name__}")
        movers = self._playing()
        if unknown := [name for name in actions if name not in self.possible_agents]:
            raise ValueError(f"actions: {unknown[0]!r} is not one of {self.possible_agents}")
        if missing := [name for name in movers if name not in actions]:
            raise ValueError(f"actions: there is none for {', '.join(missing)}")
        came = dict(zip(movers, self._env.step([actions[name] for name in movers]), strict=True))
        observations, infos = self._seen(movers)
        rewards = {name: reward for name, (reward, _, _) in came.items()}
        terminated = {name: flag for name, (_, flag, _) in came.items()}
        truncated = {name: flag for name, (_, _, flag) in came.items()}
        return observations, rewards, terminated, truncated, infos

    def _playing(self) -> dict[str, int]:
        return {self.possible_agents[seat]: seat for seat in self._env.playing()}

    def _seen(self, seats: dict[str, int]) -> tuple[Observations, Infos]:
        self.agents = list(self._playing())
        observations, infos = {}, {}
        for name, seat in seats.items():
            observations[name], infos[name] = self._env.seen(seat)
        return observations, infos

    def render(self) -> str | NDArray[np.uint8] | None:
        """The board as an image or as text, by `render_mode`."""
        if self.render_mode is None:
            return None
        return str(self._env) if self.render_mode == "ansi" else self._env.picture()

    def replay(self) -> str:
        """This episode so far, as the text of a file that `snake-term --replay` opens."""
        return self._env.replay()


parallel_env = SnakeParallelEnv
