"""Lets a trained policy play outside its environment: in a search, the simulator or a server."""

import contextlib
import json
import sys
from collections.abc import Callable
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from snake_headless._native import AgentView, Arena, Game
from snake_headless._options import Observation, OtherOptions, Rules

# A request or a message may be its JSON, or the dict that this parses to.
State: TypeAlias = Game | Arena | dict[str, Any] | str | bytes
Policy: TypeAlias = Callable[..., SupportsIndex]


def observe(
    state: State,
    observation: Observation = "grid",
    seat: SupportsIndex | None = None,
    *,
    rules: Rules | None = None,
    **options: Unpack[OtherOptions],
) -> NDArray[Any]:
    """Returns exactly the observation that an environment gives in a state.

    Args:
        state: This is a `Game`, an `Arena`, the body of a Battlesnake `/move` request, or a `move`
            message of the simulator.
        observation: This is the kind of observation, as for an environment.
        seat: The snake in this seat looks. By default that is the one which a request or a message
            asks, or seat 0 of an `Arena`.
        rules: A state brings its own rules, except for a message about a very large map. For that,
            give the `rules` of the `start` message.
        options: These are the keywords of the environment. Any that do not shape the observation
            are ignored, so the same dict can serve both.
    """
    return AgentView(state, seat, rules, {"observation": observation, **options}).observation()


def action_mask(
    state: State,
    seat: SupportsIndex | None = None,
    *,
    observation: Observation = "grid",
    rules: Rules | None = None,
    **options: Unpack[OtherOptions],
) -> NDArray[np.int8]:
    """Returns the `action_mask` that an environment gives in a state. See `observe`."""
    return AgentView(state, seat, rules, {"observation": observation, **options}).mask()


def choose_move(
    policy: Policy,
    state: State,
    observation: Observation = "grid",
    seat: SupportsIndex | None = None,
    *,
    with_mask: bool = False,
    rules: Rules | None = None,
    **options: Unpack[OtherOptions],
) -> str:
    """Asks a policy for its action in a state, and returns `up`, `down`, `left` or `right`.

    The policy gets the observation, and `with_mask` also the action mask as booleans. See `observe`
    for the other arguments.
    """
    view = AgentView(state, seat, rules, {"observation": observation, **options})
    if with_mask:
        return view.direction(policy(view.observation(), view.mask().astype(np.bool_)))
    return view.direction(policy(view.observation()))


def run_bot(
    policy: Policy,
    observation: Observation = "grid",
    *,
    with_mask: bool = False,
    rules: Rules | None = None,
    **options: Unpack[OtherOptions],
) -> None:
    """Plays a policy as a `--bot-cmd` of the simulator, alone or in an arena, until stdin closes.

    The arguments are those of `choose_move`, but the rules are always the simulator's. What the
    policy prints goes to stderr, since stdout is for the moves.
    """
    # These shaped the games of the training, and must not change those of the simulator.
    options.pop("size", None)
    options.pop("overrides", None)
    replies = sys.stdout
    with contextlib.redirect_stdout(sys.stderr):
        for line in sys.stdin.buffer:
            message = json.loads(line)
            if message["type"] == "start":
                rules = message["rules"]
            elif message["type"] == "move":
                fallback = None if "rules_code" in message else rules
                move = choose_move(
                    policy, line, observation, with_mask=with_mask, rules=fallback, **options
                )
                print(move, file=replies, flush=True)
