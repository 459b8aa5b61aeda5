"""Pickles that a release wrote must open, and go on as they did there.

Each `NAME.pickle` in `fixtures` has a `NAME.txt` with what that release gave for `play_on`. Add
to these files, and never edit them.
"""

import pickle
import zlib
from pathlib import Path

import pytest

from snake_headless import Game, SnakeEnv

FIXTURES = Path(__file__).parent / "fixtures"
NAMES = [
    "game-new",
    "game-midway",
    "env-never-reset",
    "env-midway",
    "arena-never-reset",
    "arena-midway",
    "arena-with-bots-midway",
]
# These absolute actions go round a square, which keeps a short snake alive.
SQUARE = [1, 1, 2, 2, 3, 3, 0, 0]


def play_game(game):
    yield str(game)
    for action in SQUARE:
        yield f"{game.step(action)}"
    yield f"seed {game.seed}, score {game.score}, steps {game.steps}, end {game.end}"


def play_env(env):
    for _episode in range(2):
        yield f"seed {env.game.seed}\n{env.render()}"
        for action in SQUARE:
            observation, reward, terminated, truncated, info = env.step(action)
            yield f"{zlib.crc32(observation)} {reward} {terminated} {truncated} {info['score']}"
        env.reset()


def play_arena(env):
    for _episode in range(2):
        yield env.render()
        for action in SQUARE:
            actions = dict.fromkeys(env.agents, action)
            observations, rewards, terminated, truncated, _ = env.step(actions)
            for name, observation in observations.items():
                outcome = f"{rewards[name]} {terminated[name]} {truncated[name]}"
                yield f"{name} {zlib.crc32(observation)} {outcome}"
        env.reset()


def play_on(loaded):
    if isinstance(loaded, Game):
        lines = play_game(loaded)
    elif isinstance(loaded, SnakeEnv):
        lines = play_env(loaded)
    else:
        lines = play_arena(loaded)
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("name", NAMES)
def test_a_released_pickle_plays_on_as_it_did(name):
    loaded = pickle.loads((FIXTURES / f"{name}.pickle").read_bytes())
    pickled_again = pickle.loads(pickle.dumps(loaded))
    expected = (FIXTURES / f"{name}.txt").read_text("utf-8")
    assert play_on(loaded) == expected
    assert play_on(pickled_again) == expected
