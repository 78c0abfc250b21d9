"""Editing cloth."""

from dataclasses import replace

from frontends.art.cloth.art import ClothArt
from frontends.art.cloth.lattice import Lattice
from frontends.art.geometry import Box
from frontends.editor.tools import Editing, Setting, Tool
from frontends.editor.tools.grids import changed_size, size_settings, whole_number
from puzzlecore.errors import InputError, one_of
from puzzlecore.games.cloth import MAX_CLICKS, MAX_METER, MAX_SIDE, Cloth, Position
from puzzlecore.games.cloth.ranks import PIECE_NAMES, PIECES, RANKS
from puzzlecore.games.grid import Cell, Size, Symmetry
from puzzlecore.rng import MASK64

BLANK_SIZE, BLANK_METER, BLANK_CLICKS = Size(5, 9), 20, 8

_PIECE_OF = {
    Tool(PIECE_NAMES.get(piece, f"Color {piece}"), "Click or drag to paint over triangles."): piece
    for piece in PIECES
}


class ClothEditing(Editing[Cloth]):
    tools = tuple(_PIECE_OF)
    help = (
        "The cloth has no gaps, so paint over a piece to remove it. The rank and the seed decide "
        "what falls in from the bolts. A level is won by filling the meter within the clicks.",
    )

    def blank(self) -> Cloth:
        scrap = Cloth(RANKS["able"], 1, BLANK_METER, BLANK_CLICKS, Position.fresh(["1"]))
        return _resized(scrap, BLANK_SIZE)

    def apply(self, puzzle: Cloth, tool: Tool, cell: Cell) -> Cloth:
        rows, (row, col) = list(puzzle.start.board), cell
        rows[row] = rows[row][:col] + _PIECE_OF[tool] + rows[row][col + 1 :]
        return replace(puzzle, start=Position.fresh(rows))

    def cell_map(self, puzzle: Cloth, area: Box) -> Lattice:
        return ClothArt(puzzle).lay_out(area)[0]

    def lacks(self, puzzle: Cloth) -> list[str]:
        if next(puzzle.legal_moves(puzzle.start), None) is None:
            return ["a piece that can be clicked"]
        if puzzle.full_meter > puzzle.click_limit * puzzle.size.area:
            return ["enough clicks to fill its meter"]
        return []

    def settings(self, puzzle: Cloth) -> list[Setting]:
        return [
            *size_settings(puzzle.size),
            Setting("Rank", puzzle.rank.name, tuple(RANKS), "K"),
            Setting("Seed", str(puzzle.seed)),
            Setting("Meter", str(puzzle.full_meter)),
            Setting("Clicks", str(puzzle.click_limit)),
        ]

    def change(self, puzzle: Cloth, label: str, value: str) -> Cloth:
        match label:
            case "Rank":
                return replace(puzzle, rank=RANKS[one_of(value, RANKS, "rank")])
            case "Seed":
                return replace(puzzle, seed=whole_number(label, value, 0, MASK64))
            case "Meter":
                return replace(puzzle, full_meter=whole_number(label, value, 1, MAX_METER))
            case "Clicks":
                return replace(puzzle, click_limit=whole_number(label, value, 1, MAX_CLICKS))
        return _resized(puzzle, changed_size(puzzle.size, label, value, MAX_SIDE))

    def transformed(self, puzzle: Cloth, symmetry: Symmetry) -> Cloth:
        """Only the board is flipped, and not what falls in from the bolts."""
        rows = list(puzzle.start.board)
        if symmetry.transposes:
            raise InputError("cloth cannot be turned: its triangles only point up or down")
        if symmetry.flips_cols:
            if puzzle.size.cols % 2 == 0:
                raise InputError(
                    "the triangles fit a flip across only with an odd number of columns"
                )
            rows = [row[::-1] for row in rows]
        if symmetry.flips_rows:
            if puzzle.size.rows % 2:
                raise InputError("the triangles fit a flip down only with an even number of rows")
            rows.reverse()
        return replace(puzzle, start=Position.fresh(rows))

    def shifted(self, puzzle: Cloth, step: Cell) -> Cloth:
        raise InputError("cloth cannot be shifted: it has no gaps, so pieces would be lost")


def _resized(puzzle: Cloth, size: Size) -> Cloth:
    """New cells take the rank's colours, in a pattern that the seed decides."""
    old = puzzle.size

    def piece(row: int, col: int) -> str:
        if old.holds((row, col)):
            return puzzle.start.at((row, col))
        # Not the seed itself, or the first pieces to fall would repeat the board.
        return puzzle.rank.bolt_piece(puzzle.seed ^ MASK64, col, row).colour

    rows = ["".join(piece(row, col) for col in range(size.cols)) for row in range(size.rows)]
    return replace(puzzle, start=Position.fresh(rows))
