"""The Gymnasium environment that steps many games in one call.

This module checks the arguments and makes the arrays, and the native batch writes into them.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, SupportsIndex, TypeAlias

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Unpack

from snake_headless import _native, _spaces
from snake_headless._env import render_game
from snake_headless._options import Options, Rules
from snake_headless._reset import check_options, random_seed, seeds_for_games

Array: TypeAlias = NDArray[Any]

# These are NumPy's letters for kinds of dtype. A letter is far quicker to test than `issubdtype`.
BOOLEAN_KINDS = "b"
INTEGER_KINDS = "iu"


class States(NamedTuple):
    """The arrays for the states of all games. Each has one row for each game."""

    observations: Array
    masks: Array
    scores: Array


class SnakeVectorEnv(VectorEnv[Array, ArrayLike, Array]):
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

    Attributes:
        planes: This list names each plane of a `planes` observation.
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
        if not isinstance(copy, bool | np.bool_):
            raise TypeError(f"copy: expected True or False, but got {type(copy).__name__}")
        self.autoreset_mode = _read_autoreset_mode(autoreset_mode)
        self._batch = _native.Batch(
            rules, options, self.autoreset_mode.value, num_envs, threads, max_episode_steps, seed=0
        )
        self._needs_seeds = True

        spaces = self._batch.spaces()
        self.metadata = _spaces.metadata(spaces, render_mode)
        self.metadata["autoreset_mode"] = self.autoreset_mode
        self.num_envs = int(num_envs)
        self.render_mode = render_mode
        self.planes = spaces.planes
        self.single_observation_space = _spaces.observation_space(spaces)
        self.single_action_space = Discrete(spaces.actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

        self._observations_shape = (self.num_envs, *spaces.shape)
        self._masks_shape = (self.num_envs, spaces.actions)
        self._all_games = np.ones(self.num_envs, np.bool_)
        self._reused_observations = None if copy else self._new_observations()
        # A game that restarts at once writes the last state of its old episode here.
        self._last_states: States | None = None
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            self._last_states = self._new_states()

    def _ensure_seeds(self) -> None:
        """Draws the seeds if the games are used before any reset.

        The constructor draws none, so that copies of a new environment play different games.
        """
        if self._needs_seeds:
            self._batch.reseed(random_seed())
            self._needs_seeds = False

    def _new_observations(self) -> Array:
        return np.empty(self._observations_shape, self.single_observation_space.dtype)

    def _new_states(self, observations: Array | None = None) -> States:
        """Makes the arrays for the batch to write into, and reuses `observations` if given."""
        if observations is None:
            observations = self._new_observations()
        masks = np.zeros(self._masks_shape, np.bool_)
        scores = np.empty(self.num_envs, np.uint64)
        return States(observations, masks, scores)

    def reset(
        self,
        *,
        seed: SupportsIndex | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, dict[str, Any]]:
        """Begins new episodes: in all games, or in those that `options["reset_mask"]` marks.

        Game i gets `seed + i`, or entry i of a list. Without a seed, its first episode draws one at
        random, and each later seed follows from it.
        """
        check_options(options, ["reset_mask"])
        chosen = np.asarray((options or {}).get("reset_mask", self._all_games))
        self._check_array("reset_mask", chosen, BOOLEAN_KINDS, "booleans")
        seeds = seeds_for_games(seed, self.num_envs)
        # A game that this first reset leaves out, or gives no seed, needs a random one.
        if self._needs_seeds and (None in seeds or not chosen.all()):
            self._batch.reseed(random_seed())

        states = self._new_states(self._reused_observations)
        self._batch.reset(seeds, chosen.tolist(), states)
        self._needs_seeds = False
        if seeds[0] is not None:
            super().reset(seed=int(seeds[0]))
        return states.observations, _info(states.masks, states.scores, chosen)

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        """Takes one action in each game."""
        actions = np.asarray(actions)
        self._check_array("actions", actions, INTEGER_KINDS, "integers")
        actions = np.ascontiguousarray(actions, np.int64)
        self._ensure_seeds()

        states = self._new_states(self._reused_observations)
        rewards = np.empty(self.num_envs)
        terminated = np.zeros(self.num_envs, np.bool_)
        truncated = np.zeros(self.num_envs, np.bool_)
        self._batch.step(actions, states, rewards, terminated, truncated, self._last_states)

        info = _info(states.masks, states.scores, self._all_games)
        if self._last_states is not None:
            ended = terminated | truncated
            if ended.any():
                info.update(_final_info(self._last_states, ended))
        return states.observations, rewards, terminated, truncated, info

    def _check_array(self, name: str, array: Array, kinds: str, expected: str) -> None:
        """Checks that an argument has one value for each game, of one of these kinds of dtype."""
        if array.dtype.kind not in kinds:
            raise TypeError(f"{name}: expected {expected}, but got {array.dtype}")
        if array.shape != (self.num_envs,):
            raise ValueError(f"{name}: expected shape ({self.num_envs},), but got {array.shape}")

    def render(self) -> tuple[str | NDArray[np.uint8], ...] | None:
        """Returns each board as an image or as text, as `render_mode` says."""
        if self.render_mode is None:
            return None
        return tuple(render_game(game, self.render_mode) for game in self.games)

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


def _read_autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        names = ", ".join(known.value for known in AutoresetMode)
        raise ValueError(f"autoreset_mode: {mode!r} is not one of: {names}") from None


def _info(masks: Array, scores: Array, present: Array) -> dict[str, Any]:
    """Returns Gymnasium's `info`, in which `_key` tells which games have a value for `key`."""
    return {
        "action_mask": masks.view(np.int8),
        "_action_mask": present.copy(),
        "score": scores.view(np.int64),
        "_score": present.copy(),
    }


def _final_info(last: States, ended: Array) -> dict[str, Any]:
    """Returns the entries of `info` that show the last state of each game that has `ended`."""
    observations = np.empty(len(ended), object)
    for game in np.flatnonzero(ended).tolist():
        observations[game] = last.observations[game].copy()
    # The rows of the other games are left over from earlier steps, and Gymnasium has zeros there.
    masks = last.masks & ended[:, np.newaxis]
    scores = last.scores * ended
    return {
        "final_obs": observations,
        "_final_obs": ended,
        "final_info": _info(masks, scores, ended),
        "_final_info": ended.copy(),
    }
