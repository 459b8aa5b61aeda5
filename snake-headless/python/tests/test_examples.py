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
    assert learned > 12 and random < 1


def test_the_data_set_holds_the_moves_that_win(tmp_path):
    run("expert_data.py", tmp_path / "moves.npz", "--episodes", "3")
    with np.load(tmp_path / "moves.npz") as data:
        rows = data["episode_seeds"] == 2
        observations, actions = data["observations"][rows], data["actions"][rows]
    env = SnakeEnv("jumanji")
    seen, _ = env.reset(seed=2)
    for observation, action in zip(observations, actions, strict=True):
        assert (seen == observation).all()
        seen = env.step(action)[0]
    assert env.game.end == "won"


def test_the_readme_runs(tmp_path):
    code = re.findall(r"```python\n(.*?)```", (FOLDER / "README.md").read_text("utf-8"), re.DOTALL)
    subprocess.run([sys.executable, "-c", "\n".join(code)], cwd=tmp_path, check=True)
    assert (tmp_path / "episode.json").exists()
