"""What a file is expected to hold: by default a pack, and for `mark` answers."""

from collections.abc import Callable
from typing import NamedTuple

from puzzlecli.packs import rows
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.line import read_entry

MAX_TITLE_LINES = 100
MAX_ITEM_CHARS = 1_000_000
"""The longest line or JSON value in a pack. An array of puzzles may be any length."""
MAX_ANSWER_CHARS = 8_000_000
"""The same among answers. JSON may spend twelve characters on each one of a reply."""


class Expected(NamedTuple):
    is_header: Callable[[list[str]], bool] | None = None
    """The test of a header's fields, if it needs no `gameid`. Nor then does a row need one."""
    read_line: Callable[[int, str], Entry | str] = read_entry
    max_chars: int = MAX_ITEM_CHARS
    max_row_lines: int = rows.MAX_LINES
    skips_long_items: bool = False
    """Whether to go on after an item that is too long, though the file may then never end."""


PACK = Expected()
