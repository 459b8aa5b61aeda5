"""Tests the Gymnasium environment for one game."""

import copy
import itertools
import json
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from snake_headless import Game, Mark

UP, RIGHT, DOWN, LEFT = range(4)


def make(**options):
    return gymnasium.make("snake_headless:Snake-v0", **options).unwrapped


def on_map(drawing, script, **options):
    """Begins an episode on a map. `script` has the cells of the first foods."""
    env = make(rules={"map": drawing, "food": {"script": script}}, **options)
    env.reset(seed=0)
    return env


def follow_expert(env):
    """Plays the episode to its end, and returns the number of steps and the last `info`."""
    for steps in itertools.count(1):
        _, _, terminated, truncated, info = env.step(env.expert_action())
        if terminated or truncated:
            return steps, info


def outcome_of_step(env, action):
    _, reward, terminated, truncated, _ = env.step(action)
    return reward, terminated, truncated


def test_gymnasium_finds_no_fault(preset, observation):
    check_env(make(rules=preset, observation=observation, render_mode="ansi"))
    check_env(make(rules=preset, observation=observation, actions="relative"))


def test_a_seed_plays_the_game_of_the_simulator(preset, simulator):
    env = make(rules=preset, max_steps=700)
    env.reset(seed=2**63 + 5)
    steps, info = follow_expert(env)
    options = "--rules", preset, "--seed", 2**63 + 5, "--games", 1, "--max-steps", 700
    summary = json.loads(simulator("run", *options, "--json"))
    assert steps == summary["total_steps"]
    assert info["score"] == summary["score"]["mean"]


def test_a_saved_episode_opens_in_the_simulator(tmp_path, simulator):
    env = make(rules="arcade", size=(6, 6), actions="relative")
    env.reset(seed=3)
    steps, info = follow_expert(env)
    env.step(0)
    (tmp_path / "game.json").write_text(env.replay())
    assert len(json.loads(env.replay())["moves"]) == steps
    shown = simulator("replay", tmp_path / "game.json")
    assert f"won. Score {info['score']}," in shown


def test_rewards_add_up():
    rewards = {"food": 10, "death": -100, "win": 1000, "step": -0.5}
    env = on_map("..>..\n.....", [(3, 0), (0, 1)], rewards=rewards)
    outcomes = [outcome_of_step(env, RIGHT) for _ in range(4)]
    assert outcomes == [
        (9.5, False, False),
        (-0.5, False, False),
        (-100.5, True, False),
        (0, True, False),
    ]
    env = on_map("..>..\n.....", [(3, 0)], rewards=rewards, overrides={"goal.score": 1})
    assert outcome_of_step(env, RIGHT) == (1009.5, True, False)


@pytest.mark.parametrize(("limit", "name"), [("max_steps", "max-steps"), ("max_hunger", "hunger")])
def test_a_limit_truncates(limit, name):
    env = on_map("..>....\n.......", [(0, 1)], **{limit: 2})
    assert [outcome_of_step(env, RIGHT) for _ in range(3)] == [
        (0, False, False),
        (0, False, True),
        (0, False, True),
    ]
    assert json.loads(env.replay())["stopped"] == name
    assert env.game.steps == 2


def test_a_grid_and_its_mask():
    env = on_map("..>.#\n.....", [(0, 1)], actions="relative")
    grid, _, _, _, info = env.step(1)
    first_row = [Mark.FREE, Mark.TAIL, Mark.BODY, Mark.HEAD_RIGHT, Mark.WALL]
    assert grid.tolist() == [first_row, [Mark.FOOD, 0, 0, 0, 0]]
    assert info["action_mask"].tolist() == [0, 0, 1]
    assert env.action_space.sample(info["action_mask"]) == 2


@pytest.mark.parametrize(("actions", "count"), [("absolute", 4), ("relative", 3)])
def test_in_a_trap_the_mask_allows_every_action(actions, count):
    env = on_map("..>.#\n...##", [(0, 1)], actions=actions)
    # Action 1 is both right and straight on.
    _, _, terminated, _, info = env.step(1)
    assert not terminated
    assert env.game.safe_moves == []
    assert info["action_mask"].tolist() == [1] * count


@pytest.mark.parametrize(
    ("rules", "marks", "plane"),
    [
        ("poison", [Mark.POISON], "poison"),
        ("portals", [Mark.PORTAL + 2], "portals"),
        ("arcade", [Mark.BONUS], "bonus"),
        ("bricks", [Mark.WALL], "walls"),
        ("chase", [Mark.FOOD_UP_RIGHT, Mark.FOOD_DOWN_LEFT], "drift-down"),
        ("sprint", [], "time"),
    ],
)
def test_each_mode_shows(rules, marks, plane):
    by_grid = make(rules=rules, observation="grid")
    by_planes = make(rules=rules, observation="planes")
    by_grid.reset(seed=0)
    by_planes.reset(seed=0)
    seen_marks = set()
    plane_total = 0
    for _ in range(300):
        action = by_grid.expert_action()
        grid, *_ = by_grid.step(action)
        planes, *_ = by_planes.step(action)
        seen_marks.update(grid.flat)
        plane_total += planes[by_planes.planes.index(plane)].sum()
    assert seen_marks >= set(marks)
    assert plane_total > 0


