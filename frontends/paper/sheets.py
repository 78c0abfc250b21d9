"""The pages of puzzles. Each has a heading, a board, and room to write."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from frontends.art.canvas import Canvas, reusable
from frontends.art.colours import Role
from frontends.art.geometry import Box
from frontends.paper import wording
from frontends.paper.boards import Board
from frontends.paper.notes import draw_notes
from frontends.paper.pages import HEADING, MILLIMETRE, SMALL, Pages, below
from frontends.publication import Item
from puzzlecore.games import GAMES
from puzzlecore.games.grid import Size

GRIDS = {
    count: (across, math.ceil(count / across))
    for count, across in enumerate((1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3), start=1)
}
"""For each number of puzzles on a page, how many go across and down."""
USUAL_COUNTS = (6, 4, 2, 1)
COMFORTABLE_CELL, LEGIBLE_CELL = 4.5 * MILLIMETRE, 2.5 * MILLIMETRE
LEAST_SHARED_ROOM = 0.7
"""The share of a page that the rules must leave, for puzzles to join them on it."""
GAP, RULING = 16, 18
HANDWRITTEN_WIDTH = 10
LEAST_DRAFT_CELL, LARGEST_DRAFT_CELL = 2.8 * MILLIMETRE, 6 * MILLIMETRE
MAX_NUMBERS_IN_WARNING = 5
NOTES_SHARE = 0.25
"""The most of a puzzle's room that its credit and notes may take."""
SEE_NOTES = "In full under Notes, after the puzzles."


class Layout(NamedTuple):
    """How one puzzle fills its room."""

    heading: list[str]
    details: list[str]
    cut: bool
    """Whether some of its words have no room, and so go on the pages of notes."""
    board: Board
    cell: float
    label_size: int
    draft_cell: float
    """The size of a cell in the empty grids to draw on, or 0 if there are none."""


def draw_sheets(pages: Pages, room: Box, items: Sequence[Item], per_page: int | None) -> list[str]:
    """Draw the puzzles, from the room that the rules left if it is enough, and return warnings."""
    done = 0
    small: list[int] = []
    cut: list[tuple[int, Item]] = []
    while done < len(items):
        shared = done == 0 and room.height >= LEAST_SHARED_ROOM * pages.area.height
        placed = _plan_page(pages, room, items, done, per_page) if shared else []
        if not placed or min(layout.cell for _, layout in placed) < LEGIBLE_CELL:
            placed = _plan_page(pages, pages.turn(), items, done, per_page)
        if done == 0:
            pages.bookmark("Puzzles")
        for slot, layout in placed:
            _draw_puzzle(pages, slot, items[done], layout)
            done += 1
            small += [done] * (layout.cell < LEGIBLE_CELL)
            cut += [(done, items[done - 1])] * layout.cut
    if cut:
        draw_notes(pages, cut)
    advice = "" if per_page in (None, 1) else "; put fewer on a page"
    fault = f"cells are under {LEGIBLE_CELL / MILLIMETRE:g} mm, and hard to read,"
    return [f"{fault} in {_listed(small)}{advice}"] if small else []


def _listed(numbers: Sequence[int]) -> str:
    shown = ", ".join(map(str, numbers[:MAX_NUMBERS_IN_WARNING]))
    more = len(numbers) - MAX_NUMBERS_IN_WARNING
    return f"puzzle{'s' * (len(numbers) > 1)} {shown}" + f" and {more:,} more" * (more > 0)


def _plan_page(
    pages: Pages, room: Box, items: Sequence[Item], done: int, per_page: int | None
) -> list[tuple[Box, Layout]]:
    # A short pack is spread over its one page.
    usual = [min(count, len(items)) for count in USUAL_COUNTS]
    for count in [per_page] if per_page else usual:
        slots = zip(_slots(room, count), items[done : done + count], strict=False)
        placed = [
            (slot, _lay_out(pages, slot, number, item))
            for number, (slot, item) in enumerate(slots, start=done + 1)
        ]
        if min(layout.cell for _, layout in placed) >= COMFORTABLE_CELL:
            break
    return placed


def _slots(room: Box, count: int) -> list[Box]:
    across, down = GRIDS[count]
    right, lower = (room.width + GAP) / across, (room.height + GAP) / down
    places = (divmod(index, across) for index in range(count))
    return [
        Box.at(room.left + col * right, room.top + row * lower, right - GAP, lower - GAP)
        for row, col in places
    ]


