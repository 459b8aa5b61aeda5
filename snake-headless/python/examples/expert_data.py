"""Collects the solver's moves as a data set, for imitation.

python expert_data.py moves.npz

The file has `observations`, `actions`, and each row's `episode_seeds`. Split it into training and
test data by seed, because the rows of one episode are much alike.
"""

import argparse

import numpy as np

import snake_headless


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", help="the .npz file to write")
    parser.add_argument("--rules", default="jumanji", help="a preset or a rule file")
    parser.add_argument("--episodes", type=int, default=256)
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first episode")
    parser.add_argument("--threads", type=int, default=1)
    return parser.parse_args()


def main() -> None:
    args = parse_arguments()
    # Each game plays one episode, and then waits for the others.
    envs = snake_headless.SnakeVectorEnv(
        args.episodes, args.rules, autoreset_mode="Disabled", threads=args.threads
    )
    grids, info = envs.reset(seed=args.seed)
    seeds = np.array([game.seed for game in envs.games], np.uint64)

    kept_grids = []
    kept_actions = []
    kept_seeds = []
    playing = np.ones(args.episodes, np.bool_)
    while playing.any():
        actions = envs.expert_actions()
        kept_grids.append(grids[playing])
        kept_actions.append(actions[playing].astype(np.uint8))
        kept_seeds.append(seeds[playing])
        grids, _, terminated, truncated, info = envs.step(actions)
        playing = ~(terminated | truncated)

    all_actions = np.concatenate(kept_actions)
    np.savez_compressed(
        args.out,
        observations=np.concatenate(kept_grids),
        actions=all_actions,
        episode_seeds=np.concatenate(kept_seeds),
    )
    mean_score = info["score"].mean()
    print(f"{len(all_actions):,} moves of {args.episodes} episodes, mean score {mean_score:.1f}")


if __name__ == "__main__":
    main()
