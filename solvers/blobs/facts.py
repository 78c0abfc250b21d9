"""What can be said of a blob puzzle without searching."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlecore.games.blobs import USUAL_START, Blobs, Picture, Round
from puzzlecore.games.grid import Size

ROWS, COLS = 0, 1

MAX_BFS_CELLS, MAX_BFS_SIDE = 20, 6
"""A search holds under 32 bytes for each picture of the grid, so this keeps it to 32 MB."""
BFS_LIMIT = f"up to {MAX_BFS_CELLS} cells with no side above {MAX_BFS_SIDE}"
TABLE_CELLS = 16
"""A descent looks up a picture of this many cells. Larger tables cost more than they save."""
PROVABLE_CELLS = 36
"""CP-SAT seldom decides a model of the whole game on a grid with more cells than this."""


def fits_bfs(size: Size) -> bool:
    return size.area <= MAX_BFS_CELLS and max(size) <= MAX_BFS_SIDE


def lines_of(blobs: Picture, size: Size, axis: int) -> list[int]:
    """Each row, or each column, as bits."""
    lines = [0] * size[axis]
    for cell in blobs:
        lines[cell[axis]] |= 1 << cell[1 - axis]
    return lines


def obstacle(puzzle: Blobs) -> str | None:
    """A reason why the target cannot be reached, if there is a plain one."""
    if puzzle.target and not puzzle.start:
        return "there is no blob to start from"
    for axis, name in ((ROWS, "row"), (COLS, "column")):
        wanted = lines_of(puzzle.target, puzzle.size, axis)
        for index, line in enumerate(lines_of(puzzle.start, puzzle.size, axis)):
            if line and not wanted[index]:
                return (
                    f"the target leaves {name} {index} empty, "
                    f"but a {name} that holds a blob always will"
                )
            if all(line & ~other for other in wanted):
                return (
                    f"the blobs of {name} {index} always move as one, "
                    f"and no {name} of the target holds them all"
                )
    return None


def fewest_rounds(start: Picture, target: Picture) -> int:
    """The doubling bound on Best: a round at most doubles the blobs."""
    rounds = int(start != target)
    while len(start) << rounds < len(target):
        rounds += 1
    return rounds


class Window(NamedTuple):
    """Some rows and columns of a grid, in some order, seen as a grid of their own."""

    whole: Size
    rows: Sequence[int]
    cols: Sequence[int]

    @classmethod
    def around(cls, puzzle: Blobs) -> "Window":
        """The lines that the target occupies: no solution can touch another.

        The first blob's lines come first, so that any one-blob start becomes the usual one.
        """
        first = min(puzzle.start)
        rows, cols = (
            [first[axis], *sorted({cell[axis] for cell in puzzle.target} - {first[axis]})]
            for axis in (ROWS, COLS)
        )
        return cls(puzzle.size, rows, cols)

    def inner(self, puzzle: Blobs) -> Blobs:
        size = Size(len(self.rows), len(self.cols))
        return Blobs(size, self._inward(puzzle.target), self._inward(puzzle.start))

    def _inward(self, blobs: Picture) -> Picture:
        return frozenset((self.rows.index(row), self.cols.index(col)) for row, col in blobs)

    def inner_rounds(self, solution: Sequence[Round]) -> list[Round]:
        """A solution inside the window, out of which it can send only an empty line."""

        def inward(goals: Sequence[int], lines: Sequence[int]) -> tuple[int, ...]:
            return tuple(lines.index(goals[i] if goals[i] in lines else i) for i in lines)

        return [Round(inward(rows, self.rows), inward(cols, self.cols)) for rows, cols in solution]

    def outer_picture(self, blobs: Picture) -> Picture:
        return frozenset((self.rows[row], self.cols[col]) for row, col in blobs)

    def outer_round(self, move: Round) -> Round:
        rows, cols = map(list, Round.standing_still(self.whole))
        for goals, lines, inner in ((rows, self.rows, move.rows), (cols, self.cols, move.cols)):
            for line, goal in zip(lines, inner, strict=True):
                goals[line] = lines[goal]
        return Round(tuple(rows), tuple(cols))


class Step(NamedTuple):
    """A round, and the picture that it is played on."""

    before: Picture
    move: Round


def steps_of(rounds: Sequence[Round]) -> Iterator[Step]:
    """The rounds as played from the usual start."""
    blobs = USUAL_START
    for move in rounds:
        yield Step(blobs, move)
        blobs = move.of(blobs)


def containment_step(blobs: Picture, size: Size) -> Step | None:
    """Where one line holds another, take the smaller out of it. One round puts it back.

    As many rows as can be, or as many columns, are taken out at once, the fullest first.
    """
    steps = [_contained_lines_out(blobs, size, axis) for axis in (ROWS, COLS)]
    step = min(steps, key=lambda step: len(step.before))
    return step if step.before != blobs else None


def _contained_lines_out(blobs: Picture, size: Size, axis: int) -> Step:
    lines = lines_of(blobs, size, axis)
    goals = [list(each) for each in Round.standing_still(size)]
    reduced: set[int] = set()
    for inner in sorted(range(len(lines)), key=lambda index: -lines[index].bit_count()):
        part = lines[inner]
        if not part or inner in reduced:
            continue
        for outer, whole in enumerate(lines):
            stays_put = goals[axis][outer] == outer != inner
            # Line 0 must not be emptied, or the predecessor would not be valid.
            if stays_put and not part & ~whole and (outer or part != whole):
                goals[axis][inner], lines[outer] = outer, whole ^ part
                reduced.add(outer)
                break
    before = frozenset(cell for cell in blobs if (lines[cell[axis]] >> cell[1 - axis]) & 1)
    return Step(before, Round(tuple(goals[ROWS]), tuple(goals[COLS])))


def core_of(blobs: Picture, size: Size) -> Picture:
    """What is left when the containment rule has done all that it can."""
    while step := containment_step(blobs, size):
        blobs = step.before
    return blobs


def is_knotted(blobs: Picture, size: Size) -> bool:
    """Whether the core has a line with two blobs. Lone blobs are easily made in pairs."""
    return any(line & line - 1 for line in lines_of(core_of(blobs, size), size, ROWS))
