"""The PettingZoo environment for an arena. Stored pickles name this module and its attributes."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from gymnasium.spaces import Box, Discrete, Space
from numpy.typing import NDArray
from pettingzoo import ParallelEnv
from typing_extensions import Unpack

from snake_headless import _native, _spaces
from snake_headless._bots import DEFAULT_TEACHER, check_bots
from snake_headless._options import Options, Rules
from snake_headless._reset import random_seed, read_position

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
        bots: These built-in bots play the last seats, as in `["greedy", "hunter"]`.

    Attributes:
        planes: This list names each plane of a `planes` observation.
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
        check_bots(bots)
        self._env = _native.ArenaEnv(rules, options, bots, random_seed(), turns=[])
        self._needs_seed = True
        spaces = self._env.spaces()
        self.metadata = {"name": "snake_arena_v0", **_spaces.metadata(spaces, render_mode)}
        self.render_mode = render_mode
        self.planes = spaces.planes
        self.possible_agents = [f"snake_{seat}" for seat in range(self._env.agents())]
        self.agents = list(self.possible_agents)
        self.observation_spaces = {name: _spaces.observation_space(spaces) for name in self.agents}
        self.action_spaces = {name: Discrete(spaces.actions) for name in self.agents}

    def observation_space(self, agent: str) -> Space[NDArray[Any]]:
        """Returns the space of an agent's observations, which is the same for every agent."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[SupportsIndex]:
        """Returns the space of an agent's actions, which is the same for every agent."""
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        """Begins the game that `--seed` plays, or from the line `options["position"]`.

        Without a seed, the first reset draws one at random, and each later seed follows from it.
        """
        position = read_position(options, IGNORED_RESET_OPTIONS)
        draws_seed = seed is None and self._needs_seed
        self._env.reset(random_seed() if draws_seed else seed, position)
        self._needs_seed = False
        seats = self._playing_seats()
        self.agents = list(seats)
        return self._observe(seats)

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """Plays a turn. Each of `agents` needs an action, and any other agent's is ignored."""
        seats = self._playing_seats()
        self._check_actions(actions, seats)
        transitions = self._env.step([actions[name] for name in seats])
        self.agents = list(self._playing_seats())

        rewards = {}
        terminations = {}
        truncations = {}
        for name, (reward, terminated, truncated) in zip(seats, transitions, strict=True):
            rewards[name] = reward
            terminations[name] = terminated
            truncations[name] = truncated
        observations, infos = self._observe(seats)
        return observations, rewards, terminations, truncations, infos

    def _check_actions(self, actions: Mapping[str, SupportsIndex], seats: dict[str, int]) -> None:
        """Checks that `actions` names only agents, and every agent in `seats`."""
        if not isinstance(actions, Mapping):
            raise TypeError(f"actions: expected a dict, but got {type(actions).__name__}")
        for name in actions:
            if name not in self.possible_agents:
                raise ValueError(f"actions: {name!r} is not one of {self.possible_agents}")
        missing = [name for name in seats if name not in actions]
        if missing:
            raise ValueError(f"actions: there is none for {', '.join(missing)}")

    def _playing_seats(self) -> dict[str, int]:
        """Returns the seat of each agent whose episode goes on."""
        return {self.possible_agents[seat]: seat for seat in self._env.playing()}

    def _observe(self, seats: dict[str, int]) -> tuple[Observations, Infos]:
        observations = {}
        infos = {}
        for name, seat in seats.items():
            observations[name], infos[name] = self._env.observe(seat)
        return observations, infos

    def render(self) -> str | NDArray[np.uint8] | None:
        """Returns the board as an image or as text, as `render_mode` says."""
        if self.render_mode is None:
            return None
        return _spaces.render(self.game, self.render_mode)

    def state(self) -> NDArray[Any]:
        """Returns the whole board, as the `planes` of seat 0, whichever observation agents get."""
        return self._env.state()

    # A property also serves the environments that older pickles hold.
    @cached_property
    def state_space(self) -> Box:
        """Returns the space of `state`."""
        return Box(0, 1, self._env.state_shape(), np.float32)

    def action_masks(self) -> dict[str, NDArray[np.bool_]]:
        """Returns the present `action_mask` of each of `agents`, as booleans."""
        return {name: self._env.mask(seat) for name, seat in self._playing_seats().items()}

    def expert_actions(self, bot: str = DEFAULT_TEACHER) -> dict[str, int]:
        """Returns the action that a built-in bot would take for each of `agents`."""
        seats = self._playing_seats()
        return {name: self._env.expert_action(seat, bot) for name, seat in seats.items()}

    @property
    def game(self) -> _native.Arena:
        """Returns a copy of this episode's game."""
        return self._env.game()

    def replay(self) -> str:
        """Returns this episode so far, as the text of a file that `snake-term --replay` opens."""
        return self._env.replay()


parallel_env = SnakeParallelEnv
