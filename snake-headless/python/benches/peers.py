"""Times the environments beside their peers, and watches the memory of a long run.

pip install jumanji dm-tree gymnasium-snake-game
taskset -c 0 python benches/peers.py
"""

import resource
import statistics
import time
from collections.abc import Callable

import gymnasium
import jax
import jumanji
import numpy as np
from jumanji.wrappers import VmapAutoResetWrapper

GAMES = 1024
Run = Callable[[], int]


def random_actions(*shape: int) -> np.typing.NDArray[np.int64]:
    return np.random.default_rng(0).integers(0, 4, shape)


def our_vector(observation: str, rounds: int) -> Run:
    envs = gymnasium.make_vec(
        "snake_headless:Snake-v0", GAMES, rules="jumanji", observation=observation
    )
    envs.reset(seed=0)
    actions = random_actions(rounds, GAMES)

    def run() -> int:
        for row in actions:
            envs.step(row)
        return actions.size

    return run


def jumanji_vector(rounds: int) -> Run:
    env = VmapAutoResetWrapper(jumanji.make("Snake-v1"))
    state, _ = env.reset(jax.random.split(jax.random.PRNGKey(0), GAMES))
    step, actions = jax.jit(env.step), list(jax.numpy.asarray(random_actions(rounds, GAMES)))

    def run() -> int:
        nonlocal state
        for row in actions:
            state, timestep = step(state, row)
        jax.block_until_ready(timestep)
        return rounds * GAMES

    return run


def single(name: str, steps: int) -> Run:
    env, actions = gymnasium.make(name), random_actions(steps).tolist()
    env.reset(seed=0)

    def run() -> int:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return steps

    return run


def rate(run: Run) -> float:
    start = time.process_time()
    return run() / (time.process_time() - start)


def compare(label: str, theirs: Run, ours: Run) -> None:
    """The first pair compiles and warms up, and the next five count."""
    pairs = [(rate(theirs), rate(ours)) for _ in range(6)][1:]
    peer, own = (statistics.median(side) for side in zip(*pairs, strict=True))
    ratio = statistics.median(own / peer for peer, own in pairs)
    print(f"{label}: {peer:,.0f} steps a CPU second, ours {own:,.0f}, ratio {ratio:.1f}")


def watch_memory() -> None:
    run, steps, peaks = our_vector("window", 1000), 0, []
    while steps < 100_000_000:
        steps += run()
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
    print(f"peak memory grew by {peaks[-1] - peaks[0]} kB over {steps:,} steps")


if __name__ == "__main__":
    watch_memory()
    compare("Jumanji", jumanji_vector(200), our_vector("planes", 2000))
    compare(
        "gymnasium-snake-game",
        single("gymnasium_snake_game:Snake-v1", 100_000),
        single("snake_headless:Snake-v0", 300_000),
    )
