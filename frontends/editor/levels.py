"""A level as the editor saves it, and what the editor needs of a pack's file."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from puzzlecore.answer import AnyAnswer


class StoredLevel(NamedTuple):
    gameid: str
    name: str = ""
    notes: str = ""
    fault: str = ""
    """Why a pack's entry is no puzzle, if it is none."""


class Heading(NamedTuple):
    """What a pack says of itself. Either may be empty."""

    title: str = ""
    author: str = ""


class PackOnDisk(Protocol):
    """A pack on disk. The commands supply it, since reading and writing belong to their layer.

    Each change is written at once and whole, or else raises InputError or MachineError.
    """

    @property
    def path(self) -> str: ...
    @property
    def heading(self) -> Heading: ...
    @property
    def levels(self) -> Sequence[StoredLevel]: ...
    @property
    def has_fields(self) -> bool:
        """Whether a name and notes are fields. In plain text they are only a comment."""

    @property
    def can_undo(self) -> bool: ...

    def reload(self) -> bool:
        """Read the file again if something else has changed it, and say whether it had."""

    def put(self, index: int | None, level: StoredLevel, answer: AnyAnswer | None = None) -> int:
        """Replace a level, or with None add one at the end. Return its index.

        `answer` is what a search found for it. A level that is there already only gains that
        answer, which is then no step of `undo` by itself.
        """

    def set_heading(self, heading: Heading) -> None: ...

    def swap(self, first: int, second: int) -> None: ...

    def delete(self, index: int) -> None: ...

    def undo(self) -> None:
        """Put the file back as it was before the latest change."""

    def export_job(self, output: str) -> Callable[[], list[str]]:
        """A picklable call that publishes the saved pack as a PDF or a page, and gives warnings."""


OpenPack = Callable[[str], PackOnDisk]
"""A function that opens a path, which need not exist yet, or raises InputError."""
