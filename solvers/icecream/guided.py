"""A* for Eat Ice Cream. A state is `100 * mouth + cone`."""

import functools

from puzzlecore.games.grid import KEYS
from puzzlecore.games.icecream import CELLS, CONE_KEY, NEIGHBOUR, SIDE, IceCream, Position
from solvers.astar import Closed, Node, Search, Stacks, astar


def fewest_moves(facing: str, rows: int, cols: int) -> int:
    """The moves to close a gap of so many rows and columns, were the cone blocked when we liked.

    A blocked cone lets the mouth close the gap by one. A free cone facing up keeps the gap;
    facing down, it closes it by two; facing sideways, by one row and one column.
    """
    if facing == "up":
        return rows + cols
    if facing == "down":
        return (rows + 1) // 2 + (cols + 1) // 2
    return max(rows, cols)


@functools.cache
def estimates_for(facing: str) -> list[int]:
    """`fewest_moves` for every state, put together from slices to keep start-up short."""
    gaps = range(1 - SIDE, SIDE)
    by_gap = [bytes(fewest_moves(facing, abs(r), abs(c)) for c in gaps) for r in gaps]
    windows = [slice(SIDE - 1 - at, 2 * SIDE - 1 - at) for at in range(SIDE)]
    return list(
        b"".join(line[cols] for rows in windows for cols in windows for line in by_gap[rows])
    )


@functools.cache
def _steps(facing: str) -> list[list[tuple[str, int, int, list[int | None]]]]:
    """The keys that keep the mouth on the board, for each of its cells.

    Each is (key, the mouth's next cell, the first state of that cell, the cone's next cells).
    """
    return [
        [
            (key, to_mouth, to_mouth * CELLS, NEIGHBOUR[CONE_KEY[facing][key]])
            for key in KEYS
            if (to_mouth := NEIGHBOUR[key][mouth]) is not None
        ]
        for mouth in range(CELLS)
    ]


def search(
    puzzle: IceCream, position: Position, max_work: int = len(KEYS) * CELLS * CELLS
) -> Search:
    steps, estimates = _steps(puzzle.facing), estimates_for(puzzle.facing)
    # The interpreter indexes a list much faster than it indexes bytes or searches a set.
    is_wall = [False] * CELLS
    for wall in puzzle.walls:
        is_wall[wall] = True

    def expand(node: Node, closed: Closed, stacks: Stacks) -> None:
        cone, on_course = node[0] % CELLS, node[1] - 1
        for key, to_mouth, first_state, cone_steps in steps[node[0] // CELLS]:
            to_cone = cone_steps[cone]
            if to_cone is not None and not is_wall[to_mouth]:
                state = first_state + (cone if is_wall[to_cone] else to_cone)
                if state not in closed:
                    estimate = estimates[state]
                    stacks[estimate - on_course].append((state, estimate, key, node))

    start = position[0] * CELLS + position[1]
    return astar(start, estimates[start], expand, lambda work: True, max_work)
