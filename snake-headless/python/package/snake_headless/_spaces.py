"""Makes the observation space, the metadata and the pictures of an environment."""

from enum import IntEnum
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from snake_headless._native import Arena, Game, Spaces

RENDER_MODES = ["rgb_array", "ansi"]


class Mark(IntEnum):
    """The bytes of a `grid` or a `window`. Portal pair n is `PORTAL + n`, up to 9."""

    FREE = 0
    WALL = 1
    FOOD = 2
    BODY = 3
    TAIL = 4
    HEAD_UP = 5
    HEAD_RIGHT = 6
    HEAD_DOWN = 7
    HEAD_LEFT = 8
    HEAD_AT_REST = 9
    BONUS = 10
    POISON = 11
    FOOD_UP_RIGHT = 12
    FOOD_DOWN_RIGHT = 13
    FOOD_DOWN_LEFT = 14
    FOOD_UP_LEFT = 15
    PORTAL = 16
    HAZARD = 26
    RIVAL_BODY = 27
    RIVAL_TAIL = 28
    SHORTER_HEAD = 29
    RIVAL_HEAD = 30


def observation_space(spaces: Spaces) -> Box:
    """Returns the space of one observation."""
    if spaces.is_bytes:
        return Box(0, int(max(Mark)), spaces.shape, np.uint8)
    return Box(0, 1, spaces.shape, np.float32)


def metadata(spaces: Spaces, render_mode: str | None) -> dict[str, Any]:
    """Checks the render mode, and returns the metadata that Gymnasium reads."""
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise ValueError(f"render_mode: {render_mode!r} is not one of: {', '.join(RENDER_MODES)}")
    return {"render_modes": RENDER_MODES, "render_fps": spaces.steps_per_second}


def render(game: Game | Arena, render_mode: str) -> str | NDArray[np.uint8]:
    """Returns the board as text or as an image."""
    if render_mode != "ansi":
        return game.picture()
    if isinstance(game, Arena):
        return str(game)
    return f"{game}score {game.score}, step {game.steps}\n"
