"""A* for games in which every move costs one."""

from collections.abc import Callable
from typing import NamedTuple

Node = tuple[int, int, str, "Node | None"]
"""A state, the estimate of the moves left from it, the key that led to it, and the node before.

An estimate must change by at most one a move, and be zero exactly at a win. Then a move raises
the total (moves made plus estimate) by 0, 1 or 2, so three stacks do the work of a heap.
"""

Stacks = tuple[list[Node], list[Node], list[Node]]

Expand = Callable[[Node, set[int], Stacks], None]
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
    closed: set[int] = set()
    stacks: Stacks = ([(start, estimate, "", None)], [], [])
    total, until_check = estimate, check_every
    while any(stacks):
        stack = stacks[0]
        while stack:
            node = stack.pop()  # Newest first: among equals, this dives towards a win.
            if node[0] in closed:
                continue
            if not node[1]:
                return Search(_keys_to(node), total, len(closed))
            closed.add(node[0])
            expand(node, closed, stacks)
            until_check -= 1
            if not until_check:
                if give_up(len(closed)):
                    return Search(None, total, len(closed))
                until_check = check_every
        stacks, total = (stacks[1], stacks[2], stack), total + 1
    return Search(None, None, len(closed))


def _keys_to(node: Node | None) -> str:
    keys = ""
    while node:
        _, _, key, node = node
        keys += key
    return keys[::-1]