def _lay_out(pages: Pages, slot: Box, number: int, item: Item) -> Layout:
    """Notes give way to the board, if they would make it hard to read."""
    layout = _lay_out_with(
        pages, slot, number, item, int(NOTES_SHARE * slot.height / SMALL.line_height)
    )
    if layout.cell < LEGIBLE_CELL:
        bare = _lay_out_with(pages, slot, number, item, 1)
        return bare if bare.cell > layout.cell else layout
    return layout


def _lay_out_with(pages: Pages, slot: Box, number: int, item: Item, notes_lines: int) -> Layout:
    puzzle, paper, clean = item.puzzle, wording.on_paper(item.puzzle.game), pages.lettering.clean
    heading = HEADING.wrapped(wording.heading(number, item, pages.lettering), slot.width)
    most = 2 if slot.height < 300 else 4
    if cut := len(heading) > most:
        heading[most - 1 :] = [HEADING.unfinished(heading[most - 1], slot.width)]
    facts = [GAMES[puzzle.game].title, wording.marks(item)]
    facts += [paper.caption(puzzle)] if paper.caption else []
    facts += [] if paper.playable else ["Cannot be played on paper"]
    details = SMALL.wrapped(clean(". ".join(facts) + "."), slot.width)
    own = SMALL.wrapped(wording.credit(item, pages.lettering), slot.width)
    own += SMALL.wrapped(pages.lettering.clean_lines(item.notes), slot.width)
    if cut := cut or len(own) > notes_lines:
        shown = own[: notes_lines - 1]
        if shown and len(shown) < len(own):
            shown[-1] = SMALL.unfinished(shown[-1], slot.width)
        own = [*shown, SEE_NOTES]
    details += own
    room = below(slot, len(heading) * HEADING.line_height + len(details) * SMALL.line_height)
    board, label_size, draft_cell = Board(puzzle), 6 if slot.width < 200 else 7, 0.0
    if paper.playable:
        letters = len(puzzle.write_moves(item.answer.moves))
        lines = min(
            math.ceil(letters * HANDWRITTEN_WIDTH / room.width), int(room.height / 4 / RULING)
        )
        room = room._replace(bottom=room.bottom - max(1, lines, room.height // 150) * RULING - 2)
    if paper.in_pictures:
        rows, cols = puzzle.size
        fitting = min(LARGEST_DRAFT_CELL, room.height / 4 / rows, room.width / 3.5 / cols)
        if fitting >= LEAST_DRAFT_CELL:
            draft_cell = fitting
            room = room._replace(bottom=room.bottom - draft_cell * rows - GAP / 2)
    cell = board.cell_within(room, label_size)
    return Layout(heading, details, cut, board, cell, label_size, draft_cell)


def _draw_puzzle(pages: Pages, slot: Box, item: Item, layout: Layout) -> None:
    canvas, puzzle = pages.canvas, item.puzzle
    room = pages.write(layout.details, pages.write(layout.heading, slot, HEADING), SMALL)
    layout.board.draw(canvas, (room.left, room.top), layout.cell, layout.label_size, puzzle.start)
    room = below(room, layout.board.size_with(layout.cell, layout.label_size)[1])
    if not wording.on_paper(puzzle.game).playable:
        lines = SMALL.wrapped(f"GameID: {puzzle.gameid}", room.width)
        if (len(lines) + 1) * SMALL.line_height <= room.height:
            pages.write(lines, below(room, SMALL.size), SMALL)
        return
    if cell := layout.draft_cell:
        room, width = below(room, GAP / 2), cell * puzzle.size.cols
        for index in range(int((room.width + GAP / 2) / (width + GAP / 2))):
            left = room.left + index * (width + GAP / 2)
            box = Box.at(left, room.top, width, cell * puzzle.size.rows)
            canvas.layer(_empty_grid(puzzle.size, cell), box.grown(1))
        room = below(room, cell * puzzle.size.rows)
    for index in range(1, int(room.height / RULING) + 1):
        y = room.top + index * RULING
        canvas.line(Role.FAINT_MARK, [(room.left, y), (room.right, y)], 0.4)


@reusable
def _empty_grid(canvas: Canvas, size: Size, cell: float) -> None:
    """The grid lies a point in from the corner, so that its outer lines are whole."""
    xs, ys = ([1 + index * cell for index in range(count + 1)] for count in (size.cols, size.rows))
    for x in xs:
        canvas.line(Role.FAINT_MARK, [(x, ys[0]), (x, ys[-1])], 0.4)
    for y in ys:
        canvas.line(Role.FAINT_MARK, [(xs[0], y), (xs[-1], y)], 0.4)
