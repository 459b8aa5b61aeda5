"""Trains a Battlesnake by self-play, with PPO, and saves its network.

pip install torch
python self_play.py policy.pt
snake-headless arena --bot greedy --bot-cmd "python policy_bot.py policy.pt" --games 400

Both seats of every duel are played by the network that is being trained, and both teach it.
"""

import argparse
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from policy import OPTIONS, Network, encode
from torch import Tensor

import snake_headless

GAMES = 512
TURNS_PER_ROUND = 16
MINIBATCH = 2048
LEARNING_RATE = 3e-3
DISCOUNT = 0.98
TRACE_DECAY = 0.9
CLIP_RANGE = 0.2
ENTROPY_BONUS = 0.01
# Winning is what counts, and a little for food shows the way to it.
REWARDS = {"food": 0.1, "death": -1.0, "win": 1.0}


class Turn(NamedTuple):
    """One turn of all games. Each field has a row for every seat of every game."""

    cells: Tensor
    masks: Tensor
    actions: Tensor
    log_probabilities: Tensor
    values: Tensor
    rewards: Tensor
    # A seat that is not alive waits for its game to restart, and its row teaches nothing.
    alive: Tensor
    goes_on: Tensor


class Duels:
    """The games, which go on from one round to the next."""

    def __init__(self, seed: int) -> None:
        self.envs = snake_headless.vector_arena(
            GAMES, "battlesnake", overrides={"snakes": 2}, rewards=REWARDS, **OPTIONS
        )
        self.windows, self.info = self.envs.reset(seed=seed)

    def observe(self) -> tuple[Tensor, Tensor]:
        cells = encode(self.windows.reshape(-1, *self.windows.shape[2:]))
        return cells, torch.from_numpy(self.envs.action_masks()).flatten(0, 1)

    @torch.no_grad()
    def play_turn(self, network: Network) -> Turn:
        cells, masks = self.observe()
        alive = torch.from_numpy(self.info["alive"]).flatten()
        log_probabilities, values = network(cells, masks)
        actions = torch.multinomial(log_probabilities.exp(), 1)
        self.windows, rewards, _, _, self.info = self.envs.step(actions.view(GAMES, 2).numpy())
        return Turn(
            cells=cells,
            masks=masks,
            actions=actions,
            log_probabilities=log_probabilities.gather(1, actions),
            values=values,
            rewards=torch.from_numpy(rewards.astype(np.float32)).flatten(),
            alive=alive,
            goes_on=torch.from_numpy(self.info["alive"]).flatten(),
        )


def estimate_advantages(turns: list[Turn], next_values: Tensor) -> Tensor:
    """Returns how much better than expected each action turned out, by generalised estimation."""
    advantages = []
    advantage = torch.zeros_like(next_values)
    for turn in reversed(turns):
        surprise = turn.rewards + DISCOUNT * next_values * turn.goes_on - turn.values
        advantage = surprise + DISCOUNT * TRACE_DECAY * advantage * turn.goes_on
        advantages.append(advantage)
        next_values = turn.values
    return torch.cat(advantages[::-1])


def learn(
    network: Network, optimizer: torch.optim.Optimizer, turns: list[Turn], advantages: Tensor
) -> None:
    """Goes once through the rows of a round. New games are cheap, so none is used twice."""
    rows = Turn(*(torch.cat(field) for field in zip(*turns, strict=True)))
    returns = advantages + rows.values
    useful = rows.alive.nonzero().flatten()
    for batch in useful[torch.randperm(len(useful))].tensor_split(len(returns) // MINIBATCH):
        log_probabilities, values = network(rows.cells[batch], rows.masks[batch])
        chosen = log_probabilities.gather(1, rows.actions[batch])
        ratios = (chosen - rows.log_probabilities[batch]).exp().flatten()
        gains = (advantages[batch] - advantages[batch].mean()) / (advantages[batch].std() + 1e-8)
        clipped = ratios.clamp(1 - CLIP_RANGE, 1 + CLIP_RANGE)
        policy_loss = -torch.minimum(ratios * gains, clipped * gains).mean()
        value_loss = (values - returns[batch]).square().mean()
        entropy = -(log_probabilities.exp() * log_probabilities).sum(1).mean()
        optimizer.zero_grad()
        torch.autograd.backward(policy_loss + value_loss - ENTROPY_BONUS * entropy)
        optimizer.step()


def train(rounds: int, seed: int) -> Network:
    torch.manual_seed(seed)
    network = Network()
    optimizer = torch.optim.Adam(network.parameters(), LEARNING_RATE)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, rounds)
    duels = Duels(seed)
    started_at = time.monotonic()
    for number in range(1, rounds + 1):
        turns = [duels.play_turn(network) for _ in range(TURNS_PER_ROUND)]
        with torch.no_grad():
            _, next_values = network(*duels.observe())
        learn(network, optimizer, turns, estimate_advantages(turns, next_values))
        schedule.step()
        if number % 100 == 0:
            mean_turn = np.mean([game.turn for game in duels.envs.games])
            seconds = time.monotonic() - started_at
            print(f"round {number}, {seconds:.0f} s: the games are at turn {mean_turn:.0f}")
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the file for the network")
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1_000_000, help="the seed of the first game")
    args = parser.parse_args()
    torch.save(train(args.rounds, args.seed).state_dict(), args.out)


if __name__ == "__main__":
    main()
