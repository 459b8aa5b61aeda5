"""Tests the class `Arena`, and the positions of both bare games."""

import copy
import json
import pickle

import numpy as np
import pytest

from snake_headless import Arena, Game, __version__


def play(arena, turns):
    for _ in range(turns):
        arena.step([arena.bot_move("greedy", seat) for seat in range(len(arena.snakes))])
    return arena


def test_it_plays_the_game_of_the_simulator(tmp_path, simulator):
    options = ["--rules", "battlesnake-royale", "--games", 1, "--replays", tmp_path]
    simulator("arena", "--bot", "greedy", "--bot", "greedy", *options)
    trace = simulator("replay", tmp_path / "0.json", "--trace").splitlines()
    arena = Arena("battlesnake-royale", seed=0, overrides={"snakes": 2})
    for line in map(json.loads, trace[1:]):
        events = arena.step([snake["heading"] for snake in line["snakes"]])
        assert json.loads(json.dumps(events)) == line["events"]
        assert (arena.turn, arena.is_over) == (line["turn"], line["over"])
        assert arena.hazards == list(map(tuple, line["hazards"]))
        assert arena.foods == list(map(tuple, line["foods"]))
        for snake, expected in zip(arena.snakes, line["snakes"], strict=True):
            assert snake.body == list(map(tuple, expected["body"]))
            assert (snake.health, snake.end) == (expected["health"], expected["end"])
            assert snake.safe_moves == expected["safe"]
    assert arena.living == [arena.winner]


def test_a_copy_has_the_same_future_and_a_fork_has_another():
    arena = play(Arena("battlesnake", seed=3, overrides={"snakes": 2, "food.min": 4}), 3)
    copies = [arena.copy(), copy.copy(arena), copy.deepcopy(arena)]
    copies.append(pickle.loads(pickle.dumps(arena)))
    fork = arena.fork(99)
    assert (fork.position, fork.position_hash) == (arena.position, arena.position_hash)
    play(arena, 40)
    for other in copies:
        assert other != arena
        assert play(other, 40) == arena
    assert fork.seed == 99
    assert play(fork, 40).foods != arena.foods


def test_positions_go_out_and_in():
    arena = play(Arena("battlesnake-snail", overrides={"snakes": 3}), 30)
    again = Arena("battlesnake-snail", position=arena.position)
    assert again.snakes == arena.snakes
    assert again.position_hash == arena.position_hash != play(arena, 1).position_hash

    game = Game("arcade", position="5,5LLU heading=right foods=6,5,1 score=4")
    assert game.body == [(5, 5), (4, 5), (3, 5), (3, 4)]
    assert Game("arcade", position=game.position).position_hash == game.position_hash
    game.step()
    assert game.score > 4


@pytest.mark.parametrize(
    ("directions", "error", "words"),
    [
        (["up"], ValueError, "expected 4"),
        (["up", "up", "up", "sideways"], ValueError, "sideways"),
        ([0, 0, 0, 4], ValueError, "4 is no direction"),
        ([0, 0, 0, 1.0], TypeError, "an integer"),
        ("left", TypeError, "a list"),
        (None, TypeError, "a list"),
    ],
)
def test_bad_directions_change_nothing(directions, error, words):
    arena = Arena()
    with pytest.raises(error, match=words):
        arena.step(directions)
    assert arena == Arena()
    arena.step(np.zeros(4, np.int64))
    assert arena.turn == 1


def test_a_bad_position_seat_or_bot_is_refused():
    for kind in (Game, Arena):
        with pytest.raises(ValueError, match="position: "):
            kind(position="99,99LL")
        with pytest.raises(TypeError, match="position: "):
            kind(position=7)
    with pytest.raises(ValueError, match="use 0 to 3"):
        Arena().bot_move("greedy", -1)
    with pytest.raises(ValueError, match="bot: "):
        Arena().bot_move("solver", 0)


def test_the_version_is_that_of_the_simulator(simulator):
    assert simulator("--version").split() == ["snake-headless", __version__]
