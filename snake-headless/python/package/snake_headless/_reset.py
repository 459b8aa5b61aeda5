"""What the `reset` of every environment has in common."""

import secrets
from collections.abc import Collection, Mapping
from typing import Any


def random_seed() -> int:
    """Draws a seed from the operating system, so that even forked processes get different ones."""
    return secrets.randbits(64)


def check_options(options: Mapping[str, Any] | None, accepted: Collection[str] = ()) -> None:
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
