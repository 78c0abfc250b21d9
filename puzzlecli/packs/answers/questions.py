"""The pack that `mark --pack` names, in which a row finds its puzzle by number or by name."""

import functools
import re

from puzzlecli.packs.entries import Entry, label_text
from puzzlecli.packs.fields import whole_number
from puzzlecli.packs.reading import InputFile
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid
from puzzlecore.words import counted, quoted

MAX_PUZZLES = 1_000_000
MAX_BARE_NUMBER = 999
"""A larger number that heads a column, and is past the pack's end, is a year or the like."""

_NUMBERED = re.compile(
    r"(?P<word>(?:q|question|puzzle|level|no)\.? ?)?#?(?P<number>[0-9]{1,9})"
    r"(?:[.):]|[ .):-]+(?P<rest>.+))?"
)


def _plain(name: str) -> str:
    return " ".join(name.casefold().split())


class Questions:
    def __init__(self, path: str) -> None:
        self.entries: list[Entry] = []
        self._by_name: dict[str, list[int]] = {}
        self.fields: dict[str, None] = {}
        """The names of the fields that any puzzle has."""
        with InputFile(path) as pack:
            for number, entry in enumerate(pack, start=1):
                if number > MAX_PUZZLES:
                    raise InputError(f"--pack may hold up to {MAX_PUZZLES:,} puzzles")
                self.entries.append(entry)
                self.fields.update(dict.fromkeys(entry.fields))
                if name := _plain(entry.label("name")):
                    self._by_name.setdefault(name, []).append(number)
        if all(entry.error for entry in self.entries):
            fault = f" ({self.entries[0].error})" if self.entries else ""
            raise InputError(f"{quoted(path, 200)} holds no puzzles{fault}")

    def has_name(self, name: str) -> bool:
        return _plain(name) in self._by_name

    def is_heading(self, heading: str) -> bool:
        """Whether a column with this heading holds the answers to one puzzle."""
        if self.has_name(heading):
            return True
        found = _NUMBERED.fullmatch(_plain(heading))
        if found is None or found["word"]:
            return found is not None
        if found["rest"]:  # "3. Knot" names a puzzle, and "2 Oct" does not.
            return int(found["number"]) in self._by_name.get(found["rest"], ())
        return int(found["number"]) <= max(MAX_BARE_NUMBER, len(self.entries))

    def number_of(self, value: object) -> int:
        """The number, from 1, of the puzzle that a cell or a heading names. Raises InputError."""
        text = label_text(value)
        numbers: set[int] = {*self._by_name.get(_plain(text), ())}
        number = whole_number(value)
        if number is None and not numbers and (found := _NUMBERED.fullmatch(_plain(text))):
            number = int(found["number"]) if (found["word"] or self.is_heading(text)) else None
        if number is not None and 0 < number <= len(self.entries):
            # The number that is printed on the sheet outweighs a name in digits.
            return number
        if len(numbers) > 1:
            raise InputError(f"{len(numbers)} puzzles are called {quoted(text)}; give its number")
        if not numbers:
            size = counted(len(self.entries), "puzzle")
            raise InputError(f"the pack has no puzzle {quoted(text)}; it holds {size}")
        return numbers.pop()

    def entry_with(self, gameid: str) -> Entry | None:
        """The first entry for the puzzle that has this canonical GameID."""
        return self._by_gameid.get(gameid)

    @functools.cached_property
    def _by_gameid(self) -> dict[str, Entry]:
        found: dict[str, Entry] = {}
        for entry in self.entries:
            try:
                found.setdefault(read_gameid(entry.gameid).gameid, entry)
            except InputError:
                continue
        return found
