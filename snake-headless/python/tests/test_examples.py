"""Runs the examples, and the code in the README and the manual, as a user would."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np

from snake_headless import SnakeEnv

FOLDER = Path(__file__).parents[1]


def run(name, *arguments):
    command = [sys.executable, FOLDER / "examples" / name, *arguments]
    return subprocess.check_output(command, text=True)


def test_q_learning_beats_random_play():
    output = run("q_learning.py", "--rounds", "2000")
    learned, random = map(float, re.findall(r"mean score ([\d.]+)", output))
    assert learned > 12
    assert random < 1


def test_the_data_set_holds_the_moves_that_win(tmp_path):
    run("expert_data.py", tmp_path / "moves.npz", "--episodes", "3")
    with np.load(tmp_path / "moves.npz") as data:
        rows = data["episode_seeds"] == 2
        observations = data["observations"][rows]
        actions = data["actions"][rows]
    env = SnakeEnv("jumanji")
    seen, _ = env.reset(seed=2)
    for observation, action in zip(observations, actions, strict=True):
        assert (seen == observation).all()
        seen, *_ = env.step(action)
    assert env.game.end == "won"


def run_code_blocks(page, folder):
    """Runs each block of Python in a Markdown page by itself, and returns what they printed."""
    blocks = re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    output = ""
    for block in blocks:
        output += subprocess.check_output([sys.executable, "-c", block], cwd=folder, text=True)
    return output


def test_the_readme_runs(tmp_path):
    run_code_blocks(FOLDER / "README.md", tmp_path)
    assert (tmp_path / "episode.json").exists()


def test_the_manual_runs(tmp_path):
    assert "score" in run_code_blocks(FOLDER.parents[1] / "docs" / "python.md", tmp_path)
    assert "up" in run_code_blocks(FOLDER.parents[1] / "docs" / "python-arena.md", tmp_path)
