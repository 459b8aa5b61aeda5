"""Checks and chooses the built-in bots that an environment of the arena seats."""

from collections.abc import Sequence

from snake_headless._native import Arena
from snake_headless._options import Options, Rules

DEFAULT_OPPONENT = "greedy"
DEFAULT_TEACHER = "hunter"


def check_bots(bots: Sequence[str]) -> None:
    """Refuses anything but a list, such as a single name. The engine checks the names."""
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise TypeError(f"bots: expected a list of names, but got {type(bots).__name__}")


def opponents(bots: Sequence[str] | None, rules: Rules, options: Options) -> Sequence[str]:
    """Returns the opponents of a single agent. By default there is one for every other seat."""
    if bots is not None:
        check_bots(bots)
        return bots
    arena = Arena(rules, size=options.get("size"), overrides=options.get("overrides"))
    return [DEFAULT_OPPONENT] * (len(arena.snakes) - 1)


def check_single_agent(agents: int, bots: Sequence[str]) -> None:
    """Refuses rules whose number of snakes leaves more than one seat without a bot."""
    if agents > 1:
        seats = agents + len(bots)
        raise ValueError(
            f"bots: the rules have {seats} snakes, so give {seats - 1} bots, and not {len(bots)}"
        )
