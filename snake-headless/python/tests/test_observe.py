"""Tests that `observe` and `action_mask` give what the environments give, from any state."""

import json
import sys

import numpy as np
import pytest

from snake_headless import (
    Arena,
    Game,
    Mark,
    SnakeEnv,
    action_mask,
    observe,
    parallel_env,
    vector_arena,
)

MODES = ["", "-royale", "-wrapped", "-constrictor", "-snail"]


def assert_shows(state, seen, info, seat=None, **options):
    assert np.array_equal(observe(state, seat=seat, **options), seen)
    assert np.array_equal(action_mask(state, seat=seat, **options), info["action_mask"])


def moves_of(replay, simulator, *options):
    lines = simulator("replay", replay, "--messages", *options).splitlines()
    return [line for line in lines if json.loads(line)["type"] == "move"]


def test_a_game_and_its_messages_look_as_in_the_environment(
    preset, observation, tmp_path, simulator
):
    options = {"observation": observation, "actions": "relative", "window": 7}
    env = SnakeEnv(preset, **options)
    states = [env.reset(seed=1)]
    for _ in range(60):
        assert_shows(env.game, *states[-1], **options)
        seen, *_, info = env.step(env.expert_action())
        states.append((seen, info))
    (tmp_path / "game.json").write_text(env.replay())
    messages = moves_of(tmp_path / "game.json", simulator)
    for message, state in zip(messages, states[:-1], strict=True):
        assert_shows(message, *state, **options)
        assert_shows(json.loads(message), *state, **options)


@pytest.mark.parametrize("rules", [f"battlesnake{mode}" for mode in MODES] + ["portals"])
def test_an_arena_its_messages_and_its_requests_look_as_in_the_environment(
    rules, observation, tmp_path, simulator
):
    env = parallel_env(rules, observation=observation)
    seen, infos = env.reset(seed=2)
    states = []
    while "snake_1" in env.agents and len(states) < 40:
        states.append((seen["snake_1"], infos["snake_1"]))
        assert_shows(env.game, *states[-1], seat=1, observation=observation)
        seen, *_, infos = env.step(env.expert_actions("greedy"))
    replay = tmp_path / "game.json"
    replay.write_text(env.replay())
    for message, state in zip(moves_of(replay, simulator, "--seat", 1), states, strict=True):
        assert_shows(message, *state, observation=observation)
    if rules.startswith("battlesnake"):
        request = simulator("replay", replay, "--request", "--seat", 1, "--at", len(states) - 1)
        for form in (request, request.encode(), json.loads(request)):
            assert_shows(form, *states[-1], observation=observation)


def test_fixed_planes_and_padding_give_one_shape_under_all_rules():
    options = {"planes": ["food", "walls", "health"], "pad_to": (40, 30)}
    for state in (Game("classic"), Game("portals"), Arena("battlesnake-royale")):
        width, height = state.size
        food, walls, health = padded = observe(state, "planes", **options)
        assert padded.shape == (3, 30, 40)
        assert sorted(zip(*food.T.nonzero(), strict=True)) == sorted(f[:2] for f in state.foods)
        assert walls.sum() == 40 * 30 - width * height + len(state.walls)
        assert health.any() == isinstance(state, Arena)
        assert len(observe(state, "planes", planes="all")) == 16

        grid = observe(state, pad_to=(40, 30))
        assert (grid[:height, :width] == observe(state)).all()
        assert (grid[height:] == Mark.WALL).all()
        assert (grid[:, width:] == Mark.WALL).all()

    seen, _ = vector_arena(2, observation="planes", **options).reset(seed=0)
    assert (seen[1, 2] == observe(Arena(seed=1), "planes", seat=2, **options)).all()


def test_the_global_state_is_the_whole_board_whatever_the_agents_see():
    env = parallel_env("battlesnake", observation="window")
    env.reset(seed=4)
    assert env.state() in env.state_space
    assert (env.state() == observe(Arena(seed=4), "planes")).all()


@pytest.mark.parametrize(
    ("state", "options", "error", "words"),
    [
        (7, {}, TypeError, "a Game, an Arena"),
        ("{", {}, ValueError, "request"),
        ({"board": {}}, {}, ValueError, "board"),
        ({"type": "end"}, {}, ValueError, "only a move"),
        ({"body": [[0, 0]]}, {}, ValueError, "give the rules"),
        ({"body": [[99, 0]]}, {"rules": "classic"}, ValueError, "99"),
        (Arena(), {"seat": 4}, ValueError, "use 0 to 3"),
        (Game(), {"seat": "me"}, TypeError, "seat"),
        (Game(), {"pad_to": (9, 9)}, ValueError, "from 30x20"),
        (Game(), {"planes": "all"}, ValueError, "only for the observation planes"),
        (Game(), {"observation": "planes", "planes": ["food"] * 2}, ValueError, "twice"),
    ],
)
def test_what_cannot_be_observed_is_refused(state, options, error, words):
    with pytest.raises(error, match=words):
        observe(state, **options)


def test_a_policy_plays_in_the_simulator_as_in_its_environment(tmp_path, simulator):
    (tmp_path / "bot.py").write_text(
        "import snake_headless\n"
        "def policy(features):\n"
        "    print('thinking')\n"
        "    return 2 if features[0] else 1\n"
        "snake_headless.run_bot(policy, 'features', actions='relative', size=(9, 9))\n"
    )
    bot = ["--bot-cmd", f"{sys.executable} {tmp_path / 'bot.py'}", "--bot-timeout", 20000]
    options = [*bot, "--games", 1, "--max-steps", 80, "--strict"]
    simulator("run", *options, "--replays", tmp_path / "lone")
    env = SnakeEnv(observation="features", actions="relative")
    features, _ = env.reset(seed=0)
    for _ in range(80):
        features, *_ = env.step(2 if features[0] else 1)
    assert simulator("replay", tmp_path / "lone/0.json", "--position").strip() == env.game.position
    simulator("arena", *options, "--bot", "greedy")


def test_an_episode_from_a_position_counts_its_limits_from_there(tmp_path, simulator):
    env = SnakeEnv(max_steps=2)
    _, info = env.reset(seed=0, options={"position": "5,5LL heading=right score=7 steps=500"})
    assert info["score"] == 7
    assert [env.step(1)[3] for _ in range(2)] == [False, True]
    (tmp_path / "game.json").write_text(env.replay())
    assert simulator("replay", tmp_path / "game.json", "--position").strip() == env.game.position
    env.reset()
    assert env.game.steps == 0
