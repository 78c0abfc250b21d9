"""A* for games in which every move costs one."""

from collections.abc import Callable
from typing import NamedTuple

from solvers.stats import count_positions

MAX_BYTES = 600_000_000
"""The memory for the states that one search holds, however long the time limit."""
BYTES_PER_STATE = 220
"""A node, a state of up to 90 bits, and its place in a set that is being enlarged."""

Node = tuple[int, int, str, "Node | None"]
"""A state, the estimate of the moves left from it, the key that led to it, and the node before.

An estimate must change by at most one a move, and be zero exactly at a win. Then a move raises
the total (moves made plus estimate) by 0, 1 or 2, so three stacks do the work of a heap.
"""

Closed = set[int]
Stacks = tuple[list[Node], list[Node], list[Node]]

Expand = Callable[[Node, Closed, Stacks], None]
"""Push each child of a node that is not closed on `stacks[its estimate + 1 - the node's]`.

Games push their children themselves because handing them back costs a third of the search.
"""


class Search(NamedTuple):
    moves: str | None
    """A shortest win, if one was found."""
    at_least: int | None
    """No win is shorter than this. None if the search proved that there is no win."""
    work: int
    """How many states were expanded."""


def astar(
    start: int, estimate: int, expand: Expand, give_up: Callable[[int], bool], check_every: int
) -> Search:
    """Search from `start`. Every so often, check the memory and ask `give_up(states expanded)`."""
    closed: Closed = set()
    stacks: Stacks = ([(start, estimate, "", None)], [], [])
    stack, total = stacks[0], estimate
    while True:
        for _ in range(check_every):
            while not stack:
                if not (stacks[1] or stacks[2]):
                    return _ended(None, None, closed)
                stacks = stacks[1], stacks[2], stack
                stack, total = stacks[0], total + 1
            node = stack.pop()  # Newest first: among equals, this dives towards a win.
            state = node[0]
            if state in closed:
                continue
            if not node[1]:
                return _ended(_keys_to(node), total, closed)
            closed.add(state)
            expand(node, closed, stacks)
        held = len(closed) + sum(map(len, stacks))
        if held * BYTES_PER_STATE > MAX_BYTES or give_up(len(closed)):
            return _ended(None, total, closed)


def _ended(moves: str | None, at_least: int | None, closed: Closed) -> Search:
    count_positions(len(closed))
    return Search(moves, at_least, len(closed))


def _keys_to(node: Node | None) -> str:
    keys = ""
    while node:
        _, _, key, node = node
        keys += key
    return keys[::-1]
