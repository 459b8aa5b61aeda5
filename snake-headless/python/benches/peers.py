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

import snake_headless

GAMES = 1024
ACTIONS = 4
TIMED_PAIRS = 5
STEPS_FOR_MEMORY = 100_000_000

# A run takes some steps, and returns their number.
Run = Callable[[], int]


def random_actions(*shape: int) -> np.typing.NDArray[np.int64]:
    return np.random.default_rng(0).integers(0, ACTIONS, shape)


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


def our_arenas(rounds: int) -> Run:
    envs = snake_headless.vector_arena(GAMES, rules="battlesnake", observation="window")
    envs.reset(seed=0)
    actions = random_actions(rounds, GAMES, envs.num_seats)

    def run() -> int:
        for row in actions:
            envs.step(row)
        return rounds * GAMES

    return run


def jumanji_vector(rounds: int) -> Run:
    env = VmapAutoResetWrapper(jumanji.make("Snake-v1"))
    state, _ = env.reset(jax.random.split(jax.random.PRNGKey(0), GAMES))
    step = jax.jit(env.step)
    actions = list(jax.numpy.asarray(random_actions(rounds, GAMES)))

    def run() -> int:
        nonlocal state
        for row in actions:
            state, timestep = step(state, row)
        jax.block_until_ready(timestep)
        return rounds * GAMES

    return run


def single(name: str, steps: int) -> Run:
    env = gymnasium.make(name)
    actions = random_actions(steps).tolist()
    env.reset(seed=0)

    def run() -> int:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return steps

    return run


def steps_per_cpu_second(run: Run) -> float:
    start = time.process_time()
    steps = run()
    return steps / (time.process_time() - start)


def compare(label: str, theirs: Run, ours: Run) -> None:
    """Times the two runs in turn, and prints the median rates and the median of their ratios."""
    # The first runs compile and warm up, and do not count.
    theirs()
    ours()
    their_rates = []
    our_rates = []
    for _ in range(TIMED_PAIRS):
        their_rates.append(steps_per_cpu_second(theirs))
        our_rates.append(steps_per_cpu_second(ours))
    their_rate = statistics.median(their_rates)
    our_rate = statistics.median(our_rates)
    ratio = np.median(np.divide(our_rates, their_rates))
    print(f"{label}: {their_rate:,.0f} steps a CPU second, ours {our_rate:,.0f}, ratio {ratio:.1f}")


def watch_memory(run: Run) -> None:
    """Prints how much the peak memory grows after the first run."""
    steps = 0
    peaks = []
    while steps < STEPS_FOR_MEMORY:
        steps += run()
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
    print(f"peak memory grew by {peaks[-1] - peaks[0]} kB over {steps:,} steps")


if __name__ == "__main__":
    watch_memory(our_vector("window", rounds=1000))
    watch_memory(our_arenas(rounds=1000))
    compare("Jumanji", jumanji_vector(rounds=200), our_vector("planes", rounds=2000))
    compare(
        "gymnasium-snake-game",
        single("gymnasium_snake_game:Snake-v1", steps=100_000),
        single("snake_headless:Snake-v0", steps=300_000),
    )
