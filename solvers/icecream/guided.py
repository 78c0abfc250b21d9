"""A* for Eat Ice Cream. A state is `100 * mouth + cone`."""

import functools

from puzzlecore.games.grid import KEYS
from puzzlecore.games.icecream import CELLS, CONE_KEY, NEIGHBOUR, SIDE, IceCream
from solvers.astar import Node, Search, Stacks, astar


def fewest_moves(facing: str, rows: int, cols: int) -> int:
    """Moves to close a gap of so many rows and columns, were the cone blocked whenever we liked.

    A blocked cone lets the mouth close the gap by one. A free cone facing up keeps the gap;
    facing down, it closes it by two; facing sideways, by one row and one column.
    """
    if facing == "up":
        return rows + cols
    if facing == "down":
        return (rows + 1) // 2 + (cols + 1) // 2
    return max(rows, cols)


@functools.cache
def _estimates(facing: str) -> bytes:
    """`fewest_moves` for every state, put together from slices to keep start-up short."""
    gaps = range(1 - SIDE, SIDE)
    by_gap = [bytes(fewest_moves(facing, abs(r), abs(c)) for c in gaps) for r in gaps]
    windows = [slice(SIDE - 1 - at, 2 * SIDE - 1 - at) for at in range(SIDE)]
    return b"".join(line[cols] for rows in windows for cols in windows for line in by_gap[rows])


@functools.cache
def _steps(facing: str) -> list[tuple[str, list[int | None], list[int | None]]]:
    return [(key, NEIGHBOUR[key], NEIGHBOUR[CONE_KEY[facing][key]]) for key in KEYS]


def search(puzzle: IceCream, max_work: int = CELLS * CELLS) -> Search:
    walls, steps, estimates = puzzle.walls, _steps(puzzle.facing), _estimates(puzzle.facing)

    def expand(node: Node, closed: set[int], stacks: Stacks) -> None:
        mouth, cone, on_course = node[0] // CELLS, node[0] % CELLS, node[1] - 1
        for key, mouth_steps, cone_steps in steps:
            to_mouth, to_cone = mouth_steps[mouth], cone_steps[cone]
            if to_mouth is not None and to_cone is not None and to_mouth not in walls:
                state = to_mouth * CELLS + (cone if to_cone in walls else to_cone)
                if state not in closed:
                    estimate = estimates[state]
                    stacks[estimate - on_course].append((state, estimate, key, node))

    start = puzzle.start.mouth * CELLS + puzzle.start.cone
    return astar(start, estimates[start], expand, lambda work: True, check_every=max_work)
