"""Editing Get It Out."""

from dataclasses import replace

from frontends.art.geometry import Box
from frontends.art.getitout import BORDER, WALL
from frontends.art.squares import Squares
from frontends.editor.tools import Editing, Setting, Tool
from frontends.editor.tools.grids import (
    SquareCells,
    changed_size,
    pushed_off,
    shifted_cells,
    size_settings,
    transformed_cells,
    transformed_size,
    within,
)
from puzzlecore.errors import InputError
from puzzlecore.games.getitout import MAX_BALLS, MAX_SIDE, Door, GetItOut, Position, door_to
from puzzlecore.games.grid import Cell, Size, Symmetry

BLANK_SIZE = Size(6, 8)

ERASE = Tool("Erase", "Click or drag to remove balls, dark squares and doors.")
BALL = Tool("Ball", "Click to place a ball. Click one to remove it.", ERASE)
DOOR = Tool("Door", "Click the wall around the board to open a door, or to close one.", ERASE)
CLOSED = Tool("Dark square", "Click or drag to place dark squares. Click one to remove it.", ERASE)


class GetItOutEditing(Editing[GetItOut]):
    tools = (BALL, DOOR, CLOSED, ERASE)
    help = (f"A level needs a ball and a door. It may have up to {MAX_BALLS} balls.",)
    margin = 1

    def blank(self) -> GetItOut:
        floor = frozenset(BLANK_SIZE.cells())
        return GetItOut(BLANK_SIZE, floor, frozenset(), Position(frozenset()))

    def apply(self, puzzle: GetItOut, tool: Tool, cell: Cell) -> GetItOut:
        if not puzzle.size.holds(cell):
            if tool not in (DOOR, ERASE):
                raise InputError("only a door can go in the wall; choose the Door tool")
            door = {door_to(cell, puzzle.size)}
            doors = (puzzle.doors | door) if tool == DOOR else (puzzle.doors - door)
            return replace(puzzle, doors=doors)
        if tool == DOOR:
            raise InputError("a door goes in the wall around the board")
        balls = (puzzle.start.balls | {cell}) if tool == BALL else (puzzle.start.balls - {cell})
        if len(balls) > MAX_BALLS:
            raise InputError(f"a board has up to {MAX_BALLS} balls; remove one first")
        floor = (puzzle.floor - {cell}) if tool == CLOSED else (puzzle.floor | {cell})
        return replace(puzzle, floor=floor, start=Position(balls))

    def cell_map(self, puzzle: GetItOut, area: Box) -> SquareCells:
        return SquareCells(Squares.fit(puzzle.size, area, BORDER), WALL)

    def lacks(self, puzzle: GetItOut) -> list[str]:
        needs = {"a ball": puzzle.start.balls, "a door": puzzle.doors}
        return [name for name, present in needs.items() if not present]

    def settings(self, puzzle: GetItOut) -> list[Setting]:
        return size_settings(puzzle.size)

    def change(self, puzzle: GetItOut, label: str, value: str) -> GetItOut:
        """New cells are open, and a door keeps its side."""
        size = changed_size(puzzle.size, label, value, MAX_SIDE)
        floor = (c for c in size.cells() if c in puzzle.floor or not puzzle.size.holds(c))
        doors = (d for d in puzzle.doors if d.along < (size.cols if d.side in "TB" else size.rows))
        balls = within(size, puzzle.start.balls)
        return GetItOut(size, frozenset(floor), frozenset(doors), Position(balls))

    def transformed(self, puzzle: GetItOut, symmetry: Symmetry) -> GetItOut:
        size, outside = puzzle.size, [door.outside(puzzle.size) for door in puzzle.doors]
        floor, balls, exits = (
            transformed_cells(cells, size, symmetry)
            for cells in (puzzle.floor, puzzle.start.balls, outside)
        )
        size = transformed_size(size, symmetry)
        return GetItOut(size, floor, frozenset(door_to(c, size) for c in exits), Position(balls))

    def shifted(self, puzzle: GetItOut, step: Cell) -> GetItOut:
        """A line that is all open or all dark may leave, and comes back on the other side."""
        size, (down, right) = puzzle.size, step
        balls = shifted_cells(puzzle.start.balls, size, step, "a ball")
        doors = frozenset(_shifted_door(door, size, step) for door in puzzle.doors)
        leaving = {
            (row, col) for row, col in size.cells() if not size.holds((row + down, col + right))
        }
        if leaving & puzzle.floor and leaving - puzzle.floor:
            raise pushed_off("a dark square")
        floor = (((row + down) % size.rows, (col + right) % size.cols) for row, col in puzzle.floor)
        return GetItOut(size, frozenset(floor), doors, Position(balls))

    def example(self, tool: Tool) -> tuple[GetItOut, Cell]:
        cell = (-1, 1) if tool == DOOR else (1, 1)
        return self.apply(self.blank(), tool, cell), cell


def _shifted_door(door: Door, size: Size, step: Cell) -> Door:
    """A door slides along its own wall."""
    axis = int(door.side in "TB")
    if not 0 <= (along := door.along + step[axis]) < size[axis]:
        raise pushed_off("a door")
    return Door(door.side, along)
