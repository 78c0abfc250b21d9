"""The answer key. Answers flow down two columns, and a long one runs on into the next."""

import itertools
from collections import Counter
from collections.abc import Mapping, Sequence

from frontends.art.colours import Role
from frontends.art.geometry import Box
from frontends.paper import wording
from frontends.paper.boards import Board
from frontends.paper.columns import GAP, Columns
from frontends.paper.pages import Pages
from frontends.publication import Item
from puzzlecore.games.grid import Cell

MAX_PICTURES = 40
MAX_RETRACED = 0.2
"""A path is too tangled to follow if more than this share of its steps repeat earlier ones."""


def draw_answers(pages: Pages, items: Sequence[Item], places: Mapping[int, str]) -> None:
    """`places` has the sheets that each number is on, in a class set."""
    columns = Columns.new_part(pages, "Answers")
    for number, item in enumerate(items, start=1):
        _draw_answer(columns, number, item, places.get(number))
        columns.skip(GAP)


def _draw_answer(columns: Columns, number: int, item: Item, place: str | None) -> None:
    sizes, label_size = columns.pages.sizes, columns.pages.sizes.answer_label
    pages, puzzle, moves = columns.pages, item.puzzle, item.answer.moves
    paper, board = wording.on_paper(puzzle.game), Board(puzzle)
    path = paper.path(puzzle, moves) if paper.path and moves else ()
    cell = board.cell_within(Box(0, 0, columns.width, columns.width), label_size, sizes.answer_cell)
    width, height = board.size_with(cell, label_size)
    across = int((columns.width + GAP / 2 + 0.01) / (width + GAP / 2))
    with_path = cell >= sizes.legible_cell and _can_be_followed(path)
    pictured = moves if paper.in_pictures and cell >= sizes.legible_cell else ()
    pictured = pictured if len(pictured) <= MAX_PICTURES else ()
    row_height = height + sizes.small.line_height + GAP / 2

    texts = (
        (wording.heading(number, item, pages.lettering), sizes.heading, " "),
        (f"Sheet {place}. " * bool(place) + wording.marks_in_key(item), sizes.small, " "),
        (pages.lettering.clean(wording.solution(item)), sizes.body, wording.gap_in_solution(item)),
    )
    paragraphs = [(style.wrapped(text, columns.width, gap), style) for text, style, gap in texts]
    needed = sum(len(lines) * style.line_height for lines, style in paragraphs)
    needed += height * with_path + row_height * len(range(0, len(pictured), across))
    columns.keep_together(
        needed if needed < pages.area.height / sizes.columns else 6 * sizes.body.line_height
    )
    for lines, style in paragraphs:
        columns.write(lines, style)
    if with_path:
        room = columns.take(height)
        board.draw(pages.canvas, (room.left, room.top), cell, label_size, puzzle.start, path)
    state = puzzle.start
    for index, move in enumerate(pictured):
        if index % across == 0:
            room = columns.take(row_height)
        state, left = puzzle.step(state, move), room.left + index % across * (width + GAP / 2)
        board.draw(pages.canvas, (left, room.top), cell, label_size, state)
        centre = left + width / 2 + label_size / 2, room.top + height + sizes.small.size / 2
        pages.canvas.text(Role.CAPTION, f"After {index + 1}", centre, label_size + 1)


def _can_be_followed(path: Sequence[Cell]) -> bool:
    steps = Counter(itertools.pairwise(path))
    return bool(steps) and len(steps) >= (1 - MAX_RETRACED) * steps.total()
