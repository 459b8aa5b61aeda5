"""The Gymnasium environment for one agent against bots. Stored pickles name this module."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray
from typing_extensions import Unpack

from snake_headless import _native, _spaces
from snake_headless._bots import DEFAULT_TEACHER, check_single_agent, opponents
from snake_headless._options import Options, Rules
from snake_headless._reset import random_seed, read_position

AGENT_SEAT = 0


class SnakeArenaEnv(gymnasium.Env[NDArray[Any], SupportsIndex]):
    """One agent in seat 0 of an arena: `gymnasium.make("snake_headless:Arena-v0")`.

    It plays as `parallel_env` does with one agent. `Options` describes the other arguments.

    Args:
        bots: These built-in bots are the opponents, and their number sets the rule `snakes`. By
            default, `greedy` has every other seat of the rules.

    Attributes:
        planes: This list names each plane of a `planes` observation.
    """

    metadata: dict[str, Any] = {"render_modes": _spaces.RENDER_MODES}  # noqa: RUF012

    def __init__(
        self,
        rules: Rules = "battlesnake",
        *,
        bots: Sequence[str] | None = None,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        bots = opponents(bots, rules, options)
        seats = len(bots) + 1
        self._env = _native.ArenaEnv(rules, options, bots, random_seed(), turns=[], seats=seats)
        check_single_agent(self._env.agents(), bots)
        # The first reset draws the seed, so that copies made before it play different games.
        self._needs_seed = True
        spaces = self._env.spaces()
        self.metadata = _spaces.metadata(spaces, render_mode)
        self.render_mode = render_mode
        self.observation_space = _spaces.observation_space(spaces)
        self.action_space = Discrete(spaces.actions)
        self.planes = spaces.planes
        # These are `terminated` and `truncated`, which stay as they are once the episode has ended.
        self._ending = (False, False)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Begins the game on the board of this seed, or from the line `options["position"]`.

        Without a seed, the first reset draws one at random, and each later seed follows from it.
        """
        draws_seed = seed is None and self._needs_seed
        self._env.reset(random_seed() if draws_seed else seed, read_position(options))
        self._needs_seed = False
        self._ending = (False, False)
        super().reset(seed=None if seed is None else int(seed))
        return self._env.observe(AGENT_SEAT)

    def step(self, action: SupportsIndex) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        """Plays a turn. An episode that has ended stays as it is, and earns nothing."""
        reward = 0.0
        if not any(self._ending):
            [(reward, terminated, truncated)] = self._env.step([action])
            self._ending = (terminated, truncated)
        observation, info = self._env.observe(AGENT_SEAT)
        return observation, reward, *self._ending, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns the present `action_mask` as booleans, which is how MaskablePPO asks for it."""
        return self._env.mask(AGENT_SEAT)

    def expert_action(self, bot: str = DEFAULT_TEACHER) -> int:
        """Returns the action that a built-in bot would take in this state."""
        return self._env.expert_action(AGENT_SEAT, bot)

    def render(self) -> str | NDArray[np.uint8] | None:
        """Returns the board as an image or as text, as `render_mode` says."""
        if self.render_mode is None:
            return None
        return _spaces.render(self.game, self.render_mode)

    def replay(self) -> str:
        """Returns this episode so far, as the text of a file that `snake-term --replay` opens."""
        return self._env.replay()

    @property
    def game(self) -> _native.Arena:
        """Returns a copy of this episode's game."""
        return self._env.game()
