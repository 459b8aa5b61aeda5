"""Tests the PettingZoo environment for several snakes."""

import json
import pickle

import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import parallel_api_test, parallel_seed_test

from snake_headless import Mark, parallel_env

ARENAS = ["battlesnake", "battlesnake-royale", "battlesnake-wrapped", "duel", "trails", "portals"]
UP, RIGHT, DOWN, LEFT = range(4)


def safe_actions(env, infos):
    return {name: int(infos[name]["action_mask"].argmax()) for name in env.agents}


@pytest.mark.parametrize("rules", ARENAS)
def test_pettingzoo_finds_no_fault(rules, observation):
    parallel_api_test(parallel_env(rules=rules, observation=observation))
    parallel_api_test(parallel_env(rules, bots=["greedy"], actions="relative", max_steps=9))
    parallel_seed_test(lambda: parallel_env(rules, observation=observation))


@pytest.mark.parametrize("rules", ARENAS)
def test_observations_stay_in_their_space_to_the_last(rules, observation):
    env = parallel_env(rules, observation=observation)
    env.reset(seed=0)
    while env.agents:
        observations, *_ = env.step(dict.fromkeys(env.agents, UP))
        for name, seen in observations.items():
            assert seen in env.observation_space(name)


def test_each_agent_sees_from_its_own_seat_and_the_last_one_wins():
    env = parallel_env({"map": "..>.....\n........\n.....<.."}, overrides={"food.min": 0})
    observations, _ = env.reset(seed=0)
    assert observations["snake_0"][0, :3].tolist() == [Mark.TAIL, Mark.BODY, Mark.HEAD_RIGHT]
    rival = [Mark.RIVAL_TAIL, Mark.RIVAL_BODY, Mark.RIVAL_HEAD]
    assert observations["snake_1"][0, :3].tolist() == rival
    _, rewards, terminated, truncated, _ = env.step({"snake_0": UP, "snake_1": LEFT})
    assert rewards == {"snake_0": -1, "snake_1": 1}
    assert all(terminated.values())
    assert not any(truncated.values())
    assert env.agents == []
    assert env.step({}) == ({}, {}, {}, {}, {})


def test_in_a_trap_the_mask_allows_every_action():
    env = parallel_env({"map": "..>.#...\n...#....\n.....<.."}, overrides={"food.min": 0})
    env.reset(seed=0)
    _, _, terminated, _, infos = env.step({"snake_0": RIGHT, "snake_1": LEFT})
    assert not any(terminated.values())
    assert infos["snake_0"]["action_mask"].tolist() == [1, 1, 1, 1]
    assert infos["snake_1"]["action_mask"].tolist() == [1, 0, 0, 1]


def test_bots_fill_the_last_seats_and_the_replay_opens(tmp_path, simulator):
    env = parallel_env("battlesnake", bots=["hunter", "greedy", "random"], render_mode="ansi")
    _, infos = env.reset(seed=4)
    assert env.possible_agents == ["snake_0"]
    assert infos["snake_0"]["health"] == 100
    assert set(env.render()) >= set("ABCD")
    turns = 0
    while env.agents:
        *_, infos = env.step(safe_actions(env, infos))
        turns += 1
    assert json.loads(env.replay())["players"] == ["agent", "hunter", "greedy", "random"]
    (tmp_path / "game.json").write_text(env.replay())
    assert f"Turn {turns}:" in simulator("replay", tmp_path / "game.json")


def test_a_pickle_goes_on_as_the_original_does():
    env = parallel_env("melee", bots=["random"], render_mode="rgb_array")
    _, infos = env.reset()
    *_, infos = env.step(safe_actions(env, infos))
    other = pickle.loads(pickle.dumps(env))
    actions = safe_actions(env, infos)
    assert data_equivalence(env.step(actions), other.step(actions), exact=True)
    assert (env.render() == other.render()).all()


def test_a_pickle_keeps_its_episode_even_if_a_bot_would_now_play_otherwise():
    env = parallel_env("battlesnake-wrapped", bots=["random"] * 3, render_mode="ansi")
    _, infos = env.reset(seed=0)
    for _ in range(6):
        *_, infos = env.step(safe_actions(env, infos))
    stored = pickle.dumps(env)
    # The two names have one length, so the pickle stays valid.
    with_other_bots = pickle.loads(stored.replace(b"random", b"greedy"))
    assert json.loads(with_other_bots.replay())["players"][1] == "greedy"
    assert with_other_bots.render() == env.render()


def test_a_hunters_budget_survives_a_pickle():
    env = parallel_env("duel", bots=["hunter:40"])
    env.reset(seed=1)
    assert b"hunter:40" in pickle.dumps(env)
    assert pickle.loads(pickle.dumps(env)).replay() == env.replay()


def test_bad_arguments_change_nothing():
    env = parallel_env("duel")
    before = env.replay()
    for error, cause, call in [
        (ValueError, "none for snake_1", lambda: env.step({"snake_0": 0})),
        (ValueError, "'me' is not one of", lambda: env.step({"me": 0})),
        (ValueError, "9 is no action", lambda: env.step({"snake_0": 0, "snake_1": 9})),
        (TypeError, "a dict", lambda: env.step([0, 0])),
        (ValueError, "hunter-hard", lambda: parallel_env("duel", bots=["solver"])),
        (TypeError, "a list of names", lambda: parallel_env("duel", bots="hunter")),
        (ValueError, "leave none", lambda: parallel_env("duel", bots=["greedy"] * 2)),
        (ValueError, "harmless", lambda: parallel_env("zen")),
        (ValueError, "health", lambda: parallel_env("duel", max_hunger=5)),
    ]:
        with pytest.raises(error, match=cause):
            call()
    assert env.replay() == before
