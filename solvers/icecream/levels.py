"""Breadth-first search for Eat Ice Cream, a whole level at a time.

State `100 * mouth + cone` is one bit of a Python integer. A key adds the same amount to every
state in which the cone moves, and another amount to every state in which it is blocked, so eight
masks and shifts advance all 10,000 states together.
"""

import functools
import itertools
import operator
from collections.abc import Callable, Iterator, Sequence

from puzzlecore.compiling.bits import bitset, lowest, members, shifted
from puzzlecore.games.grid import KEYS, STEPS
from puzzlecore.games.icecream import CELLS, CONE_KEY, NEIGHBOUR, SIDE, IceCream, Position
from solvers.stats import count_positions

_EVERY_STATE = (1 << (CELLS * CELLS)) - 1
_CONE_AT_0 = bitset(range(0, CELLS * CELLS, CELLS))
_CONE_AT = [_CONE_AT_0 << cell for cell in range(CELLS)]
_MOUTH_AT = [((1 << CELLS) - 1) << (cell * CELLS) for cell in range(CELLS)]
_WON = bitset(range(0, CELLS * CELLS, CELLS + 1))
_STRIDE = {key: down * SIDE + right for key, (down, right) in STEPS.items()}


def state_of(position: Position) -> int:
    return position[0] * CELLS + position[1]


def position_of(state: int) -> Position:
    return divmod(state, CELLS)


@functools.cache
def _keys(facing: str) -> list[tuple[str, int, int, int]]:
    """Each key, the states in which it leaves both on the board, and the strides of both."""
    table = []
    for key in KEYS:
        cone_key = CONE_KEY[facing][key]
        mouths = bitset(c * CELLS for c in range(CELLS) if NEIGHBOUR[key][c] is not None)
        cones = bitset(c for c in range(CELLS) if NEIGHBOUR[cone_key][c] is not None)
        table.append((key, mouths * cones, _STRIDE[key] * CELLS, _STRIDE[cone_key]))
    return table


def _levels(level: int, allowed: int, advance: Callable[[int], int]) -> Iterator[int]:
    """A level, and then the allowed states that each `advance` is the first to reach."""
    unseen = allowed ^ (allowed & level)
    while level:
        yield level
        level = advance(level) & unseen
        unseen ^= level


class Layout:
    """The moves that one facing and one set of black squares allow."""

    def __init__(self, facing: str, walls: frozenset[int]) -> None:
        mouth_on_wall = cone_on_wall = 0
        for wall in walls:
            mouth_on_wall |= _MOUTH_AT[wall]
            cone_on_wall |= _CONE_AT[wall]
        self.mouth_clear = _EVERY_STATE ^ mouth_on_wall
        self._cone_on_wall = cone_on_wall
        self.edges: list[tuple[str, int, int]] = []
        """Each key, some states, and what it adds to them. The mouth's landing is checked apart."""
        for key, on_board, mouth_stride, cone_stride in _keys(facing):
            blocked = on_board & shifted(cone_on_wall, -cone_stride)
            self.edges.append((key, on_board ^ blocked, mouth_stride + cone_stride))
            self.edges.append((key, blocked, mouth_stride))
        self._rising = [(states, add) for _, states, add in self.edges if add > 0]
        self._falling = [(states, -add) for _, states, add in self.edges if add < 0]

    def _after(self, level: int) -> int:
        """The states to which one key leads from these, wherever the mouth lands."""
        after = 0
        for states, add in self._rising:
            after |= (level & states) << add
        for states, subtract in self._falling:
            after |= (level & states) >> subtract
        return after

    def _before(self, level: int) -> int:
        """The states from which one key leads into these, whose mouths must be clear."""
        before = 0
        for states, add in self._rising:
            before |= (level >> add) & states
        for states, subtract in self._falling:
            before |= (level << subtract) & states
        return before

    def search(self, start: int, most: int = CELLS * CELLS) -> tuple[list[int], int]:
        """The levels before the first win, and the wins that end them: none if over `most` away."""
        levels: list[int] = []
        for level in itertools.islice(_levels(1 << start, self.mouth_clear, self._after), most + 1):
            if won := level & _WON:
                return levels, won
            levels.append(level)
        return levels, 0

    def reach(self, start: int) -> tuple[int, int]:
        """The states that play can come to, and those of them from which it can be won."""
        clear = self.mouth_clear
        reached = sum(_levels(1 << start, clear, lambda level: self._after(level & ~_WON)))
        winnable = sum(_levels(reached & _WON, reached, lambda level: self._before(level & clear)))
        return reached, winnable

    def count_wins(self, start: int, most: int) -> tuple[int, int] | None:
        """Best and how many wins have that length, unless Best is above `most`."""
        levels, won = self.search(start, most)
        if not won:
            return None
        ways = dict.fromkeys(members(won), 1)
        for level in reversed(levels):
            later, ways = ways, {}
            for state, count in later.items():
                for _, states, add in self.edges:
                    if add <= state and level & (before := 1 << (state - add)) and states & before:
                        ways[state - add] = ways.get(state - add, 0) + count
        return len(levels), ways[start]

    def levels_with_one_win(self) -> Iterator[int]:
        """The states that have just one shortest win, for each Best from 0 while there are any."""
        unseen = self.mouth_clear ^ (self.mouth_clear & self._cone_on_wall)
        level = single = _WON & unseen
        while single:
            yield single
            unseen ^= level
            several, once, again = level ^ single, 0, 0
            for _, states, add in self.edges:
                before = (level >> add if add > 0 else level << -add) & states
                again |= once & before | (several >> add if add > 0 else several << -add) & states
                once |= before
            level = once & unseen
            single = level ^ (level & again)

    def levels_by_best(self) -> Iterator[int]:
        """The states whose Best is 0, 1, 2..., of those with neither piece on a black square."""
        both_clear = self.mouth_clear ^ (self.mouth_clear & self._cone_on_wall)
        return _levels(_WON & both_clear, both_clear, self._before)

    def win_from(self, state: int, levels_by_best: Sequence[int]) -> str:
        """A shortest win from a state whose Best is `len(levels_by_best)`."""
        keys = ""
        for level in reversed(levels_by_best):
            here = 1 << state
            for key, states, add in self.edges:
                if states & here and (level >> (state + add)) & 1:
                    keys += key
                    state += add
                    break
        return keys

    def path_to(self, state: int, levels_from_start: Sequence[int]) -> str:
        """A shortest way to a state that is `len(levels_from_start)` moves from the start."""
        keys = ""
        for level in reversed(levels_from_start):
            for key, states, add in self.edges:
                if add <= state and (level & (before := 1 << (state - add))) and states & before:
                    keys += key
                    state -= add
                    break
        return keys[::-1]


def shortest_win(puzzle: IceCream, position: Position) -> str | None:
    layout = Layout(puzzle.facing, puzzle.walls)
    levels, won = layout.search(state_of(position))
    count_positions(functools.reduce(operator.or_, levels, 0).bit_count())
    return layout.path_to(lowest(won), levels) if won else None
