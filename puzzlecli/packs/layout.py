"""How an input file is laid out, so that results can be written in the same shape."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class Wrapper:
    """An object around the array of puzzles: the array's name, and the fields on either side."""

    name: str = "puzzles"
    before: dict[str, Any] = field(default_factory=dict)
    after: dict[str, Any] = field(default_factory=dict)


@dataclass
class Layout:
    """A file's shape, filled in as it is read. Its first entry settles `format`."""

    format: str = ""
    title: str = ""
    author: str = ""
    notes: str = ""
    """The pack's own title, author and notes: complete once the whole file has been read."""
    has_mark: bool = False
    """Whether it starts with a byte-order mark, by which Windows programs know the encoding."""
    newline: str = "\n"
    delimiter: str = ","
    columns: dict[str, str] = field(default_factory=dict)
    """A table's fields in order, each with its heading as the user spelled it."""
    preamble: list[str] = field(default_factory=list)
    """The rows above a table's header."""
    header_end: int = 0
    """The number of the line on which a table's header ends."""
    wrapper: Wrapper | None = None
    joined: bool = False
    """Whether a second header or wrapper was met, which results have no place for."""
