"""What the vector environments for one snake and for arenas have in common.

This module checks the arguments and makes the arrays, and a native batch writes into them.
"""

from collections.abc import Sequence
from typing import Any, Generic, SupportsIndex, TypeAlias, TypeVar

import numpy as np
from gymnasium.spaces import Discrete, Space
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from snake_headless import _native, _spaces
from snake_headless._reset import check_options, positions_for_games, random_seed, seeds_for_games

Array: TypeAlias = NDArray[Any]
Info: TypeAlias = dict[str, Any]
# These are the observations, the action masks and the scores. An arena adds more after them.
States: TypeAlias = tuple[Array, ...]
# These are the rewards, the terminations and the truncations.
Results: TypeAlias = tuple[Array, Array, Array]
BatchT = TypeVar("BatchT", _native.Batch, _native.ArenaBatch)

# These are NumPy's letters for kinds of dtype. A letter is far quicker to test than `issubdtype`.
BOOLEAN_KINDS = "b"
INTEGER_KINDS = "iu"


def read_autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    """Accepts a mode or its name."""
    try:
        return AutoresetMode(mode)
    except ValueError:
        names = ", ".join(known.value for known in AutoresetMode)
        raise ValueError(f"autoreset_mode: {mode!r} is not one of: {names}") from None


