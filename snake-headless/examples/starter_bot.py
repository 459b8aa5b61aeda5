"""A bot to start from: it takes the safe move that ends nearest to a food.

    snake-headless run --bot-cmd "python3 starter_bot.py"
    snake-headless arena --bot-cmd "python3 starter_bot.py" --bot greedy

It does not look ahead, so it soon walls itself in. Improve `choose`.
"""

import json
import sys
from typing import Any

Cell = tuple[int, int]
Message = dict[str, Any]

OFFSETS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def choose(start: Message, state: Message) -> str:
    """`start` has the size, the walls and the rules; `state` the body, foods and safe moves."""
    head_x, head_y = state["body"][0]

    def target(move: str) -> Cell:
        dx, dy = OFFSETS[move]
        # A safe move only leaves the board where it wraps.
        return (head_x + dx) % start["width"], (head_y + dy) % start["height"]

    def distance_to_food(move: str) -> int:
        x, y = target(move)
        return min((abs(x - fx) + abs(y - fy) for fx, fy, _ in state["foods"]), default=0)

    safe: list[str] = state["safe"]
    return min(safe, key=distance_to_food, default="up")


def main() -> None:
    start: Message = {}
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            start = message
        elif message["type"] == "move":
            # Only moves go to stdout, flushed. Debug with print(..., file=sys.stderr).
            print(choose(start, message), flush=True)


if __name__ == "__main__":
    main()
