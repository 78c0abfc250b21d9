"""A row of a table, as text and as cells."""

import csv
import re

from puzzlecore.errors import nearest
from puzzlecore.games import GAMES

MAX_COLUMNS = 1000
MAX_LINES = 1000
"""The most lines that one row may span."""
DELIMITERS = ",;\t"

# A spreadsheet may split on any separator, whichever one the table uses.
_NEEDS_QUOTES = re.compile(f'[{DELIMITERS}"\r\n]')
_QUOTED = '[ \ufeff]*+"(?:[^"]|"")*+'
_OPEN_QUOTE = re.compile(
    f'(?:(?>{_QUOTED}"|(?![ \ufeff]*"))[^{DELIMITERS}]*+[{DELIMITERS}])*+{_QUOTED}'
)
_ROW_NUMBER = re.compile(r"#[0-9]+")
_LONG_NUMBER = re.compile(r"""(?:="|')?(?:[0-9 ]{15}|[0-9][0-9.,]*+[eE]\+?[0-9])""")


def split(text: str, delimiter: str) -> list[str]:
    """A row's cells, less the spaces around them. None, if the text is more than one row."""
    if '"' not in text:
        return [cell.strip() for cell in text.lstrip("\ufeff").split(delimiter)]
    rows = csv.reader([text.lstrip("\ufeff")], delimiter=delimiter, skipinitialspace=True)
    try:
        return [cell.strip() for cell in next(rows)]
    except csv.Error:
        return []


def join(cells: list[str], delimiter: str) -> str:
    if cells == [""]:
        return '""'
    return delimiter.join([_quoted(cell) if _NEEDS_QUOTES.search(cell) else cell for cell in cells])


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


def runs_on(text: str) -> bool:
    """Whether the text ends inside a quoted cell, whichever separator it uses."""
    return '"' in text and _OPEN_QUOTE.fullmatch(text) is not None


def is_comment(text: str, cells: list[str], gameid_column: int) -> bool:
    """Whether a row is a comment. A first cell such as #12 is data."""
    if not cells or not cells[0].startswith("#"):
        return False
    if not 0 < gameid_column < len(cells) or text.lstrip().startswith("# "):
        return True
    return not (_ROW_NUMBER.fullmatch(cells[0]) or _is_meant_as_gameid(cells[gameid_column]))


def _is_meant_as_gameid(cell: str) -> bool:
    prefix, colon, _ = cell[:100].lower().partition(":")
    names_a_game = colon and (prefix in GAMES or nearest(prefix, GAMES, 0.8))
    return bool(names_a_game or _LONG_NUMBER.match(cell))


def as_line(text: str, delimiter: str) -> str:
    """A row that holds one line of text, such as a comment, less any quotes and empty cells."""
    first, *rest = (text.startswith('"') and split(text, delimiter)) or [
        text.rstrip(f"{delimiter}\n")
    ]
    return text if any(rest) else first
