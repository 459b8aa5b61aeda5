"""The Gymnasium environment for one game. Stored pickles name this module and its attributes."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray
from typing_extensions import Unpack

from snake_headless import _native, _spaces
from snake_headless._options import Options, Rules
from snake_headless._reset import random_seed, read_position


class SnakeEnv(gymnasium.Env[NDArray[Any], SupportsIndex]):
    """One game of Snake: `gymnasium.make("snake_headless:Snake-v0")`.

    `Options` describes the arguments. `info` has the `score`, and an `action_mask` with 1 for each
    safe move, or for every action if none is safe. A copy or a pickle has the same episode, though
    a pickle's expert plans afresh.

    Attributes:
        planes: This list names each plane of a `planes` observation.
    """

    metadata: dict[str, Any] = {"render_modes": _spaces.RENDER_MODES}  # noqa: RUF012

    # The first reset draws the seed, so that copies made before it play different games. A pickle
    # that lacks this attribute goes on from the seed that it holds.
    _needs_seed = False

    def __init__(
        self,
        rules: Rules = "classic",
        *,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        self._env = _native.Env(rules, options, random_seed(), actions=b"")
        self._needs_seed = True
        spaces = self._env.spaces()
        self.metadata = _spaces.metadata(spaces, render_mode)
        self.render_mode = render_mode
        self.observation_space = _spaces.observation_space(spaces)
        self.action_space = Discrete(spaces.actions)
        self.planes = spaces.planes

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Begins the game that `--seed` plays, or from the line `options["position"]`.

        Without a seed, the first reset draws one at random, and each later seed follows from it.
        """
        draws_seed = seed is None and self._needs_seed
        position = read_position(options)
        observation, info = self._env.reset(random_seed() if draws_seed else seed, position)
        self._needs_seed = False
        super().reset(seed=None if seed is None else int(seed))
        return observation, info

    def step(self, action: SupportsIndex) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        """Takes an action. An episode that has ended stays as it is, and earns nothing."""
        return self._env.step(action)

    def render(self) -> str | NDArray[np.uint8] | None:
        """Returns the board as an image or as text, as `render_mode` says."""
        if self.render_mode is None:
            return None
        return _spaces.render(self.game, self.render_mode)

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns the present `action_mask` as booleans, which is how MaskablePPO asks for it."""
        return self._env.mask()

    def expert_action(self) -> int:
        """Returns the solver's action in this state."""
        return self._env.expert_action()

    def replay(self) -> str:
        """Returns this episode so far, as the text of a file that `snake-term --replay` opens."""
        return self._env.replay()

    @property
    def game(self) -> _native.Game:
        """Returns a copy of this episode's game."""
        return self._env.game()
