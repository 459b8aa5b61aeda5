"""Collects the solver's moves as a data set, for imitation.

python expert_data.py moves.npz

The file has `observations`, `actions`, and each row's `episode_seeds`. Split it by those: the
rows of one episode are much alike.
"""

import argparse

import numpy as np

import snake_headless


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", help="the .npz file to write")
    parser.add_argument("--rules", default="jumanji", help="a preset or a rule file")
    parser.add_argument("--episodes", type=int, default=256)
    parser.add_argument("--seed", type=int, default=0, help="that of the first episode")
    parser.add_argument("--threads", type=int, default=1)
    args = parser.parse_args()

    envs = snake_headless.SnakeVectorEnv(
        args.episodes, args.rules, autoreset_mode="Disabled", threads=args.threads
    )
    grids, info = envs.reset(seed=args.seed)
    seeds = np.array([game.seed for game in envs.games], np.uint64)
    playing, rows = np.ones(args.episodes, np.bool_), []
    while playing.any():
        actions = envs.expert_actions()
        rows.append((grids[playing], actions[playing].astype(np.uint8), seeds[playing]))
        grids, _, terminated, truncated, info = envs.step(actions)
        playing = ~(terminated | truncated)

    observations, moves, episodes = (np.concatenate(column) for column in zip(*rows, strict=True))
    np.savez_compressed(args.out, observations=observations, actions=moves, episode_seeds=episodes)
    print(
        f"{len(moves):,} moves of {args.episodes} episodes, mean score {info['score'].mean():.1f}"
    )


if __name__ == "__main__":
    main()
