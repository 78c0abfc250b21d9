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
from frontends.paper.pages import Pages, below
from frontends.paper.sizes import MILLIMETRE, Sizes
from frontends.publication import Item
from puzzlecore.games import GAMES
from puzzlecore.games.grid import Size

GRIDS = {
    count: (across, math.ceil(count / across))
    for count, across in enumerate((1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3), start=1)
}
"""For each number of puzzles on a page, how many go across and down."""
LEAST_SHARED_ROOM = 0.7
"""The share of a page that the rules must leave, for puzzles to join them on it."""
GAP = 16
HANDWRITTEN_WIDTH = 0.56
"""Of a letter, as a share of the distance between the lines."""
ROOM_PER_LINE = 8.33
"""A puzzle gets a line to write on for each so many lines' height of its room."""
MAX_GAMEID_HEIGHT = 90
MAX_NUMBERS_IN_WARNING = 5
NOTES_SHARE = 0.25
"""The most of a puzzle's room that its credit and notes may take."""
SEE_NOTES = "In full under Notes, after the puzzles."

Numbered = tuple[int, Item]
"""A puzzle and its number in the pack."""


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


def draw_puzzles(
    pages: Pages, room: Box, numbered: Sequence[Numbered], per_page: int | None
) -> list[int]:
    """Draw from the room that the rules left, if it is enough. Returns those drawn too small."""
    done = 0
    small: list[int] = []
    cut: list[Numbered] = []
    while done < len(numbered):
        placed = _plan_under_rules(pages, room, numbered, per_page) if done == 0 else []
        placed = placed or _plan_page(pages, pages.turn(), numbered, done, per_page)
        if done == 0:
            pages.bookmark("Puzzles")
        for slot, layout in placed:
            number, item = numbered[done]
            _draw_puzzle(pages, slot, item, layout)
            done += 1
            small += [number] * (layout.cell < pages.sizes.legible_cell)
            cut += [(number, item)] * layout.cut
    if cut:
        draw_notes(pages, cut)
    return small


def size_warnings(sizes: Sizes, small: Sequence[int], per_page: int | None) -> list[str]:
    advice = "" if per_page in (None, 1) else "; put fewer on a page"
    fault = f"cells are under {sizes.legible_cell / MILLIMETRE:g} mm, and hard to read,"
    return [f"{fault} in {_listed(small)}{advice}"] if small else []


def _listed(numbers: Sequence[int]) -> str:
    shown = ", ".join(map(str, numbers[:MAX_NUMBERS_IN_WARNING]))
    more = len(numbers) - MAX_NUMBERS_IN_WARNING
    return f"puzzle{'s' * (len(numbers) > 1)} {shown}" + f" and {more:,} more" * (more > 0)


Placed = list[tuple[Box, Layout]]


def _plan_under_rules(
    pages: Pages, room: Box, numbered: Sequence[Numbered], per_page: int | None
) -> Placed:
    """The puzzles that share the rules' page, if any. A pupil's sheet is one page if it can be."""
    sizes, count = pages.sizes, len(numbered)
    if pages.sheet and count <= (per_page or 2 * sizes.counts[0]) and room.height > 0:
        placed = _place(pages, room, numbered, per_page or count)
        if _least_cell(placed) >= sizes.one_page_cell:
            return placed
    if room.height < LEAST_SHARED_ROOM * pages.area.height:
        return []
    placed = _plan_page(pages, room, numbered, 0, per_page)
    return placed if _least_cell(placed) >= sizes.shared_cell else []


def _plan_page(
    pages: Pages, room: Box, numbered: Sequence[Numbered], done: int, per_page: int | None
) -> Placed:
    # A short pack is spread over its one page.
    usual = [min(count, len(numbered)) for count in pages.sizes.counts]
    for count in [per_page] if per_page else usual:
        placed = _place(pages, room, numbered[done : done + count], count)
        if _least_cell(placed) >= pages.sizes.comfortable_cell:
            break
    return placed


def _place(pages: Pages, room: Box, numbered: Sequence[Numbered], count: int) -> Placed:
    slots = zip(_slots(room, count), numbered, strict=False)
    return [(slot, _lay_out(pages, slot, *each)) for slot, each in slots]


def _least_cell(placed: Placed) -> float:
    return min(layout.cell for _, layout in placed)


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
    sizes = pages.sizes
    notes_lines = max(1, int(NOTES_SHARE * slot.height / sizes.small.line_height))
    layout = _lay_out_with(pages, slot, number, item, notes_lines)
    if layout.cell < sizes.legible_cell:
        bare = _lay_out_with(pages, slot, number, item, 1)
        return bare if bare.cell > layout.cell else layout
    return layout


