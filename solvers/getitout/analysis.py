"""Judging Get It Out puzzles."""

from collections.abc import Sequence

from puzzlecore.compiling.bits import bitset
from puzzlecore.games import getitout
from puzzlecore.games.getitout import Door, GetItOut, Position, door_to
from puzzlecore.games.grid import SYMMETRIES, Size, Symmetry, transformed, write_picture
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.analysis import Analysis, Piece, Reach
from solvers.effort import explore, successors
from solvers.getitout.levels import Board, strides
from solvers.getitout.wins import FIXED_WORK, MAX_BYTES, WinCounter


class GetItOutAnalysis(Analysis[GetItOut]):
    counts_solutions = has_pieces = counts_choices = True

    def canonical(self, puzzle: GetItOut) -> str:
        """The turned or mirrored form whose picture, and then doors, come first."""
        rows = write_picture(puzzle.size, "x", (".", puzzle.floor), ("o", puzzle.start.balls))
        pictures = [_picture(rows.split("/"), symmetry) for symmetry in SYMMETRIES]
        least = min(pictures)
        doors = min(
            _doors(puzzle, symmetry)
            for symmetry, picture in zip(SYMMETRIES, pictures, strict=True)
            if picture == least
        )
        return f"getitout:{least}:{','.join(map(str, doors))}"

    def solutions(self, puzzle: GetItOut, best: int, budget: Budget) -> int | None:
        try:
            return WinCounter(puzzle, budget).wins(best).solutions
        except OutOfTimeError:
            return None

    def pieces(self, puzzle: GetItOut) -> Sequence[Piece]:
        balls = [Piece(f"ball {row},{col}", (row, col)) for row, col in sorted(puzzle.start.balls)]
        doors = [Piece(f"door {door}", door.outside(puzzle.size)) for door in sorted(puzzle.doors)]
        return balls + doors

    def spare(
        self, puzzle: GetItOut, best: int, solutions: int, budget: Budget
    ) -> list[Piece] | None:
        """Closing a door only takes solutions away, so a door is spare if none of them uses it."""
        counter, pieces = WinCounter(puzzle, budget), self.pieces(puzzle)
        try:
            used = {door.outside(puzzle.size) for door in counter.wins(best).doors}
            for index, ball in enumerate(sorted(puzzle.start.balls)):
                if counter.wins(best, without=1 << index)[:2] != (best, solutions):
                    used.add(ball)
        except OutOfTimeError:
            return None
        return [piece for piece in pieces if piece.cell not in used]

    def choices(self, puzzle: GetItOut, solution: str) -> int:
        before, here, choices = None, puzzle.start, 0
        for key in solution:
            onward = [there for there in successors(puzzle, here) if there != before]
            choices += len(onward) > 1
            before, here = here, puzzle.step(here, key)
        return choices

    def reach(self, puzzle: GetItOut, solvable: bool, budget: Budget) -> Reach | None:
        """Every safe move can be taken back, so either all positions are dead ends or none is."""
        board = Board.of(puzzle)
        blocked, inside, width = (
            ~(board.floor | board.doors),
            ~board.doors,
            strides(board.size)["D"],
        )
        most = MAX_BYTES // (100 + board.floor.bit_length() // 7)
        seen = set(queue := [bitset(board.balls)])
        for count, balls in enumerate(queue):
            if not count & 1023 and (count > most or budget.spent(count, min(most, FIXED_WORK))):
                return None
            for moved in (balls << 1, balls >> 1, balls << width, balls >> width):
                if not moved & blocked and (left := moved & inside) not in seen:
                    seen.add(left)
                    queue.append(left)
        return Reach(len(queue), 0 if solvable else len(queue))

    def effort(self, puzzle: GetItOut, budget: Budget) -> int | None:
        """The model plays the canonical form, so that twins have one effort."""
        puzzle = getitout.parse(self.canonical(puzzle).partition(":")[2], lambda warning: None)
        doors = [door.outside(puzzle.size) for door in puzzle.doors]
        nearest = {
            (row, col): min((abs(row - r) + abs(col - c) for r, c in doors), default=0)
            for row, col in puzzle.floor
        }

        def distance_from_doors(position: Position) -> int:
            return sum(map(nearest.__getitem__, position.balls))

        return explore(puzzle, distance_from_doors, budget)


def _picture(rows: list[str], symmetry: Symmetry) -> str:
    if symmetry.flips_rows:
        rows = rows[::-1]
    if symmetry.flips_cols:
        rows = [row[::-1] for row in rows]
    return "/".join(map("".join, zip(*rows, strict=True)) if symmetry.transposes else rows)


def _doors(puzzle: GetItOut, symmetry: Symmetry) -> list[Door]:
    size = puzzle.size
    turned = Size(size.cols, size.rows) if symmetry.transposes else size
    cells = (transformed(door.outside(size), size, symmetry) for door in puzzle.doors)
    return sorted(door_to(cell, turned) for cell in cells)
