"""A pack as a PDF: its rules, its puzzles with room to write, and an answer key."""

from typing import BinaryIO

from frontends.paper.answers import draw_answers
from frontends.paper.pages import Pages
from frontends.paper.rules import draw_rules
from frontends.paper.sheets import GRIDS, draw_sheets
from frontends.publication import Publication

__all__ = ["write_pdf"]


def write_pdf(
    file: BinaryIO, publication: Publication, per_page: int | None, paper: str
) -> list[str]:
    """Write the PDF on "a4" or "letter" paper, and return warnings for the user.

    With no `per_page`, a page holds six puzzles, or fewer if their boards are large.
    """
    if per_page is not None and per_page not in GRIDS:
        raise ValueError(f"a page holds 1 to {max(GRIDS)} puzzles, not {per_page}")
    pages = Pages(file, paper, publication.title, publication.author)
    room = draw_rules(pages, publication)
    warnings = draw_sheets(pages, room, publication.items, per_page)
    if publication.with_answers and publication.items:
        draw_answers(pages, publication.items)
    pages.save()
    return warnings + pages.lettering.warnings()
