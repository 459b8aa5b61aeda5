"""Many games in one call, for Gymnasium."""

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Unpack

from snake_headless import _native, _spaces
from snake_headless._env import frame
from snake_headless._options import Options, Rules
from snake_headless._reset import check_options, random_seed

Array: TypeAlias = NDArray[Any]
Arrays: TypeAlias = tuple[Array, Array, Array]


class SnakeVectorEnv(VectorEnv[Array, ArrayLike, Array]):
    """Games that step together, without the GIL: `gymnasium.make_vec("snake_headless:Snake-v0")`.

    It gives the same results as a `SyncVectorEnv` of `SnakeEnv`s. `Options` has the other
    arguments.

    Args:
        num_envs: How many games there are.
        autoreset_mode: When a game begins its next episode. Under `SAME_STEP`, `info` has the ends
            as `final_obs` and `final_info`. Under `DISABLED`, reset with a `reset_mask`.
        threads: How many threads share a step or the expert's work. No result depends on it.
        copy: With `False`, every step writes its observations into the same array.
        max_episode_steps: A limit on top of the others, which acts as Gymnasium's `TimeLimit` does.
            -1 sets none.

    Attributes:
        planes: The name of each plane of a `planes` observation.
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
        if autoreset_mode not in [*AutoresetMode, *(names := [it.value for it in AutoresetMode])]:
            raise ValueError(
                f"autoreset_mode: {autoreset_mode!r} is not one of: {', '.join(names)}"
            )
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self._batch = _native.Batch(
            rules, options, self.autoreset_mode.value, num_envs, threads, max_episode_steps, seed=0
        )
        self._needs_seeds = True
        spaces = self._batch.spaces()
        self.metadata = _spaces.metadata(spaces, render_mode)
        self.metadata["autoreset_mode"] = self.autoreset_mode
        self.num_envs, self.render_mode, self.planes = int(num_envs), render_mode, spaces.planes
        self.single_observation_space = _spaces.observation_space(spaces)
        self.single_action_space = Discrete(spaces.actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

        self._shapes = (self.num_envs, *spaces.shape), (self.num_envs, spaces.actions)
        self._everyone = np.ones(self.num_envs, np.bool_)
        self._reused_observations = None if copy else self._new_observations()
        self._last = self._new_states() if self.autoreset_mode is AutoresetMode.SAME_STEP else None

    def _ensure_seeds(self) -> None:
        """Draws the seeds if the games are used before any reset.

        The constructor draws none, so that copies of a new environment play different games.
        """
        if self._needs_seeds:
            self._batch.reseed(random_seed())
            self._needs_seeds = False

    def _new_observations(self) -> Array:
        return np.empty(self._shapes[0], self.single_observation_space.dtype)

    def _new_states(self, observations: Array | None = None) -> Arrays:
        if observations is None:
            observations = self._new_observations()
        return observations, np.zeros(self._shapes[1], np.bool_), np.empty(self.num_envs, np.uint64)

    def _new_outcomes(self) -> Arrays:
        games = self.num_envs
        return np.empty(games), np.zeros(games, np.bool_), np.zeros(games, np.bool_)

    def reset(
        self,
        *,
        seed: SupportsIndex | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, dict[str, Any]]:
        """Begins new episodes: in all games, or in those that `options["reset_mask"]` marks.

        Game i gets `seed + i`, or entry i of a list. Without a seed, its first episode draws one at
        random, and after that each gives the next.
        """
        check_options(options, ["reset_mask"])
        chosen = np.asarray((options or {}).get("reset_mask", self._everyone))
        self._check("reset_mask", chosen, "b", "booleans")
        given = np.array(seed, object).tolist()
        seeds: Sequence[int | None]
        if given is None:
            seeds = [None] * self.num_envs
        elif isinstance(given, list):
            seeds = given
        elif isinstance(given, SupportsIndex):
            seeds = range(first := operator.index(given), first + self.num_envs)
        else:
            raise TypeError(f"seed: expected integers, but got {type(seed).__name__}")
        if len(seeds) != self.num_envs:
            raise ValueError(f"seed: expected {self.num_envs} seeds, but got {len(seeds)}")
        if self._needs_seeds and (None in seeds or not chosen.all()):
            self._batch.reseed(random_seed())
        states = self._new_states(self._reused_observations)
        self._batch.reset(seeds, chosen.tolist(), states)
        self._needs_seeds = False
        if seeds[0] is not None:
            super().reset(seed=int(seeds[0]))
        return states[0], _info(states[1], states[2], chosen)

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        """Takes one action in each game."""
        actions = np.asarray(actions)
        self._check("actions", actions, "iu", "integers")
        self._ensure_seeds()
        states = self._new_states(self._reused_observations)
        outcomes = self._new_outcomes()
        self._batch.step(np.ascontiguousarray(actions, np.int64), states, outcomes, self._last)
        info = _info(states[1], states[2], self._everyone)
        if self._last is not None and (ended := outcomes[1] | outcomes[2]).any():
            info.update(_final_info(self._last, ended))
        return states[0], *outcomes, info

    def _check(self, name: str, array: Array, kinds: str, expected: str) -> None:
        if array.dtype.kind not in kinds:
            raise TypeError(f"{name}: expected {expected}, but got {array.dtype}")
        if array.shape != (self.num_envs,):
            raise ValueError(f"{name}: expected shape ({self.num_envs},), but got {array.shape}")

    def render(self) -> tuple[str | NDArray[np.uint8], ...] | None:
        """Each board as an image or as text, by `render_mode`."""
        mode = self.render_mode
        return None if mode is None else tuple(frame(game, mode) for game in self.games)

    def expert_actions(self) -> NDArray[np.int64]:
        """The solver's move in each game.

        After a `MemoryError` or a `KeyboardInterrupt`, the games are as they were.
        """
        self._ensure_seeds()
        actions = np.empty(self.num_envs, np.int64)
        self._batch.expert_actions(actions)
        return actions

    expert_action = expert_actions

    @property
    def games(self) -> list[_native.Game]:
        """A copy of each game."""
        self._ensure_seeds()
        return self._batch.games()


def _info(masks: Array, scores: Array, present: Array) -> dict[str, Any]:
    return {
        "action_mask": masks.view(np.int8),
        "_action_mask": present.copy(),
        "score": scores.view(np.int64),
        "_score": present.copy(),
    }


def _final_info(last: Arrays, ended: Array) -> dict[str, Any]:
    observations, masks, scores = last
    final = np.empty(len(ended), object)
    for game in np.flatnonzero(ended).tolist():
        final[game] = observations[game].copy()
    return {
        "final_obs": final,
        "_final_obs": ended,
        "final_info": _info(masks & ended[:, None], scores * ended, ended),
        "_final_info": ended.copy(),
    }
