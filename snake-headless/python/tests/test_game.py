"""Tests the class `Game`, which has no rewards or limits."""

import copy
import pickle

import pytest

from snake_headless import Game, SnakeEnv


def test_a_step_gives_its_events():
    game = Game({"map": "..>.#\n.....", "food.script": [(3, 0), (0, 1)]})
    moved = {"moved": {"from": (2, 0), "to": (3, 0), "direction": "right"}}
    assert game.step() == [moved, {"ate": 1}, "grew", {"food-appeared": (0, 1, 1)}]
    assert game.head == (3, 0)
    assert game.length == 4
    assert game.heading == "right"
    assert game.score == 1
    assert game.body[-1] == (0, 0)
    assert game.foods == [(0, 1, 1)]
    assert game.walls == [(4, 0)]
    assert game.safe_moves == ["down"]
    assert game.size == (5, 2)
    assert str(game) == "ooo>#\n*....\n"

    right = 1
    game.step(right)
    assert game.is_over
    assert game.end == "wall"
    assert game.steps == 2
    assert game.step("down") == []


def test_copies_and_pickles_are_equal_and_independent(preset):
    env = SnakeEnv(preset)
    env.reset(seed=2**64 - 1)
    for _ in range(200):
        env.step(env.expert_action())
    game = env.game
    others = [game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    assert others == [game] * 4
    for _ in range(50):
        action = env.expert_action()
        env.step(action)
        for other in others:
            other.step(action)
    assert others == [env.game] * 4
    assert game != env.game


def test_a_fork_has_the_position_and_another_future():
    game = Game(seed=1)
    fork = game.fork(2)
    assert str(fork) == str(game)
    assert fork.seed == 2
    assert game != fork
    assert game != "classic"
    assert Game(game.rules, 1) == game


def test_bad_input_changes_nothing():
    game = Game()
    for error, direction in (ValueError, "north"), (ValueError, 4), (TypeError, 1.5):
        with pytest.raises(error, match="direction"):
            game.step(direction)
    with pytest.raises(ValueError, match="missing field"):
        game.__setstate__("{}")
    with pytest.raises(ValueError, match="seed"):
        Game(seed=-1)
    with pytest.raises(TypeError, match="seed"):
        Game(seed=None)
    assert game == Game("classic", 0)
