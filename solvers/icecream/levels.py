"""Breadth-first search for Eat Ice Cream, a whole level at a time.

State `100 * mouth + cone` is one bit of a Python integer. A key adds the same amount to every
state in which the cone moves, and another amount to every state in which it is blocked, so eight
masks and shifts advance all 10,000 states together.
"""

import functools
import itertools
from collections.abc import Iterator, Sequence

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
        """(key, states, what the key adds to them). Where the mouth lands is checked apart."""
        for key, on_board, mouth_stride, cone_stride in _keys(facing):
            blocked = on_board & shifted(cone_on_wall, -cone_stride)
            self.edges.append((key, on_board ^ blocked, mouth_stride + cone_stride))
            self.edges.append((key, blocked, mouth_stride))

    def levels_from(self, start: int) -> Iterator[int]:
        """The states first reached in 0, 1, 2... moves."""
        rising = [(states, add) for _, states, add in self.edges if add > 0]
        falling = [(states, -add) for _, states, add in self.edges if add < 0]
        level = 1 << start
        unseen = self.mouth_clear ^ (self.mouth_clear & level)
        while level:
            yield level
            after = 0
            for states, add in rising:
                after |= (level & states) << add
            for states, subtract in falling:
                after |= (level & states) >> subtract
            level = after & unseen
            unseen ^= level

    def _before(self, states: int) -> int:
        """The states from which one key leads into these, whose mouths must be clear."""
        before = 0
        for _, sources, add in self.edges:
            before |= shifted(states, -add) & sources
        return before

    def reach(self, start: int) -> tuple[int, int]:
        """The states that play can come to, and those of them from which it can be won."""
        reached = level = 1 << start
        while level := level & ~_WON:
            after = 0
            for _, states, add in self.edges:
                after |= shifted(level & states, add)
            level = after & self.mouth_clear & ~reached
            reached |= level
        winnable = level = reached & _WON
        while level := self._before(level & self.mouth_clear) & reached & ~winnable:
            winnable |= level
        return reached, winnable

    def count_wins(self, start: int, most: int) -> tuple[int, int] | None:
        """Best and how many wins have that length, unless Best is above `most`."""
        levels = []
        for level in itertools.islice(self.levels_from(start), most + 1):
            if level & _WON:
                break
            levels.append(level)
        else:
            return None
        ways = dict.fromkeys(members(level & _WON), 1)
        for level in reversed(levels):
            later, ways = ways, {}
            for state, count in later.items():
                for _, states, add in self.edges:
                    if add <= state and level & (before := 1 << (state - add)) and states & before:
                        ways[state - add] = ways.get(state - add, 0) + count
        return len(levels), ways[start]

    def levels_with_one_win(self) -> Iterator[int]:
        """For each Best from 0, the states that have just one shortest win, while there are any."""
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
        rising = [(states, add) for _, states, add in self.edges if add > 0]
        falling = [(states, -add) for _, states, add in self.edges if add < 0]
        unseen = self.mouth_clear ^ (self.mouth_clear & self._cone_on_wall)
        level = _WON & unseen
        while level:
            yield level
            unseen ^= level
            before = 0
            for states, add in rising:
                before |= (level >> add) & states
            for states, subtract in falling:
                before |= (level << subtract) & states
            level = before & unseen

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
    levels: list[int] = []
    expanded = won = 0
    for level in layout.levels_from(state_of(position)):
        if won := level & _WON:
            break
        levels.append(level)
        expanded |= level
    count_positions(expanded.bit_count())
    return layout.path_to(lowest(won), levels) if won else None
