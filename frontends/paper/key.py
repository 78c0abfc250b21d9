"""The key as a file of its own: a table with a row for each puzzle, on one page if it fits."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from frontends.art.geometry import Box
from frontends.paper import wording
from frontends.paper.lettering import Style
from frontends.paper.pages import Pages, below
from frontends.publication import Item

PADDING = 0.4
"""Between rows, in text sizes."""
LABEL_SHARE, MARKS_SHARE = 0.15, 0.28
"""The most of the page's width that a column of sheets or names takes, and that of marks."""

Row = list[list[str]]
"""The lines of each cell."""


class Table(NamedTuple):
    style: Style
    lefts: list[float]
    headings: Row
    rows: list[Row]

    def height_of(self, row: Row) -> float:
        return max(map(len, row)) * self.style.line_height + PADDING * self.style.size


def draw_key(pages: Pages, items: Sequence[Item], places: Mapping[int, str]) -> None:
    """In a class set, `places` has the sheets that each number is on, in the order to list them."""
    sizes = pages.sizes
    title = sizes.heading.shortened(f"Answers: {pages.title}", pages.area.width)
    room = below(pages.write([title], pages.turn(), sizes.heading), sizes.body.size / 2)
    for size in sizes.key_texts:
        table = _table(pages, items, places, Style(size))
        if sum(map(table.height_of, [table.headings, *table.rows])) <= room.height:
            break
    else:
        table = _table(pages, items, places, sizes.body)
    room = _draw_row(pages, table, table.headings, room)
    for row in table.rows:
        if room.height < table.height_of(row) < pages.area.height / 2:
            room = _draw_row(pages, table, table.headings, pages.turn())
        # A row that is too long to keep whole runs on over pages.
        while table.height_of(row) > room.height + 0.01:
            count = max(0, int(room.height / table.style.line_height - PADDING))
            _write_cells(pages, table, [cell[:count] for cell in row], room)
            row = [cell[count:] for cell in row]
            room = _draw_row(pages, table, table.headings, pages.turn())
        room = _draw_row(pages, table, row, room)


def _table(pages: Pages, items: Sequence[Item], places: Mapping[int, str], style: Style) -> Table:
    clean, width, bold = pages.lettering.clean, pages.area.width, style._replace(bold=True)
    numbers = list(places or range(1, len(items) + 1))
    listed = [items[number - 1] for number in numbers]
    columns = [("No.", [f"{number}." for number in numbers], 1.0)]
    if places:
        columns.append(("Sheet", list(places.values()), LABEL_SHARE))
    if pages.sizes.columns > 1 and any(item.name for item in listed):
        # The sheets have each name in full, and large print has no room for them here.
        names = [style.shortened(clean(item.name), LABEL_SHARE * width) for item in listed]
        columns.append(("Name", names, LABEL_SHARE))
    columns.append(("Mark", [wording.marks_in_table(item) for item in listed], MARKS_SHARE))
    lefts, cells = [pages.area.left], []
    for heading, texts, share in columns:
        needed = min(share * width, max(map(bold.width, {heading, *texts}))) + 0.1
        cells.append([style.wrapped(text, needed) for text in texts])
        lefts.append(lefts[-1] + needed + style.size)
    rest = pages.area.right - lefts[-1]
    # In the smallest text, moves close up too.
    tight = style.size < pages.sizes.small.size
    cells.append(
        [
            style.wrapped(
                clean(wording.solution(item)), rest, " " if tight else wording.gap_in_solution(item)
            )
            for item in listed
        ]
    )
    headings = [[heading] for heading, _, _ in columns] + [["Answer"]]
    return Table(style, lefts, headings, [list(row) for row in zip(*cells, strict=True)])


def _draw_row(pages: Pages, table: Table, row: Row, room: Box) -> Box:
    """Returns the room that is left."""
    _write_cells(pages, table, row, room)
    room = below(room, table.height_of(row))
    pages.rule(room.left, room.right, room.top - PADDING * table.style.size / 2)
    return room


def _write_cells(pages: Pages, table: Table, row: Row, room: Box) -> None:
    for index, (left, lines) in enumerate(zip(table.lefts, row, strict=True)):
        style = table.style._replace(bold=index == 0 or row is table.headings)
        pages.write(lines, room._replace(left=left), style)
