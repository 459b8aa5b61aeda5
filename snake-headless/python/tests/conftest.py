"""The fixtures that all tests share."""

import os
import subprocess

import pytest

TWISTS = ["zen", "bricks", "portals", "poison", "chase", "sprint"]
PRESETS = ["classic", "feast", "trek", "orchard", "rush", "arcade", "jumanji", *TWISTS]
OBSERVATIONS = ["grid", "planes", "window", "features"]


@pytest.fixture(params=PRESETS)
def preset(request):
    return request.param


@pytest.fixture(params=OBSERVATIONS)
def observation(request):
    return request.param


@pytest.fixture
def simulator():
    """Runs the program that `SNAKE_HEADLESS` names, or that is on the path."""
    program = os.environ.get("SNAKE_HEADLESS", "snake-headless")

    def run(*words):
        return subprocess.check_output([program, *map(str, words)], text=True)

    return run
