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


def portal_exits(start: Message) -> dict[Cell, Cell]:
    """Maps each portal to the other one of its pair. Only some rules have portals."""
    exits = {}
    for first, second in start.get("portals", []):
        exits[tuple(first)] = tuple(second)
        exits[tuple(second)] = tuple(first)
    return exits


def cell_after(start: Message, cell: Cell, move: str) -> Cell:
    """Returns the cell in which a safe move from `cell` ends."""
    x, y = cell
    dx, dy = OFFSETS[move]
    # A safe move leaves the board only through an edge that wraps.
    neighbour = ((x + dx) % start["width"], (y + dy) % start["height"])
    exits = portal_exits(start)
    if neighbour in exits:
        # A move into a portal goes on from the other portal of its pair.
        return cell_after(start, exits[neighbour], move)
    return neighbour


def distance_to_food(state: Message, cell: Cell) -> int:
    """Counts the moves to the nearest food as if the board were empty."""
    x, y = cell
    distances = [abs(x - food_x) + abs(y - food_y) for food_x, food_y, _value in state["foods"]]
    return min(distances, default=0)


def choose(start: Message, state: Message) -> str:
    """Returns the next move.

    `start` has the size, the walls and the rules. `state` has the body, foods and safe moves.
    """
    head = state["body"][0]
    # Only some rules have poison.
    poisons = {tuple(cell) for cell in state.get("poisons", [])}

    def cost(move: str) -> tuple[bool, int]:
        """Ranks a move by whether it eats poison, and then by its distance to food."""
        cell = cell_after(start, head, move)
        return cell in poisons, distance_to_food(state, cell)

    safe_moves: list[str] = state["safe"]
    return min(safe_moves, key=cost, default="up")


def main() -> None:
    start: Message = {}
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            start = message
        elif message["type"] == "move":
            # Only moves may go to stdout, and each must be flushed. Print all else to sys.stderr.
            print(choose(start, message), flush=True)


if __name__ == "__main__":
    main()