def test_rules_come_as_names_files_and_dicts(tmp_path):
    (tmp_path / "mine.toml").write_text("preset = 'arcade'\nwidth = 8\nheight = 6", "utf-16")
    ways = [
        {"rules": "ARCADE", "size": "8x6"},
        {"rules": "arcade", "size": np.array([8, 6])},
        {"rules": "arcade", "overrides": {"width": np.int64(8), "height": 6}},
        {"rules": tmp_path / "mine.toml"},
        {"rules": str(tmp_path / "mine.toml")},
        {"rules": {"preset": "arcade", "width": 8, "height": 6}},
    ]
    expected = Game("arcade", size=(8, 6)).rules
    for way in ways:
        assert make(**way).game.rules == expected
    with pytest.warns(UserWarning, match="sealed off"):
        make(rules={"map": "..>.#.\n....#."})


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"rules": "clasic"}, ValueError, "did you mean classic"),
        ({"rules": "."}, ValueError, "directory"),
        ({"rules": "duel"}, ValueError, "parallel_env"),
        ({"rules": 7}, TypeError, "a name, a path or a dict"),
        ({"rules": {"wrap": {1, 2}}}, TypeError, "got set"),
        ({"rules": {"width": float("nan")}}, ValueError, "Out of range float"),
        ({"overrides": {"wrapp": "both"}}, ValueError, "did you mean wrap"),
        ({"overrides": {"preset": "zen"}}, ValueError, "give it as rules"),
        ({"overrides": ["wrap=both"]}, TypeError, "a dict"),
        ({"size": (1, 5)}, ValueError, "width"),
        ({"size": (-1, 5)}, ValueError, "width"),
        ({"size": (5, 5, 5)}, ValueError, "two numbers"),
        ({"size": (5.5, 5)}, TypeError, "an integer"),
        ({"observation": "pixels"}, ValueError, "grid, planes, window, features"),
        ({"observation": "window", "window": 10}, ValueError, "odd"),
        ({"window": -1}, ValueError, "out of range"),
        ({"actions": 4}, TypeError, "a string"),
        ({"rewards": {"apple": 1}}, ValueError, "food, death, win, step"),
        ({"rewards": {"food": float("nan")}}, ValueError, "finite"),
        ({"max_steps": 0}, ValueError, "from 1"),
        ({"width": 5}, TypeError, "no option"),
    ],
)
def test_bad_options_are_refused_with_the_cause(options, error, cause):
    with pytest.raises(error, match=cause):
        make(**options)


def test_a_bad_action_or_seed_changes_nothing():
    env = make(actions="relative")
    env.reset(seed=1)
    env.step(np.uint8(0))
    before = env.replay()
    for bad in 3, -1, 2**70:
        with pytest.raises(ValueError, match=str(bad)):
            env.step(bad)
    for bad in 1.0, "up", None, [1], np.zeros(2, int):
        with pytest.raises(TypeError, match="action: expected an integer"):
            env.step(bad)
    for bad in -1, 2**64:
        with pytest.raises(ValueError, match="seed"):
            env.reset(seed=bad)
    assert env.replay() == before


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_as_the_original_does(duplicate):
    env = make(rules="poison", size=(9, 9), observation="planes", rewards={"step": -0.1})
    env.reset()
    for _ in range(30):
        env.step(env.expert_action())
    other = duplicate(env)
    for _ in range(30):
        action = env.expert_action()
        assert data_equivalence(env.step(action), other.step(action), exact=True)
    assert data_equivalence(env.reset(), other.reset(), exact=True)


def test_a_pickle_keeps_the_rewards_that_were_given():
    rewards = {"step": 2}
    env = make(rewards=rewards, overrides={"food.min_distance": 5})
    rewards["step"] = 50
    _, reward, *_ = pickle.loads(pickle.dumps(env)).step(UP)
    assert reward == 2


@pytest.mark.parametrize("limit", ["max_steps", "max_hunger"])
def test_a_pickle_keeps_the_window_the_actions_and_the_limits(limit):
    options = {"observation": "window", "window": 5, "actions": "relative", limit: 2}
    env = on_map("..>....\n.......", [(0, 1)], **options)
    other = pickle.loads(pickle.dumps(env))
    for action in 2, 0, 1:
        assert data_equivalence(env.step(action), other.step(action), exact=True)
    assert other.game.steps == 2


def test_rendering_shows_the_board():
    text = on_map("..>.#\n.....", [(0, 1)], render_mode="ansi").render()
    assert text == "oo>.#\n*....\nscore 0, step 0\n"
    image = on_map("..>.#\n.....", [(0, 1)], render_mode="rgb_array").render()
    # The map has two rows of five cells. This takes the pixel at the centre of each cell.
    side = len(image) // 2
    centres = image[side // 2 :: side, side // 2 :: side].reshape(10, 3)
    tail, body, head, floor, wall, food = map(tuple, centres[:6].tolist())
    assert tail < body < head
    assert len({head, floor, wall, food}) == 4
