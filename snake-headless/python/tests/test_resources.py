"""Tests what a large batch does when memory runs out, or when the user presses Ctrl-C."""

import signal
import subprocess
import sys

import numpy as np
import pytest

from snake_headless import SnakeEnv, SnakeVectorEnv

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="it limits memory as Linux does")

# `allow` limits how much more memory the process may take, and `attempt` prints how a call ends.
PRELUDE = """
import copy, resource
from snake_headless import SnakeEnv, SnakeVectorEnv

def allow(megabytes):
    pages = int(open("/proc/self/statm").read().split()[0])
    limit = pages * resource.getpagesize() + (megabytes << 20)
    resource.setrlimit(resource.RLIMIT_AS, (limit, resource.RLIM_INFINITY))

def attempt(work):
    try:
        work()
        print("done")
    except MemoryError:
        print("MemoryError")
"""


def outcomes(code):
    """Runs the code in another interpreter, which must not abort."""
    return subprocess.check_output([sys.executable, "-c", PRELUDE + code], text=True).split()


@needs_linux
def test_the_experts_of_a_batch_share_their_memory():
    # The limit leaves room for the margin of the memory check, and about 30 kB for each game.
    code = """
envs = SnakeVectorEnv(1000)
allow(60)
attempt(envs.expert_actions)
"""
    assert outcomes(code) == ["done"]


@needs_linux
@pytest.mark.parametrize("threads", [1, 2])
def test_the_expert_raises_memory_error_and_can_be_asked_again(threads):
    code = f"""
envs = SnakeVectorEnv(800, "poison", size=(64, 64), threads={threads})
allow(10)
attempt(envs.expert_actions)
allow(2000)
attempt(envs.expert_actions)
"""
    assert outcomes(code) == ["MemoryError", "done"]


@needs_linux
def test_whatever_else_takes_much_memory_raises_memory_error():
    code = """
envs = SnakeVectorEnv(100, size=(512, 512))
env = SnakeEnv(size=(1024, 1024))
allow(10)
attempt(lambda: SnakeVectorEnv(20_000))
attempt(lambda: copy.deepcopy(envs._batch))
attempt(lambda: envs.games)
attempt(env.expert_action)
"""
    assert outcomes(code) == ["MemoryError"] * 4


@needs_linux
def test_ctrl_c_gets_through_to_the_expert_and_changes_nothing():
    envs = SnakeVectorEnv(300, "poison", size=(128, 128), threads=2)
    envs.reset(seed=0)
    no_action = -1
    actions = np.full(envs.num_envs, no_action)

    def interrupt_once_begun(_signal, _frame):
        if actions[0] != no_action:
            signal.setitimer(signal.ITIMER_REAL, 0)
            raise KeyboardInterrupt

    earlier_handler = signal.signal(signal.SIGALRM, interrupt_once_begun)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.001, 0.001)
            envs._batch.expert_actions(actions)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, earlier_handler)
    assert actions[-1] == no_action

    actions = envs.expert_actions()
    env = SnakeEnv("poison", size=(128, 128))
    for seed in range(0, envs.num_envs, 50):
        env.reset(seed=seed)
        assert actions[seed] == env.expert_action()