class NativeVectorEnv(VectorEnv[Array, ArrayLike, Array], Generic[BatchT]):
    """Games that step together in one native call, without the GIL.

    Attributes:
        planes: This list names each plane of a `planes` observation.
    """

    def __init__(
        self,
        batch: BatchT,
        shape: tuple[int, ...],
        autoreset_mode: AutoresetMode,
        copy: bool,
        render_mode: str | None,
    ) -> None:
        """`shape` is that of the actions: the number of games, and perhaps that of their seats."""
        if not isinstance(copy, bool | np.bool_):
            raise TypeError(f"copy: expected True or False, but got {type(copy).__name__}")
        self._batch: BatchT = batch
        self._needs_seeds: bool = True
        spaces: _native.Spaces = batch.spaces()
        self.autoreset_mode: AutoresetMode = autoreset_mode
        self.metadata = _spaces.metadata(spaces, render_mode)
        self.metadata["autoreset_mode"] = autoreset_mode
        self.num_envs = shape[0]
        self.render_mode = render_mode
        self.planes: list[str] = spaces.planes

        observations: Space[Any] = _spaces.observation_space(spaces)
        actions: Space[Any] = Discrete(spaces.actions)
        for seats in shape[1:]:
            observations = batch_space(observations, seats)
            actions = batch_space(actions, seats)
        self.single_observation_space = observations
        self.single_action_space = actions
        self.observation_space = batch_space(observations, self.num_envs)
        self.action_space = batch_space(actions, self.num_envs)

        self._shape: tuple[int, ...] = shape
        self._observations_shape: tuple[int, ...] = (*shape, *spaces.shape)
        self._masks_shape: tuple[int, ...] = (*shape, spaces.actions)
        self._all_games = np.ones(self.num_envs, np.bool_)
        self._reused_observations = None if copy else self._new_observations()
        # These are the action masks of the last reset or step.
        self._masks: Array | None = None
        # A game that restarts at once writes the last state of its old episode here.
        self._last_states: States | None = None
        if autoreset_mode is AutoresetMode.SAME_STEP:
            self._last_states = self._new_states()

    def _step_batch(self, actions: Array, states: States, results: Results) -> Array | None:
        """Takes the step. Unless the results show it, this returns which games have ended."""
        raise NotImplementedError

    def _info_values(self, states: States) -> dict[str, Array]:
        """Returns the entries of `info`, each with a row for every game."""
        _, masks, scores, *_ = states
        return {"action_mask": masks.view(np.int8), "score": scores.view(np.int64)}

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
        scores = np.empty(self._shape, np.uint64)
        return observations, masks, scores

    def reset(
        self,
        *,
        seed: SupportsIndex | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, Info]:
        """Begins new episodes: in all games, or in those that `options["reset_mask"]` marks.

        Game i gets `seed + i`, or entry i of a list. Without a seed, its first episode draws one at
        random, and each later seed follows from it. `options["position"]` is the line from which
        these episodes begin, or a list with a line or `None` for each game.
        """
        check_options(options, ["reset_mask", "position"])
        options = options or {}
        chosen = np.asarray(options.get("reset_mask", self._all_games))
        _check_array("reset_mask", chosen, BOOLEAN_KINDS, "booleans", (self.num_envs,))
        seeds = seeds_for_games(seed, self.num_envs)
        positions = positions_for_games(options.get("position"), self.num_envs)
        # A game that this first reset leaves out, or gives no seed, needs a random one.
        if self._needs_seeds and (None in seeds or not chosen.all()):
            self._batch.reseed(random_seed())

        states = self._new_states(self._reused_observations)
        self._batch.reset(seeds, positions, chosen.tolist(), states)
        self._needs_seeds = False
        self._masks = states[1]
        if seeds[0] is not None:
            super().reset(seed=int(seeds[0]))
        return states[0], _with_presence(self._info_values(states), chosen)

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, Info]:
        """Takes one action for each agent of each game."""
        actions = np.asarray(actions)
        _check_array("actions", actions, INTEGER_KINDS, "integers", self._shape)
        actions = np.ascontiguousarray(actions, np.int64)
        self._ensure_seeds()

        states = self._new_states(self._reused_observations)
        rewards = np.empty(self._shape)
        terminated = np.zeros(self._shape, np.bool_)
        truncated = np.zeros(self._shape, np.bool_)
        ended = self._step_batch(actions, states, (rewards, terminated, truncated))
        self._masks = states[1]

        info = _with_presence(self._info_values(states), self._all_games)
        if ended is not None:
            info["ended"] = ended
            info["_ended"] = self._all_games.copy()
        if self._last_states is not None:
            ended = terminated | truncated if ended is None else ended
            if ended.any():
                info.update(self._final_info(self._last_states, ended))
        return states[0], rewards, terminated, truncated, info

    def _final_info(self, last: States, ended: Array) -> Info:
        """Returns the entries of `info` that show the last state of each game that has `ended`."""
        observations = np.empty(len(ended), object)
        for game in np.flatnonzero(ended).tolist():
            observations[game] = last[0][game].copy()
        # The rows of the other games are left over from earlier steps, but must be 0.
        values = {}
        for name, rows in self._info_values(last).items():
            values[name] = np.zeros_like(rows)
            values[name][ended] = rows[ended]
        return {
            "final_obs": observations,
            "_final_obs": ended.copy(),
            "final_info": _with_presence(values, ended),
            "_final_info": ended.copy(),
        }

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns the `action_mask` of the last reset or step, as booleans."""
        if self._masks is None:
            raise ValueError("there are no action masks before the first reset")
        return self._masks.copy()

    def render(self) -> tuple[str | NDArray[np.uint8], ...] | None:
        """Returns each board as an image or as text, as `render_mode` says."""
        if self.render_mode is None:
            return None
        self._ensure_seeds()
        return tuple(_spaces.render(game, self.render_mode) for game in self._batch.games())


def _check_array(
    name: str, array: Array, kinds: str, expected: str, shape: tuple[int, ...]
) -> None:
    """Checks that an argument has this shape, and one of these kinds of dtype."""
    if array.dtype.kind not in kinds:
        raise TypeError(f"{name}: expected {expected}, but got {array.dtype}")
    if array.shape != shape:
        raise ValueError(f"{name}: expected shape {shape}, but got {array.shape}")


def _with_presence(values: dict[str, Array], present: Array) -> Info:
    """Returns Gymnasium's `info`, in which `_key` tells which games have a value for `key`."""
    info = {}
    for name, rows in values.items():
        info[name] = rows
        info["_" + name] = present.copy()
    return info
