"""Plays one batch on a Dask cluster, a range of seeds to each task, and sums up the rows.

    python3 dask_batch.py --games 10000 --out rows.jsonl -- --rules benchmark --size 10x10

What follows `--` goes to `snake-headless run`, unless it begins with `arena` or `compare`. Every
worker needs that program. Without `--scheduler`, two workers start on this machine.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from distributed import Client, LocalCluster


def play(program: str, options: list[str], seeds: range) -> bytes:
    """The rows of these seeds. Any run gives the same ones, so a retry is harmless.

    With `--strict`, a bot that times out on a sick worker fails the task, and loses no game.
    """
    with tempfile.TemporaryDirectory() as folder:
        rows = Path(folder, "rows.jsonl")
        share = ["--seed", str(seeds.start), "--games", str(len(seeds)), "--jobs", "1"]
        subcommand = [] if options[:1] in (["run"], ["arena"], ["compare"]) else ["run"]
        command = [program, *subcommand, *options, "--strict", *share, "--out", str(rows)]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise RuntimeError(f"exit {done.returncode}: {done.stderr.strip()}")
        return rows.read_bytes()


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Play one batch of Snake on a Dask cluster.")
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--per-task", type=int, default=500, help="games in each task")
    parser.add_argument("--out", type=Path, required=True, help="a .jsonl file for all rows")
    parser.add_argument("--scheduler", help="the address of a running cluster")
    parser.add_argument("--program", default="snake-headless")
    parser.add_argument("options", nargs="*", help="for snake-headless, after --")
    args = parser.parse_args()
    if min(args.games, args.per_task) < 1:
        parser.error("--games and --per-task must be at least 1")
    return args


def gather(client: Client, args: argparse.Namespace) -> int:
    """Writes the rows in seed order, and tells how many. Without any, an older file stays."""
    seeds = range(args.seed, args.seed + args.games)
    shares = [seeds[at : at + args.per_task] for at in range(0, args.games, args.per_task)]
    tasks = [client.submit(play, args.program, args.options, s, retries=3) for s in shares]
    written = 0
    for share, task in zip(shares, tasks, strict=True):
        try:
            rows = task.result()
        except Exception as error:  # noqa: BLE001 - one lost range must not cost the others
            print(f"seeds {share[0]} to {share[-1]} are lost: {error}", file=sys.stderr)
        else:
            with args.out.open("ab" if written else "wb") as out:
                out.write(rows)
            written += len(share)
        task.release()
    return written


def main() -> int:
    args = parse_arguments()
    cluster = args.scheduler or LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with Client(cluster) as client:
        written = gather(client, args)
    if not args.scheduler:
        cluster.close()
    if not written:
        return 1
    summary = subprocess.run([args.program, "summary", args.out], check=False)
    return summary.returncode if written == args.games else 1


if __name__ == "__main__":
    sys.exit(main())
