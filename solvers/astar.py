"""A* for games in which every move costs one."""

from collections.abc import Callable
from typing import NamedTuple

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
    """Search from `start`, asking `give_up(states expanded)` at regular intervals."""
    closed: Closed = set()
    stacks: Stacks = ([(start, estimate, "", None)], [], [])
    stack, total = stacks[0], estimate
    while True:
        for _ in range(check_every):
            while not stack:
                if not (stacks[1] or stacks[2]):
                    return Search(None, None, len(closed))
                stacks = stacks[1], stacks[2], stack
                stack, total = stacks[0], total + 1
            node = stack.pop()  # Newest first: among equals, this dives towards a win.
            state = node[0]
            if state in closed:
                continue
            if not node[1]:
                return Search(_keys_to(node), total, len(closed))
            closed.add(state)
            expand(node, closed, stacks)
        if give_up(len(closed)):
            return Search(None, total, len(closed))


def _keys_to(node: Node | None) -> str:
    keys = ""
    while node:
        _, _, key, node = node
        keys += key
    return keys[::-1]
