"""A pack as a PDF: its rules, its puzzles with room to write, and an answer key."""

from typing import BinaryIO

from frontends.paper.answers import draw_answers
from frontends.paper.key import draw_key
from frontends.paper.pages import Pages
from frontends.paper.rules import draw_rules
from frontends.paper.sheets import GRIDS, draw_puzzles, size_warnings
from frontends.paper.sizes import LARGE, USUAL
from frontends.publication import Publication

__all__ = ["write_key", "write_pdf"]


def write_pdf(
    file: BinaryIO,
    publication: Publication,
    per_page: int | None,
    paper: str,
    *,
    large: bool = False,
) -> list[str]:
    """Write the PDF on "a4" or "letter" paper, and return warnings for the user.

    With no `per_page`, a page holds six puzzles, or fewer if their boards are large.
    """
    if per_page is not None and per_page not in GRIDS:
        raise ValueError(f"a page holds 1 to {max(GRIDS)} puzzles, not {per_page}")
    sizes, items = LARGE if large else USUAL, publication.items
    pages = Pages(file, paper, publication.title, publication.author, sizes)
    small: set[int] = set()
    for sheet, numbers in enumerate(publication.sheets or [range(1, len(items) + 1)], start=1):
        pages.start_sheet(sheet if publication.sheets else None)
        numbered = [(number, items[number - 1]) for number in numbers]
        room = draw_rules(pages, publication, (item for _, item in numbered))
        small.update(draw_puzzles(pages, room, numbered, per_page))
    if publication.with_answers and items:
        pages.start_sheet(None)
        draw_answers(pages, items, _places(publication))
    pages.save()
    return size_warnings(sizes, sorted(small), per_page) + pages.lettering.warnings()


def write_key(file: BinaryIO, publication: Publication, paper: str, *, large: bool = False) -> None:
    """Write the answers alone. Whatever there is to warn of, the sheets have too."""
    pages = Pages(file, paper, publication.title, publication.author, LARGE if large else USUAL)
    draw_key(pages, publication.items, _places(publication))
    pages.save()


def _places(publication: Publication) -> dict[int, str]:
    """The sheets that each puzzle is on, by its number, in the order of the sheets."""
    sheets: dict[int, list[str]] = {}
    for sheet, numbers in enumerate(publication.sheets, start=1):
        for number in numbers:
            sheets.setdefault(number, []).append(str(sheet))
    return {number: ", ".join(each) for number, each in sheets.items()}
