"""What the `reset` of every environment has in common."""

import operator
import secrets
from collections.abc import Collection, Mapping, Sequence
from typing import Any, SupportsIndex

import numpy as np


def random_seed() -> int:
    """Draws a seed from the operating system, so that even forked processes get different ones."""
    return secrets.randbits(64)


def seeds_for_games(
    seed: SupportsIndex | Sequence[int | None] | None, games: int
) -> Sequence[int | None]:
    """Turns the `seed` of a vector environment's reset into one seed, or `None`, for each game."""
    # This turns any sequence or array into a list, and NumPy's integers into Python's.
    given = np.array(seed, object).tolist()
    if given is None:
        return [None] * games
    if isinstance(given, list):
        if len(given) != games:
            raise ValueError(f"seed: expected {games} seeds, but got {len(given)}")
        return given
    if isinstance(given, SupportsIndex):
        first = operator.index(given)
        return range(first, first + games)
    raise TypeError(f"seed: expected integers, but got {type(seed).__name__}")


def positions_for_games(position: object, games: int) -> Sequence[object]:
    """Turns the option `position` into one entry for each game, or none if it is not given."""
    if position is None:
        return []
    if not isinstance(position, list | tuple):
        return [position] * games
    if len(position) != games:
        raise ValueError(f"position: expected {games} positions, but got {len(position)}")
    return position


def read_position(options: Mapping[str, Any] | None, ignored: Collection[str] = ()) -> str | None:
    """Checks the options of a single game's reset, and returns its position if it has one."""
    check_options(options, ["position", *ignored])
    return None if options is None else options.get("position")


def check_options(options: Mapping[str, Any] | None, accepted: Collection[str]) -> None:
    """Refuses an option of `reset` that would have no effect."""
    if options is None:
        return
    if not isinstance(options, Mapping):
        raise TypeError(f"options: expected a dict, but got {type(options).__name__}")
    for name in options:
        if name not in accepted:
            raise ValueError(
                f"options: reset has no option {name!r}; the rules and the other keywords are "
                "given when the environment is made"
            )