def _lay_out_with(pages: Pages, slot: Box, number: int, item: Item, notes_lines: int) -> Layout:
    puzzle, paper, clean = item.puzzle, wording.on_paper(item.puzzle.game), pages.lettering.clean
    sizes = pages.sizes
    heading = sizes.heading.wrapped(wording.heading(number, item, pages.lettering), slot.width)
    most = 2 if slot.height < 21 * sizes.heading.line_height else 4
    if cut := len(heading) > most:
        heading[most - 1 :] = [sizes.heading.unfinished(heading[most - 1], slot.width)]
    facts = [GAMES[puzzle.game].title, wording.marks(item)]
    facts += [paper.caption(puzzle)] if paper.caption else []
    facts += [] if paper.playable else ["Cannot be played on paper"]
    details = sizes.small.wrapped(clean(". ".join(facts) + "."), slot.width)
    own = sizes.small.wrapped(wording.credit(item, pages.lettering), slot.width)
    own += sizes.small.wrapped(pages.lettering.clean_lines(item.notes), slot.width)
    if cut := cut or len(own) > notes_lines:
        shown = own[: notes_lines - 1]
        if shown and len(shown) < len(own):
            shown[-1] = sizes.small.unfinished(shown[-1], slot.width)
        own = [*shown, *sizes.small.wrapped(SEE_NOTES, slot.width)]
    details += own
    if pages.sheet and not paper.playable:  # The pupil plays it on a screen, and writes here.
        gameid = sizes.small.wrapped(f"GameID: {puzzle.gameid}", slot.width)
        details += gameid if len(gameid) * sizes.small.line_height <= MAX_GAMEID_HEIGHT else []
    room = below(
        slot, len(heading) * sizes.heading.line_height + len(details) * sizes.small.line_height
    )
    board, label_size, draft_cell = (
        Board(puzzle),
        sizes.narrow_label if slot.width < 200 else sizes.label,
        0.0,
    )
    if paper.playable or pages.sheet:
        letters = len(puzzle.write_moves(item.answer.moves))
        lines = min(
            math.ceil(letters * HANDWRITTEN_WIDTH * sizes.ruling / room.width),
            int(room.height / 4 / sizes.ruling),
        )
        room = room._replace(
            bottom=room.bottom
            - max(1, lines, room.height // (ROOM_PER_LINE * sizes.ruling)) * sizes.ruling
            - 2
        )
    if paper.in_pictures:
        rows, cols = puzzle.size
        least, largest = sizes.draft_cells
        fitting = min(largest, room.height / 4 / rows, room.width / 3.5 / cols)
        if fitting >= least:
            draft_cell = fitting
            room = room._replace(bottom=room.bottom - draft_cell * rows - GAP / 2)
    cell = board.cell_within(room, label_size, sizes.largest_cell)
    return Layout(heading, details, cut, board, cell, label_size, draft_cell)


def _draw_puzzle(pages: Pages, slot: Box, item: Item, layout: Layout) -> None:
    canvas, sizes, puzzle = pages.canvas, pages.sizes, item.puzzle
    room = pages.write(
        layout.details, pages.write(layout.heading, slot, sizes.heading), sizes.small
    )
    layout.board.draw(canvas, (room.left, room.top), layout.cell, layout.label_size, puzzle.start)
    room = below(room, layout.board.size_with(layout.cell, layout.label_size)[1])
    if not (wording.on_paper(puzzle.game).playable or pages.sheet):
        lines = sizes.small.wrapped(f"GameID: {puzzle.gameid}", room.width)
        if (len(lines) + 1) * sizes.small.line_height <= room.height:
            pages.write(lines, below(room, sizes.small.size), sizes.small)
        return
    if cell := layout.draft_cell:
        room, width = below(room, GAP / 2), cell * puzzle.size.cols
        for index in range(int((room.width + GAP / 2) / (width + GAP / 2))):
            left = room.left + index * (width + GAP / 2)
            box = Box.at(left, room.top, width, cell * puzzle.size.rows)
            canvas.layer(_empty_grid(puzzle.size, cell, sizes.pen), box.grown(1))
        room = below(room, cell * puzzle.size.rows)
    for index in range(1, int(room.height / sizes.ruling) + 1):
        pages.rule(room.left, room.right, room.top + index * sizes.ruling)


@reusable
def _empty_grid(canvas: Canvas, size: Size, cell: float, pen: float) -> None:
    """The grid lies a point in from the corner, so that its outer lines are whole."""
    xs, ys = ([1 + index * cell for index in range(count + 1)] for count in (size.cols, size.rows))
    for x in xs:
        canvas.line(Role.FAINT_MARK, [(x, ys[0]), (x, ys[-1])], pen)
    for y in ys:
        canvas.line(Role.FAINT_MARK, [(xs[0], y), (xs[-1], y)], pen)
