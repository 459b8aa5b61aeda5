"""The arguments that every environment takes."""

import os
from collections.abc import Sequence
from typing import Any, Literal, TypeAlias, TypedDict

Rules: TypeAlias = str | os.PathLike[str] | dict[str, Any]
Size: TypeAlias = tuple[int, int] | str
Observation: TypeAlias = Literal["grid", "planes", "window", "features"]


class OtherOptions(TypedDict, total=False):
    """The `Options` other than `observation`."""

    size: Size | None
    overrides: dict[str, Any] | None
    window: int
    planes: Literal["all"] | Sequence[str] | None
    pad_to: tuple[int, int] | None
    actions: Literal["absolute", "relative"]
    rewards: dict[str, float] | None
    max_steps: int | None
    max_hunger: int | None


class Options(OtherOptions, total=False):
    """The keywords of an environment, beside `rules`, which is a preset, a file or a dict of keys.

    Attributes:
        size: This width and height replace those of the rules.
        overrides: These keys are changed last, as in `{"wrap": "both", "food.min": 3}`.
        observation: `grid` (the default) has a `Mark` for each cell, and `window` has the marks
            around the head. `planes` has floats that include the order of the body, and `features`
            has the eleven numbers that tutorials use.
        window: The window has this side, which must be odd. The default is 11.
        planes: A `planes` observation has just the planes that this list names, or with `"all"`
            every one, whatever the rules. By default it has those that the rules need.
        pad_to: A `grid` or `planes` observation has this width and height, whatever the board. The
            board lies at the top left, and the rest is wall.
        actions: `absolute` (the default) is 0 up, 1 right, 2 down and 3 left. `relative` is 0 left,
            1 straight and 2 right.
        rewards: The dict may set `food` (for each point, 1 by default), `death` (-1), `win` (1)
            and `step` (0).
        max_steps: An episode is truncated after this many steps.
        max_hunger: An episode is truncated after this many steps without food. Both limits default
            to the simulator's.
    """

    observation: Observation
