"""Tunes the weights of the bot in own_bot.rs with Optuna.

    pip install optuna
    cargo build --release -p snake-headless --example own_bot
    python3 snake-headless/examples/tune_with_optuna.py target/release/examples/own_bot

It works for any bot that reads its numbers from environment variables.
"""

import argparse
import json
import os
import subprocess

import optuna

WEIGHTS = ["ROOM", "HUNGER", "FEAR"]
# The best trial was also lucky on its seeds, so the result is measured on others.
TUNING_SEED = 0
REPORTING_SEED = 1_000_000


def share_of_wins(program: str, weights: dict[str, float], seed: int, games: int) -> float:
    """Plays duels against the built-in bot `greedy`, and gives our bot's share of the wins."""
    command = [program, "arena", "--bot", "mine", "--bot", "greedy", "--json"]
    command += ["--seed", str(seed), "--games", str(games)]
    variables = {name: str(value) for name, value in weights.items()}
    report = json.loads(subprocess.check_output(command, env=os.environ | variables))
    return float(report["bots"][0]["share"])


def main() -> None:
    parser = argparse.ArgumentParser(description="Tunes the weights of a bot with Optuna.")
    parser.add_argument("program", help="the program that has the bot")
    parser.add_argument("--trials", type=int, default=60)
    parser.add_argument("--games", type=int, default=1000, help="the games of each trial")
    args = parser.parse_args()

    def objective(trial: optuna.Trial) -> float:
        weights = {name: trial.suggest_float(name, 0.1, 100, log=True) for name in WEIGHTS}
        return share_of_wins(args.program, weights, TUNING_SEED, args.games)

    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=0))
    study.optimize(objective, n_trials=args.trials)
    before = share_of_wins(args.program, {}, REPORTING_SEED, args.games)
    after = share_of_wins(args.program, study.best_params, REPORTING_SEED, args.games)
    print(json.dumps({"weights": study.best_params, "before": before, "after": after}))


if __name__ == "__main__":
    main()
