"""The numbers of a board's rows and columns, from 0, as messages and solutions give them."""

from frontends.art import Grid
from frontends.art.canvas import Canvas
from frontends.art.colours import Role
from frontends.art.geometry import Box

MARGIN = 1.7
"""The room that the labels take, above the board and on its left, in text sizes."""
DIGIT_WIDTH = 0.6
INTERVALS = (1, 2, 5, 10, 20)
"""Where there is no room for every number, one in so many is written."""


def room_for_board(area: Box, text_size: int) -> Box:
    margin = round(MARGIN * text_size)
    return area._replace(left=area.left + margin, top=area.top + margin)


def draw_labels(canvas: Canvas, grid: Grid, shown: Box, text_size: int) -> None:
    """Label the rows and columns that lie in `shown`, just outside the board's part of it."""
    edge, gap = grid.frame.overlap(shown), MARGIN * text_size / 2
    digits = len(str(grid.size.cols - 1))
    for col in _numbers(grid.size.cols, grid.step[0], (digits * DIGIT_WIDTH + 0.3) * text_size):
        if shown.left <= (x := grid.centre((0, col))[0]) <= shown.right:
            canvas.text(Role.CAPTION, str(col), (x, edge.top - gap), text_size)
    for row in _numbers(grid.size.rows, grid.step[1], 1.1 * text_size):
        if shown.top <= (y := grid.centre((row, 0))[1]) <= shown.bottom:
            canvas.text(Role.CAPTION, str(row), (edge.left - gap, y), text_size)


def _numbers(count: int, step: float, room_each: float) -> range:
    return range(0, count, next((n for n in INTERVALS if n * step >= room_each), count))
