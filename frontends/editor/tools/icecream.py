"""Editing Eat Ice Cream."""

from collections.abc import Callable

from frontends.art.geometry import Box
from frontends.art.icecream import BORDER
from frontends.art.squares import Squares
from frontends.editor.tools import Editing, Setting, Tool
from frontends.editor.tools.grids import SquareCells, shifted_cells
from puzzlecore.errors import InputError, one_of
from puzzlecore.games.grid import Cell, Symmetry, transformed
from puzzlecore.games.icecream import FACINGS, MAX_WALLS, SIDE, SIZE, IceCream

ERASE = Tool("Erase", "Click a black square to remove it.")
WALL = Tool("Black square", "Click or drag to place black squares. Click one to remove it.", ERASE)
MOUTH = Tool("Mouth", "Click where the mouth starts.", ERASE, moves_piece=True)
CONE = Tool("Cone", "Click where the cone starts. F turns it.", ERASE, moves_piece=True)

MIRRORED = {"left": "right", "right": "left"}


class IceCreamEditing(Editing[IceCream]):
    tools = (WALL, MOUTH, CONE, ERASE)
    help = (
        f"The board is always {SIZE}, with a mouth, a cone and 1 to {MAX_WALLS} black squares.",
    )

    def blank(self) -> IceCream:
        return IceCream.build("left", frozenset({45}), (72, 27))

    def apply(self, puzzle: IceCream, tool: Tool, cell: Cell) -> IceCream:
        at, (mouth, cone) = cell[0] * SIDE + cell[1], puzzle.start
        if (tool, at) in ((MOUTH, mouth), (CONE, cone)):
            return puzzle
        if at in puzzle.start and not (tool == ERASE and at in puzzle.walls):
            piece = "mouth" if at == mouth else "cone"
            raise InputError(f"the {piece} stands there; move it with its own tool")
        walls = (puzzle.walls | {at}) if tool == WALL else (puzzle.walls - {at})
        start = (at if tool == MOUTH else mouth), (at if tool == CONE else cone)
        if (walls, start) == (puzzle.walls, puzzle.start):
            return puzzle  # Building it again could reorder its GameID.
        if len(walls) > MAX_WALLS:
            raise InputError(f"a board has up to {MAX_WALLS} black squares; remove one first")
        if not walls:
            raise InputError("a board needs one black square; place another first")
        return IceCream.build(puzzle.facing, walls, start)

    def cell_map(self, puzzle: IceCream, area: Box) -> SquareCells:
        return SquareCells(Squares.fit(SIZE, area, BORDER))

    def lacks(self, puzzle: IceCream) -> list[str]:
        return ["a square of its own for the cone"] if puzzle.won(puzzle.start) else []

    def settings(self, puzzle: IceCream) -> list[Setting]:
        return [Setting("Facing", puzzle.facing, ("up", "right", "down", "left"), "F")]

    def change(self, puzzle: IceCream, label: str, value: str) -> IceCream:
        facing = one_of(value, FACINGS, "facing")
        if facing == puzzle.facing:
            return puzzle
        return IceCream.build(facing, puzzle.walls, puzzle.start)

    def transformed(self, puzzle: IceCream, symmetry: Symmetry) -> IceCream:
        """A facing is how the cone's moves differ from the mouth's, so only a mirror changes it."""
        facing = MIRRORED.get(puzzle.facing, puzzle.facing) if symmetry.mirrors else puzzle.facing
        return _moved(puzzle, facing, lambda cell, _: transformed(cell, SIZE, symmetry))

    def shifted(self, puzzle: IceCream, step: Cell) -> IceCream:
        return _moved(
            puzzle, puzzle.facing, lambda cell, piece: min(shifted_cells([cell], SIZE, step, piece))
        )


def _moved(puzzle: IceCream, facing: str, move: Callable[[Cell, str], Cell]) -> IceCream:
    """`move` is given each piece's cell and name."""

    def place(at: int, piece: str) -> int:
        row, col = move(divmod(at, SIDE), piece)
        return row * SIDE + col

    start = place(puzzle.start[0], "the mouth"), place(puzzle.start[1], "the cone")
    walls = frozenset(place(at, "a black square") for at in puzzle.walls)
    if (facing, walls, start) == (puzzle.facing, puzzle.walls, puzzle.start):
        return puzzle
    return IceCream.build(facing, walls, start)
