"""The text and the art."""

from frontends.art import Art, Artwork
from frontends.art.colours import Role
from frontends.art.geometry import between, circle
from frontends.art.squares import Squares
from frontends.text.grid import framed

NARRATED = False
RULES = "Step onto the flag. Write a solution in the letters U, D, L and R."
COLOURS = {"x": Role.WALL, "f": Role.GOAL}


def rules(puzzle):
    return RULES


def legend(puzzle):
    return "@ walker   f flag   x wall"


def draw(puzzle, state):
    rows = [row.replace("o", ".") for row in puzzle.rows]
    return framed(
        puzzle.size, lambda cell: " @ " if cell == state else f" {rows[cell[0]][cell[1]]} "
    )


def narrate(puzzle, before, move, after):
    return ""


class WalkArt(Art):
    def __init__(self, puzzle):
        self.puzzle = puzzle

    def draw(self, canvas, area, moment):
        squares, step = Squares.fit(self.puzzle.size, area, 0), moment.step
        for row, col in self.puzzle.size.cells():
            colour = COLOURS.get(self.puzzle.rows[row][col], Role.FLOOR)
            canvas.fill(colour, squares.square((row, col)))
        place = between(step.before, step.after, moment.progress) if step else moment.state
        canvas.fill(Role.PIECE, circle(*squares.centre(place), squares.side / 3))


ARTWORK = Artwork(art=WalkArt, blurb="Reach the flag.", sample="walk:o.x/..f", help=[RULES])
