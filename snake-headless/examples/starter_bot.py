"""A bot to start from: it takes the safe move that ends nearest to a food, and not on poison.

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
    # Only some rules have portals or poison.
    twins = {tuple(a): b for pair in start.get("portals", []) for a, b in (pair, pair[::-1])}
    poisons = {tuple(cell) for cell in state.get("poisons", [])}

    def target(x: int, y: int, move: str) -> Cell:
        dx, dy = OFFSETS[move]
        # A safe move only leaves the board where it wraps.
        cell = (x + dx) % start["width"], (y + dy) % start["height"]
        # A move into a portal goes on from its twin.
        return target(twins[cell][0], twins[cell][1], move) if cell in twins else cell

    def cost(move: str) -> tuple[bool, int]:
        x, y = target(head_x, head_y, move)
        distance = min((abs(x - fx) + abs(y - fy) for fx, fy, _ in state["foods"]), default=0)
        return (x, y) in poisons, distance

    safe: list[str] = state["safe"]
    return min(safe, key=cost, default="up")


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
