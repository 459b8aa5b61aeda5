"""Plays one batch on a Dask cluster, with a range of seeds for each task, and summarises the rows.

    python3 dask_batch.py --games 10000 --out rows.jsonl -- --rules benchmark --size 10x10

What follows `--` goes to `snake-headless run`, unless it begins with `arena` or `compare`. Every
worker needs that program. Without `--scheduler`, two workers start on this machine.

Earlier rows at `--out` are moved to `rows.jsonl.1`, `rows.jsonl.2` and so on, or with `--force`
replaced. Any other file there is refused.
"""

import argparse
import itertools
import math
import os
import secrets
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from distributed import Client, LocalCluster

SUBCOMMANDS = ["run", "arena", "compare"]
ROW_COLUMNS = [b"seed", b"bot", b"rules", b"end", b"score", b"length", b"steps"]
MAX_ROW_BYTES = 1 << 20
MAX_SEATS = 16
RETRIES = 3
# Every reader of JSON holds a number below this one exactly.
RANDOM_SEED_LIMIT = 2**53


@dataclass(frozen=True)
class Command:
    """Holds the simulator's command line, without the options that differ between tasks."""

    program: str
    subcommand: str
    # Dask logs the arguments of a failed task, and a bot's command or URL may hold a secret.
    options: list[str] = field(repr=False)

    def count(self, *names: str) -> int:
        """Tells how often these options are given, as `--name VALUE` or as `--name=VALUE`."""
        return sum(word.partition("=")[0] in names for word in self.options)

    def outside_bots(self) -> int:
        """Counts the bots that are processes or servers.

        Only the simulator knows its built-in names, so every opponent counts as one. That may draw
        a random seed where none is needed, and never leaves one out.
        """
        return self.count("--bot-cmd", "--bot-url", "--bot-server", "--against")

    def names_file(self, path: Path) -> bool:
        """Tells whether an option leads to this file, which must exist."""
        values = [*self.options, *(word.partition("=")[2] for word in self.options)]
        return any(os.path.isfile(value) and path.samefile(value) for value in values)


def play(command: Command, seeds: range) -> bytes:
    """Returns the rows of these seeds.

    Each try writes its rows into a new folder, so a retry finds none in its way. With `--strict`,
    a bot that times out on a sick worker fails the task, and loses no game.
    """
    with tempfile.TemporaryDirectory() as folder:
        rows = Path(folder, "rows.jsonl")
        words = [command.program, command.subcommand, *command.options, "--strict"]
        words += ["--seed", str(seeds.start), "--games", str(len(seeds)), "--jobs", "1"]
        words += ["--out", str(rows)]
        # A bot may write any bytes to the stderr that it shares with the simulator.
        done = subprocess.run(
            words, capture_output=True, encoding="utf-8", errors="replace", check=False
        )
        if done.returncode != 0:
            raise RuntimeError(f"exit {done.returncode}: {done.stderr.strip()}")
        return rows.read_bytes()


def holds_rows(path: Path) -> bool:
    """Tells whether a file begins with a row of JSON or with the header of a CSV file of rows."""
    with path.open("rb") as file:
        line = file.readline(MAX_ROW_BYTES).strip()
    if line.startswith(b"{"):
        return line.endswith(b"}") and all(b'"%s":' % column in line for column in ROW_COLUMNS)
    return line.split(b",")[: len(ROW_COLUMNS)] == ROW_COLUMNS


def problem_with_out(out: Path, command: Command) -> str | None:
    """Says why the rows may not go to this path, if there is a reason. It changes nothing."""
    if not out.parent.is_dir():
        return "is in a folder that does not exist"
    if not os.access(out.parent, os.W_OK):
        return "is in a folder that cannot be written"
    if not out.exists():
        return None
    if command.names_file(out):
        return "is read by this command, and would be replaced"
    if not out.is_file() or (out.stat().st_size > 0 and not holds_rows(out)):
        return "exists and does not hold rows of results"
    return None


