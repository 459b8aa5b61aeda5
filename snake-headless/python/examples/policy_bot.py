"""Plays the network of `self_play.py` in the simulator.

snake-headless arena --bot greedy --bot-cmd "python policy_bot.py policy.pt"
"""

import sys
from pathlib import Path

from policy import OPTIONS, load_policy

import snake_headless

if __name__ == "__main__":
    snake_headless.run_bot(load_policy(Path(sys.argv[1])), with_mask=True, **OPTIONS)
