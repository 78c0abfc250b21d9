"""Editing Get It Out."""

from dataclasses import replace

from frontends.art.geometry import Box
from frontends.art.getitout import BORDER, WALL
from frontends.art.squares import Squares
from frontends.editor.tools import Editing, Setting, Tool
from frontends.editor.tools.grids import SquareCells, changed_size, size_settings, within
from puzzlecore.errors import InputError
from puzzlecore.games.getitout import MAX_BALLS, MAX_SIDE, GetItOut, Position, door_to
from puzzlecore.games.grid import Cell, Size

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

    def example(self, tool: Tool) -> tuple[GetItOut, Cell]:
        cell = (-1, 1) if tool == DOOR else (1, 1)
        return self.apply(self.blank(), tool, cell), cell
