"""How an input file is laid out, so that results can be written in the same shape."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class Layout:
    """Filled in as the file is read. Its first entry settles `format`."""

    format: str = ""
    title: str = ""
    author: str = ""
    notes: str = ""
    """These three are the pack's own, and are complete once the whole file has been read."""
    has_mark: bool = False
    """Whether it starts with a byte-order mark, by which Excel knows the encoding."""
    delimiter: str = ","
    columns: dict[str, str] = field(default_factory=dict)
    """A table's fields in order, each with its heading as the user spelled it."""
    preamble: list[str] = field(default_factory=list)
    """The lines above a table's header."""
    wrapper: dict[str, Any] | None = None
    """For `{"puzzles": [...]}`, the other fields."""
    joined: bool = False
    """Whether a second header or wrapper was met, which results have no place for."""
