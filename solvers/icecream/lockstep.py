"""`guided.search` for thousands of puzzles at once, each taking one step in every round of numpy.

It expands the same states in the same order, so it finds the same wins. Arrays have a column for
each puzzle that is still being searched, and where they have rows, one for each key.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from puzzlecore.games.grid import KEYS
from puzzlecore.games.icecream import CELLS, CONE_KEY, FACINGS, GAMEID_DIGITS, NEIGHBOUR, SIDE
from solvers.icecream.guided import estimates_for
from solvers.stats import count_positions

Numbers = NDArray[np.intp]

OFF_BOARD = CELLS
"""One more cell, which counts as a black square."""
STATES = (CELLS + 1) * CELLS
NO_NODE = 0
REFUSED = 3
"""Beside the three stacks of `astar`, one for the children that it would not push."""


def _next_cells(key: str) -> list[int]:
    return [OFF_BOARD if cell is None else cell for cell in NEIGHBOUR[key]]


_MOUTH_TO = np.array([_next_cells(key) for key in KEYS])
_CONE_TO = np.hstack([[_next_cells(CONE_KEY[facing][key]) for key in KEYS] for facing in FACINGS])
_ESTIMATES = np.array([estimates_for(facing) + [0] * CELLS for facing in FACINGS], np.int8).ravel()
_LETTERS = np.array([[ord(key)] for key in KEYS], np.uint8)


class _Nodes:
    """The nodes of every search, by number. A stack is a chain of them, through `below`."""

    def __init__(self, starts: Numbers, steps: int) -> None:
        most = 1 + len(starts) * (1 + len(KEYS) * steps)
        # Few searches take every step, and memory that is never written costs nothing.
        self.state, self.letter = np.empty(most, np.int16), np.empty(most, np.uint8)
        self.parent, self.below = np.empty(most, np.int32), np.empty(most, np.int32)
        self._count = 1 + len(starts)
        for field in (self.state, self.letter, self.parent, self.below):
            field[: self._count] = 0
        self.state[1 : self._count] = starts

    def push(self, parents: Numbers, children: Numbers, stacks: Numbers, tops: Numbers) -> None:
        """Put each child on the stack named for it, key by key. `tops` has a row for each stack."""
        width = len(parents)
        columns, every_top = np.arange(width), tops.reshape(-1)
        for letter, states, places in zip(
            _LETTERS, children, stacks * width + columns, strict=True
        ):
            new = slice(self._count, self._count + width)
            self.state[new], self.letter[new], self.parent[new] = states, letter, parents
            self.below[new] = every_top[places]
            every_top[places] = columns + self._count
            self._count += width

    def keys_to(self, nodes: Numbers) -> list[str]:
        letters = [self.letter[nodes]]
        while letters[-1].any():
            nodes = self.parent.take(nodes).astype(np.intp)
            letters.append(self.letter[nodes])
        # As text, each row ends at the zeros that follow its start.
        backwards = np.stack(letters, axis=1).astype(np.uint32).view(f"U{len(letters)}")
        return [keys[::-1] for keys in backwards.ravel().tolist()]


class _Closed:
    """A bit for each state of each puzzle."""

    def __init__(self, puzzles: int) -> None:
        self._bytes = np.zeros(puzzles * STATES // 8 + 1, np.uint8)

    def lacks(self, puzzles: Numbers, states: Numbers) -> NDArray[np.bool_]:
        bits = puzzles * STATES + states
        lacking: NDArray[np.bool_] = (self._bytes.take(bits >> 3) >> _in_byte(bits)) & 1 == 0
        return lacking

    def add(self, puzzles: Numbers, states: Numbers) -> None:
        """One state of each puzzle. No two share a byte, since none has its mouth off the board."""
        bits = puzzles * STATES + states
        self._bytes[bits >> 3] |= 1 << _in_byte(bits)


def _in_byte(bits: Numbers) -> NDArray[np.uint8]:
    return bits.astype(np.uint8) & np.uint8(7)


def search_all(gameids: Sequence[str], max_work: int) -> tuple[list[str | None], list[int]]:
    """Each puzzle's shortest win or None, and the indexes of those on which the search gave up."""
    count = len(gameids)
    digits = np.frombuffer("".join(gameids).encode(), np.uint8).reshape(count, GAMEID_DIGITS)
    digits = digits - ord("0")
    facings = np.minimum(digits[:, 0], len(FACINGS) - 1).astype(np.intp)
    cells = (digits[:, 1::2] * SIDE + digits[:, 2::2]).astype(np.intp)
    is_wall = np.zeros((count, CELLS + 1), np.bool_)
    np.put_along_axis(is_wall, cells[:, 2:], True, axis=1)
    is_wall[:, OFF_BOARD] = True

    nodes, closed = _Nodes(cells[:, 1] * CELLS + cells[:, 0], max_work), _Closed(count)
    puzzles, wins = np.arange(count), np.zeros(count, np.intp)
    tops = np.zeros((REFUSED + 1, count), np.intp)
    tops[0] = puzzles + 1
    for _ in range(max_work):
        node = _pop(nodes, tops)
        state = nodes.state.take(node).astype(np.intp)
        # With no node left the state is 0, which ends the search as a win does.
        if (ended := state % (CELLS + 1) == 0).any():
            wins[puzzles[ended]] = node[ended]
            going = np.flatnonzero(~ended)
            puzzles, node, state = puzzles[going], node[going], state[going]
            tops = tops.take(going, axis=1)
            if not len(puzzles):
                break
        is_new = closed.lacks(puzzles, state)
        closed.add(puzzles, state)
        count_positions(int(np.count_nonzero(is_new)))

        facing, first_cell = facings[puzzles], puzzles * (CELLS + 1)
        mouth = state // CELLS
        cone = state - mouth * CELLS
        to_mouth = _MOUTH_TO.take(mouth, axis=1)
        to_cone = _CONE_TO.take(facing * CELLS + cone, axis=1)
        allowed = is_new & (to_cone != OFF_BOARD) & ~is_wall.take(first_cell + to_mouth)
        children = to_mouth * CELLS + np.where(is_wall.take(first_cell + to_cone), cone, to_cone)
        allowed &= closed.lacks(puzzles, children)
        first_state = facing * STATES
        rise = _ESTIMATES.take(first_state + children) + 1 - _ESTIMATES.take(first_state + state)
        nodes.push(node, children, np.where(allowed, rise, REFUSED).astype(np.intp), tops)

    found: list[str | None] = [*nodes.keys_to(wins)]
    for index in np.flatnonzero(wins == NO_NODE).tolist():
        found[index] = None
    return found, puzzles.tolist()


def _pop(nodes: _Nodes, tops: Numbers) -> Numbers:
    """Take the newest node of each puzzle's first stack that has one."""
    for _ in range(2):
        if len(empty := np.flatnonzero(tops[0] == NO_NODE)):
            tops[0, empty], tops[1, empty], tops[2, empty] = tops[1, empty], tops[2, empty], NO_NODE
    popped: Numbers = tops[0].copy()
    tops[0] = nodes.below.take(popped)
    return popped
