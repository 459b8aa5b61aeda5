"""The arguments that every environment takes."""

import os
from typing import Any, Literal, TypeAlias, TypedDict

Rules: TypeAlias = str | os.PathLike[str] | dict[str, Any]
Size: TypeAlias = tuple[int, int] | str


class Options(TypedDict, total=False):
    """The keywords of an environment, beside `rules`: a preset, a rule file or a dict of keys.

    Attributes:
        size: The width and the height, in place of those of the rules.
        overrides: Keys to change last, such as `{"wrap": "both", "food.min": 3}`.
        observation: `grid` (the default) has a `Mark` for each cell, and `window` those around the
            head. `planes` has floats with the order of the body, and `features` the eleven that
            tutorials use.
        window: The side of the window: odd, and 11 by default.
        actions: `absolute` (the default) is 0 up, 1 right, 2 down and 3 left. `relative` is 0 left,
            1 straight and 2 right.
        rewards: Any of `food` (for each point, 1 by default), `death` (-1), `win` (1), `step` (0).
        max_steps: An episode is truncated after this many steps.
        max_hunger: Or after this many without food. Both default to the simulator's limits.
    """

    size: Size | None
    overrides: dict[str, Any] | None
    observation: Literal["grid", "planes", "window", "features"]
    window: int
    actions: Literal["absolute", "relative"]
    rewards: dict[str, float] | None
    max_steps: int | None
    max_hunger: int | None
