"""Tests `vector_arena` against `parallel_env`, and `Arena-v0` against both."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

from snake_headless import SnakeArenaEnv, parallel_env, vector_arena

NAME = "snake_headless:Arena-v0"
GAMES = 7


def assert_agrees(result, game, outcome):
    """Compares one game of a vector's result with what `parallel_env` returned."""
    seen, rewards, terminated, truncated, info = result
    for seat in range(rewards.shape[1]):
        name = f"snake_{seat}"
        flags = (rewards[game, seat], terminated[game, seat], truncated[game, seat])
        assert flags == tuple(part.get(name, 0) for part in outcome[1:4])
        if name not in outcome[0]:
            assert not seen[game][seat].any()
            continue
        assert (seen[game][seat] == outcome[0][name]).all()
        for key, value in outcome[4][name].items():
            assert (info[key][game, seat] == value).all()


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
@pytest.mark.parametrize(
    ("rules", "bots"),
    [("battlesnake-snail", ["random"]), ("battlesnake-wrapped", []), ("trails", [])],
)
def test_each_game_agrees_with_a_parallel_env(observation, mode, rules, bots):
    options = {"bots": bots, "observation": observation, "actions": "relative", "max_steps": 12}
    envs = vector_arena(GAMES, rules, autoreset_mode=mode, threads=2, **options)
    singles = [parallel_env(rules, **options) for _ in range(GAMES)]
    seen, _ = envs.reset(seed=5)
    for game, single in enumerate(singles):
        assert (seen[game] == list(single.reset(seed=5 + game)[0].values())).all()

    for actions in np.random.default_rng(0).integers(0, 3, (40, GAMES, envs.num_seats)):
        result = seen, *flags, info = envs.step(actions)
        for game, single in enumerate(singles):
            if not single.agents:
                first_seen, infos = single.reset()
                assert_agrees(result, game, (first_seen, {}, {}, {}, infos))
                continue
            outcome = single.step(dict(zip(single.possible_agents, actions[game], strict=True)))
            assert info["ended"][game] == (not single.agents)
            if mode == "SameStep" and not single.agents:
                assert_agrees((info["final_obs"], *flags, info["final_info"]), game, outcome)
                assert (seen[game] == list(single.reset()[0].values())).all()
            else:
                assert_agrees(result, game, outcome)
            alive = [name in single.agents for name in single.possible_agents]
            assert info["alive"][game].tolist() == alive
    assert envs.games == [single.game for single in singles]


def test_the_teacher_gives_the_same_answer_everywhere_and_beats_random_bots():
    options = {"bots": ["random", "random"], "actions": "relative"}
    envs = vector_arena(GAMES, threads=2, autoreset_mode="Disabled", **options)
    single = parallel_env("battlesnake", **options)
    envs.reset(seed=0)
    single.reset(seed=0)
    for _ in range(30):
        actions = envs.expert_actions("greedy")
        assert (actions == envs.expert_actions("greedy")).all()
        advice = single.expert_actions("greedy")
        assert list(advice.values()) == actions[0].tolist()
        single.step(advice)
        *_, info = envs.step(actions)
    assert info["score"].mean() > 2


def test_a_bad_action_changes_nothing_but_that_of_a_dead_seat_is_ignored():
    envs = vector_arena(2)
    envs.reset(seed=0, options={"position": "1,1 5,5 9,9 out=edge,0,-1,0"})
    before = envs.games
    with pytest.raises(ValueError, match="game 1: seat 2: 4 is no action"):
        envs.step([[0, 0, 0, -1], [0, 0, 4, 0]])
    with pytest.raises(ValueError, match=r"expected shape \(2, 4\)"):
        envs.step([0, 0])
    with pytest.raises(TypeError, match="integers"):
        envs.step(np.zeros((2, 4)))
    with pytest.raises(ValueError, match="game 1: position: "):
        envs.reset(options={"position": [None, "1,1 5,5"]})
    with pytest.raises(ValueError, match="bot: "):
        envs.expert_actions("nobody")
    assert envs.games == before
    envs.step([[0, 0, 0, -1], [0, 0, 0, 99]])
    assert [game.turn for game in envs.games] == [1, 1]


def test_gymnasium_finds_no_fault_in_arena_v0(observation):
    env = gymnasium.make(NAME, rules="battlesnake", bots=["greedy"] * 3, observation=observation)
    check_env(env.unwrapped)


@pytest.mark.parametrize("mode", AutoresetMode)
def test_the_vector_of_arena_v0_gives_what_single_environments_do(observation, mode):
    options = {"bots": ["random"], "observation": observation, "max_steps": 5}
    native = gymnasium.make_vec(NAME, GAMES, autoreset_mode=mode, **options)
    looped = gymnasium.make_vec(NAME, GAMES, "sync", {"autoreset_mode": mode}, **options)
    assert data_equivalence(native.reset(seed=9), looped.reset(seed=9), exact=True)
    for actions in np.random.default_rng(0).integers(0, 4, (30, GAMES)):
        result = native.step(actions)
        assert data_equivalence(result, looped.step(actions), exact=True)
        assert (native.action_masks() == looped.call("action_masks")).all()
        ended = result[2] | result[3]
        if mode is AutoresetMode.DISABLED and ended.any():
            seen, _ = native.reset(options={"reset_mask": ended})
            assert (seen == looped.reset(options={"reset_mask": ended})[0]).all()


def test_the_bots_of_arena_v0_set_the_seats():
    assert len(SnakeArenaEnv().game.snakes) == 4
    assert len(SnakeArenaEnv(bots=["hunter"]).game.snakes) == 2
    with pytest.raises(ValueError, match="give 3 bots"):
        SnakeArenaEnv(bots=["greedy"], overrides={"snakes": 4})


def test_copies_go_on_alike_from_a_position_and_after_many_turns():
    env = SnakeArenaEnv("battlesnake-wrapped", bots=["random"], overrides={"health": 900})
    env.reset(seed=1, options={"position": "1,1 7,7 turn=40"})
    env.step(env.expert_action("greedy"))
    copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    for _ in range(300):
        action = env.expert_action("greedy")
        result = env.step(action)
        assert all(data_equivalence(other.step(action), result, exact=True) for other in copies)
    assert copy.deepcopy(env).replay() == copies[1].replay() == env.replay()
