"""Editing Blobs."""

from dataclasses import replace

from frontends.art.blobs import BORDER
from frontends.art.geometry import Box
from frontends.art.squares import Squares
from frontends.editor.tools import Editing, Setting, Tool
from frontends.editor.tools.grids import (
    SquareCells,
    changed_size,
    shifted_cells,
    size_settings,
    transformed_cells,
    transformed_size,
    within,
)
from puzzlecore.games.blobs import MAX_SIDE, Blobs
from puzzlecore.games.grid import Cell, Size, Symmetry

ERASE = Tool("Erase", "Click or drag to remove rings and blobs.")
NO_RING, NO_BLOB = Tool("Remove a ring", ""), Tool("Remove a blob", "")
RING = Tool(
    "Target ring", "Click or drag to ring the squares to cover. Click again to clear.", NO_RING
)
BLOB = Tool("Starting blob", "Click where a blob starts. Click one to remove it.", NO_BLOB)


class BlobsEditing(Editing[Blobs]):
    tools = (RING, BLOB, ERASE)
    help = (
        "Draw the target in rings. Each row and column in which a blob starts needs a ring, since "
        "it will always hold a blob.",
    )

    def blank(self) -> Blobs:
        return Blobs(Size(4, 4), frozenset())

    def apply(self, puzzle: Blobs, tool: Tool, cell: Cell) -> Blobs:
        if tool == RING:
            return replace(puzzle, target=puzzle.target | {cell})
        if tool == BLOB:
            return replace(puzzle, start=puzzle.start | {cell})
        target = puzzle.target if tool == NO_BLOB else (puzzle.target - {cell})
        start = puzzle.start if tool == NO_RING else (puzzle.start - {cell})
        return Blobs(puzzle.size, target, start)

    def cell_map(self, puzzle: Blobs, area: Box) -> SquareCells:
        return SquareCells(Squares.fit(puzzle.size, area, BORDER))

    def lacks(self, puzzle: Blobs) -> list[str]:
        needs = {"a starting blob": puzzle.start, "a target ring": puzzle.target}
        if missing := [name for name, present in needs.items() if not present]:
            return missing
        if puzzle.won(puzzle.start):
            return ["a target that differs from its start"]
        return [
            f"a ring in {line} {min(bare)}, where a blob starts"
            for axis, line in enumerate(("row", "column"))
            if (bare := {c[axis] for c in puzzle.start} - {c[axis] for c in puzzle.target})
        ]

    def settings(self, puzzle: Blobs) -> list[Setting]:
        return size_settings(puzzle.size)

    def change(self, puzzle: Blobs, label: str, value: str) -> Blobs:
        size = changed_size(puzzle.size, label, value, MAX_SIDE)
        return Blobs(size, within(size, puzzle.target), within(size, puzzle.start))

    def transformed(self, puzzle: Blobs, symmetry: Symmetry) -> Blobs:
        size = puzzle.size
        target = transformed_cells(puzzle.target, size, symmetry)
        start = transformed_cells(puzzle.start, size, symmetry)
        return Blobs(transformed_size(size, symmetry), target, start)

    def shifted(self, puzzle: Blobs, step: Cell) -> Blobs:
        target = shifted_cells(puzzle.target, puzzle.size, step, "a ring")
        return Blobs(puzzle.size, target, shifted_cells(puzzle.start, puzzle.size, step, "a blob"))