def move_aside(out: Path) -> None:
    """Gives any earlier rows the first free name of `NAME.1`, `NAME.2` and so on."""
    if not out.exists() or out.stat().st_size == 0:
        return
    names = (Path(f"{out}.{number}") for number in itertools.count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    out.rename(aside)
    print(f"Moved the earlier {out} to {aside}.", file=sys.stderr)


def default_seed(command: Command, games: int) -> int:
    """Returns 0, or a random seed if outside bots compete, since one might guess a fixed seed."""
    if command.subcommand == "run" or command.outside_bots() < 2:
        return 0
    seed = secrets.randbelow(RANDOM_SEED_LIMIT - min(games, RANDOM_SEED_LIMIT // 2))
    if command.subcommand == "arena":
        # A board is played once for each seat, and in a gauntlet that often by each candidate. The
        # batch begins with a new board, however many seats the rules give these bots.
        bots = command.count("--bot") + command.outside_bots()
        opponents = command.count("--against")
        rounds = max(bots - opponents, 1) if opponents else 1
        seed -= seed % (rounds * math.lcm(*range(1, min(bots, MAX_SEATS) + 1)))
    message = f"The first seed is drawn at random, so that no bot can guess it: --seed {seed}"
    print(message, file=sys.stderr)
    return seed


def command_of(args: argparse.Namespace) -> Command:
    """Makes the simulator's command from what follows `--`, and passes `--force` on to replays."""
    options = list(args.options)
    subcommand = "run"
    if options and options[0] in SUBCOMMANDS:
        subcommand = options.pop(0)
    command = Command(args.program, subcommand, options)
    if args.force and command.count("--replays") and not command.count("--force"):
        return Command(args.program, subcommand, [*options, "--force"])
    return command


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Play one batch of Snake on a Dask cluster.")
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--seed", type=int, help="default: 0, or random if outside bots compete")
    parser.add_argument("--per-task", type=int, default=500, help="games in each task")
    parser.add_argument("--out", type=Path, required=True, help="a .jsonl file for all rows")
    parser.add_argument("--force", action="store_true", help="replace earlier results")
    parser.add_argument("--scheduler", help="the address of a running cluster")
    parser.add_argument("--program", default="snake-headless")
    parser.add_argument("options", nargs="*", help="for snake-headless, after --")
    return parser


def parse_arguments() -> argparse.Namespace:
    """Reads and checks the arguments, adds `command` to them, and fills in the seed."""
    parser = make_parser()
    # The usual message for unknown arguments would repeat them, with any secrets.
    args, unknown = parser.parse_known_args()
    if unknown:
        parser.error("an argument is not known here; the options for snake-headless go after --")
    if min(args.games, args.per_task) < 1:
        parser.error("--games and --per-task must be at least 1")
    args.command = command_of(args)
    if args.command.count("--until-clear"):
        parser.error("--until-clear needs all games in one run, so tasks cannot share it")
    try:
        # The rows go where a link leads, and the link stays.
        if args.out.is_symlink():
            args.out = Path(os.path.realpath(args.out))
        problem = problem_with_out(args.out, args.command)
    except OSError as error:
        problem = f"cannot be read: {error.strerror}"
    if problem:
        parser.error(f"--out: {args.out} {problem}; choose another path")
    if args.seed is None:
        args.seed = default_seed(args.command, args.games)
    return args


def gather(client: Client, args: argparse.Namespace) -> int:
    """Writes the rows in seed order, and returns their number. Without any, an older file stays."""
    seeds = range(args.seed, args.seed + args.games)
    starts = range(0, args.games, args.per_task)
    seed_ranges = [seeds[start : start + args.per_task] for start in starts]
    tasks = [
        client.submit(play, args.command, seed_range, retries=RETRIES) for seed_range in seed_ranges
    ]
    written = 0
    for seed_range, task in zip(seed_ranges, tasks, strict=True):
        try:
            rows = task.result()
        except Exception as error:  # noqa: BLE001 - one lost range must not cost the others
            print(f"seeds {seed_range[0]} to {seed_range[-1]} are lost: {error}", file=sys.stderr)
        else:
            if not written and not args.force:
                move_aside(args.out)
            with args.out.open("ab" if written else "wb") as out:
                out.write(rows)
            written += len(seed_range)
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
