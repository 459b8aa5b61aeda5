"""The arguments that every environment takes."""

import os
from typing import Any, Literal, TypeAlias, TypedDict

Rules: TypeAlias = str | os.PathLike[str] | dict[str, Any]
Size: TypeAlias = tuple[int, int] | str


class Options(TypedDict, total=False):
    """The keywords of an environment, beside `rules`, which is a preset, a file or a dict of keys.

    Attributes:
        size: This width and height replace those of the rules.
        overrides: These keys are changed last, as in `{"wrap": "both", "food.min": 3}`.
        observation: `grid` (the default) has a `Mark` for each cell, and `window` has the marks
            around the head. `planes` has floats that include the order of the body, and `features`
            has the eleven numbers that tutorials use.
        window: The window has this side, which must be odd. The default is 11.
        actions: `absolute` (the default) is 0 up, 1 right, 2 down and 3 left. `relative` is 0 left,
            1 straight and 2 right.
        rewards: The dict may set `food` (for each point, 1 by default), `death` (-1), `win` (1)
            and `step` (0).
        max_steps: An episode is truncated after this many steps.
        max_hunger: An episode is truncated after this many steps without food. Both limits default
            to the simulator's.
    """

    size: Size | None
    overrides: dict[str, Any] | None
    observation: Literal["grid", "planes", "window", "features"]
    window: int
    actions: Literal["absolute", "relative"]
    rewards: dict[str, float] | None
    max_steps: int | None
    max_hunger: int | None
