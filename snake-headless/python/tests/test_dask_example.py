"""Runs the simulator's Dask example as a user would. `.ci/python` runs larger batches."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("distributed")

EXAMPLES = Path(__file__).parents[2] / "examples"
PROGRAM = os.environ.get("SNAKE_HEADLESS", "snake-headless")
BOT = shlex.join([sys.executable, str(EXAMPLES / "starter_bot.py")])
SMALL = ["--size", "6x6", "--max-steps", "5", "--bot-timeout", "20000"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def dask_batch(*words, out="rows.jsonl", program=PROGRAM):
    own = ["--program", program, "--games", "2", "--out", out]
    command = [sys.executable, EXAMPLES / "dask_batch.py", *own, *words]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def script(name, text):
    path = Path(name).resolve()
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return str(path)


def all_files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def seeds_in(path):
    return sorted({json.loads(line)["seed"] for line in Path(path).read_text().splitlines()})


def test_a_bot_may_write_any_bytes_to_stderr():
    bot = script("noisy", f"printf '\\377\\n' >&2; exec {BOT}")
    done = dask_batch("--", *SMALL, "--bot-cmd", bot)
    assert done.returncode == 0, done.stderr
    assert seeds_in("rows.jsonl") == [0, 1]


def test_earlier_rows_are_moved_aside_unless_forced(simulator):
    simulator("run", *SMALL, "--seed", 50, "--games", 1, "--out", "rows.jsonl")
    Path("rows.jsonl.1").write_text("taken")
    done = dask_batch("--", *SMALL)
    assert "Moved the earlier rows.jsonl to rows.jsonl.2." in done.stderr
    assert seeds_in("rows.jsonl") == [0, 1]
    dask_batch("--force", "--seed", "7", "--", *SMALL)
    assert seeds_in("rows.jsonl") == [7, 8]
    assert seeds_in("rows.jsonl.2") == [50]
    assert Path("rows.jsonl.1").read_text() == "taken"
    assert len(os.listdir()) == 3


def test_another_kind_of_file_and_an_input_are_refused_even_if_forced(simulator):
    simulator("run", *SMALL, "--games", 1, "--out", "rows.jsonl", "--replays", "games")
    Path("log.jsonl").write_text('{"id": "a game", "ruleset": {"name": "standard"}}\n')
    never_run = script("program", "touch played")
    before = all_files()
    for out, cause in [
        ("log.jsonl", "does not hold rows"),
        ("games/0.json", "does not hold rows"),
        ("games", "does not hold rows"),
        ("nowhere/rows.jsonl", "folder that does not exist"),
        ("rows.jsonl", "is read by this command"),
    ]:
        done = dask_batch("--force", "--", "--lost-in=./rows.jsonl", out=out, program=never_run)
        assert done.returncode == 2
        assert cause in done.stderr
    assert all_files() == before


def test_a_retry_gets_past_what_its_earlier_try_wrote():
    # `mkdir` succeeds only the first time, so `! mkdir` fails only the first try.
    fails_once_at_the_end = f'{shlex.quote(PROGRAM)} "$@" && ! mkdir failed 2>/dev/null'
    program = script("flaky", fails_once_at_the_end)
    done = dask_batch("--", *SMALL, "--replays", "games", program=program)
    assert done.returncode == 0, done.stderr
    assert Path("failed").is_dir()
    assert seeds_in("rows.jsonl") == [0, 1]
    assert sorted(os.listdir("games")) == ["0.json", "1.json"]


@pytest.mark.parametrize("separator", [["--"], []])
def test_it_prints_no_secret_of_a_bot(separator):
    bots = ["--bot-url=http://127.0.0.1/?key=SECRET", "--bot-cmd", "env TOKEN=SECRET bot"]
    done = dask_batch(*separator, "arena", *bots, program=script("broken", "exit 1"))
    assert done.returncode != 0
    assert "are lost" in done.stderr or "go after --" in done.stderr
    assert "SECRET" not in done.stdout + done.stderr


@pytest.mark.parametrize("subcommand", ["arena", "compare"])
def test_competing_outside_bots_get_a_random_first_seed(subcommand):
    bots = ["--bot-cmd", BOT, "--name", "old", f"--bot-cmd={BOT}", "--name", "new"]
    done = dask_batch("--", subcommand, *bots, "--max-steps", "5", "--bot-timeout", "20000")
    assert done.returncode == 0, done.stderr
    seed = int(re.search(r"--seed (\d+)", done.stderr)[1])
    # Every reader of JSON holds a number below 2**53 exactly.
    assert 0 < seed < 2**53
    assert seeds_in("rows.jsonl") == [seed, seed + 1]
    if subcommand == "arena":
        # Two bots play each board twice, and the batch must begin with a board's first game.
        assert seed % 2 == 0


def test_one_outside_bot_still_begins_at_zero():
    dask_batch("--", "compare", "--bot-cmd", BOT, "--bot", "greedy", *SMALL)
    assert seeds_in("rows.jsonl") == [0, 1]
