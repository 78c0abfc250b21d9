"""How large things are printed: as usual, or in large print. Lengths are in points."""

from typing import NamedTuple

from frontends.paper.lettering import Style
from frontends.paper.theme import PRINT, STRONG_PRINT
from frontends.themes import Theme

MILLIMETRE = 72 / 25.4


class Sizes(NamedTuple):
    theme: Theme
    title: Style
    heading: Style
    body: Style
    small: Style
    label: int
    """The numbers of a board's rows and columns."""
    narrow_label: int
    answer_label: int
    counts: tuple[int, ...]
    """How many puzzles to try on a page, until their cells are comfortable."""
    largest_cell: float
    comfortable_cell: float
    one_page_cell: float
    """The least that is worth it to keep a pupil's sheet to one page."""
    shared_cell: float
    """The least with which puzzles join the rules on their page."""
    legible_cell: float
    answer_cell: float
    draft_cells: tuple[float, float]
    """The least and the largest cell of an empty grid to draw on."""
    ruling: float
    """How far apart the lines to write on are."""
    pen: float
    """How thick those lines are."""
    columns: int
    """Of notes and answers."""
    key_texts: tuple[float, ...]
    """The sizes to try for a separate key, until it fits one page."""


USUAL = Sizes(
    theme=PRINT,
    title=Style(20, True),
    heading=Style(10.5, True),
    body=Style(9),
    small=Style(8),
    label=7,
    narrow_label=6,
    answer_label=5,
    counts=(6, 4, 2, 1),
    largest_cell=18 * MILLIMETRE,
    comfortable_cell=4.5 * MILLIMETRE,
    one_page_cell=3.5 * MILLIMETRE,
    shared_cell=2.5 * MILLIMETRE,
    legible_cell=2.5 * MILLIMETRE,
    answer_cell=4.6 * MILLIMETRE,
    draft_cells=(2.8 * MILLIMETRE, 6 * MILLIMETRE),
    ruling=18,
    pen=0.4,
    columns=2,
    key_texts=(10, 9, 8, 7),
)
LARGE = Sizes(
    theme=STRONG_PRINT,
    title=Style(26, True),
    heading=Style(20, True),
    body=Style(18),
    small=Style(18),
    label=18,
    narrow_label=18,
    answer_label=18,
    counts=(2, 1),
    largest_cell=30 * MILLIMETRE,
    comfortable_cell=14 * MILLIMETRE,
    one_page_cell=14 * MILLIMETRE,
    shared_cell=14 * MILLIMETRE,
    legible_cell=5 * MILLIMETRE,
    answer_cell=10 * MILLIMETRE,
    draft_cells=(6 * MILLIMETRE, 12 * MILLIMETRE),
    ruling=36,
    pen=1.2,
    columns=1,
    key_texts=(18,),
)
