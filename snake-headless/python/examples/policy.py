"""The network that `self_play.py` trains, and that `policy_bot.py` and `policy_server.py` play."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, TypedDict

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from snake_headless import Mark

SIDE = 11
HIDDEN = 128
# The logit of an action that the mask forbids is lowered to this.
FORBIDDEN = -1e4


class SharedOptions(TypedDict):
    observation: Literal["window"]
    window: int
    actions: Literal["relative"]


# Training and play must agree on these.
OPTIONS: SharedOptions = {"observation": "window", "window": SIDE, "actions": "relative"}

# Each mark lights up to four inputs of its cell: blocked, food, and two kinds of rival's head.
INPUTS = torch.zeros(max(Mark) + 1, 4)
INPUTS[[Mark.WALL, Mark.BODY, Mark.RIVAL_BODY, Mark.SHORTER_HEAD, Mark.RIVAL_HEAD], 0] = 1.0
INPUTS[[Mark.TAIL, Mark.RIVAL_TAIL], 0] = 0.5
INPUTS[Mark.FOOD, 1] = 1.0
INPUTS[Mark.SHORTER_HEAD, 2] = 1.0
INPUTS[Mark.RIVAL_HEAD, 3] = 1.0


def encode(windows: NDArray[np.uint8]) -> Tensor:
    """Turns each window so that its snake heads up, which matches the relative actions."""
    heads = windows[:, SIDE // 2, SIDE // 2]
    turned = windows.copy()
    for quarter_turns in (1, 2, 3):
        needs_it = heads == Mark.HEAD_UP + quarter_turns
        turned[needs_it] = np.rot90(windows[needs_it], quarter_turns, axes=(1, 2))
    return torch.from_numpy(turned).flatten(1).int()


class Network(nn.Module):
    """Gives the log probability of each action, and the value of the state."""

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            nn.Linear(SIDE * SIDE * INPUTS.shape[1], HIDDEN),
            nn.ReLU(),
            nn.Linear(HIDDEN, HIDDEN),
            nn.ReLU(),
        )
        self.policy = nn.Linear(HIDDEN, 3)
        self.value = nn.Linear(HIDDEN, 1)

    def forward(self, cells: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        hidden = self.body(nn.functional.embedding(cells, INPUTS).flatten(1))
        logits = self.policy(hidden).masked_fill(~masks, FORBIDDEN)
        return logits.log_softmax(1), self.value(hidden).flatten()


def load_policy(path: Path) -> Callable[[NDArray[np.uint8], NDArray[np.bool_]], int]:
    """Returns a function from one window and its action mask to the likeliest action."""
    torch.set_num_threads(1)
    network = Network()
    network.load_state_dict(torch.load(path, weights_only=True))

    @torch.no_grad()
    def policy(window: NDArray[np.uint8], mask: NDArray[np.bool_]) -> int:
        log_probabilities, _ = network(encode(window[None]), torch.from_numpy(mask[None]))
        return int(log_probabilities.argmax())

    return policy
