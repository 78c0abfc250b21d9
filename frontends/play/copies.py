"""Telling apart the levels of a pack that are alike.

An index will not do between two readings of a file: play leaves out the entries that the editor
lists as unreadable, and another program may have added some.
"""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Copy(NamedTuple, Generic[T]):
    value: T
    earlier: int = 0
    """How many equal values come before it."""

    def index_in(self, values: Sequence[object]) -> int | None:
        places = [index for index, value in enumerate(values) if value == self.value]
        return places[self.earlier] if self.earlier < len(places) else None


def copy_at(values: Sequence[T], index: int) -> Copy[T]:
    return Copy(values[index], values[:index].count(values[index]))
