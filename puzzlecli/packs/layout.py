"""How an input file is laid out, so that results can be written in the same shape."""

from typing import Any

# These are plain classes, since every command loads them and dataclasses are slow to define.


class Wrapper:
    """An object around the array of puzzles: the array's name, and the fields on either side."""

    def __init__(self) -> None:
        self.name = ""
        self.before: dict[str, Any] = {}
        self.after: dict[str, Any] = {}


class Layout:
    """A file's shape, filled in as it is read. Its first entry settles `format`."""

    def __init__(self, *, has_mark: bool = False, delimiter: str = ",") -> None:
        self.format = ""
        self.title = self.author = self.notes = ""
        """The pack's own title, author and notes: complete once the whole file has been read."""
        self.has_mark = has_mark
        """Whether it starts with a byte-order mark, by which Windows knows the encoding."""
        self.newline, self.delimiter = "\n", delimiter
        self.columns: dict[str, str] = {}
        """A table's fields in order, each with its heading as the user spelled it."""
        self.preamble: list[str] = []
        """The rows above a table's header."""
        self.header_end = 0
        """The number of the line on which a table's header ends."""
        self.wrapper: Wrapper | None = None
        self.joined = False
        """Whether a second header or wrapper was met, which results have no place for."""
