"""`validate`'s verdicts as a JUnit XML report, which CI systems display."""

import contextlib
import shutil
import tempfile
from collections import Counter
from typing import Self
from xml.etree.ElementTree import Element, SubElement, tostring
from xml.sax.saxutils import quoteattr

from puzzlecli.packs.entries import Entry
from puzzlecli.records import Exit, Report, exit_code
from puzzlecore.running.files import PartialFile, file_error, replacing
from puzzlecore.words import printable

MAX_NAME_CHARS = 200
OUTCOMES = {
    Exit.NO: ("failure", "not valid"),
    Exit.BAD_INPUT: ("error", "unreadable"),
    Exit.UNDECIDED: ("error", "undecided"),
}
"""JUnit's word for each failure. None is "skipped", which would look like a pass."""


class JUnitReport:
    """The totals come first in the file, so the cases wait in a temporary one."""

    def __init__(self, path: str, suite: str) -> None:
        PartialFile(
            path
        ).discard()  # A file that cannot be written is better found before the work.
        self._path, self._suite = path, printable(suite)
        self._cases = tempfile.SpooledTemporaryFile(1 << 20)  # noqa: SIM115
        self._counts: Counter[str] = Counter()
        self._seconds = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        try:
            if kind is None:
                self._publish()
        finally:
            with contextlib.suppress(OSError):  # On a full disk, it fails again as it closes.
                self._cases.close()

    def add(self, entry: Entry, report: Report) -> None:
        record = report.record
        name = f"{self._counts['tests'] + 1}: {record['gameid'][:MAX_NAME_CHARS]}"
        if label := entry.label("name"):
            name += f" ({label[:MAX_NAME_CHARS]})"
        outcome, why = OUTCOMES.get(exit_code(record)), record.get("reason", "")
        self._add_case(record["game"] or "input", name, outcome, why, report.seconds)

    def add_undecided(self, why: str) -> None:
        """Add a check of the whole pack that could not be made."""
        self._add_case("input", "input", OUTCOMES[Exit.UNDECIDED], why)

    def _add_case(
        self, group: str, name: str, outcome: tuple[str, str] | None, why: str, seconds: float = 0
    ) -> None:
        # XML cannot hold most control characters, even escaped.
        case = Element("testcase", classname=f"puzzlecli.{group}", name=printable(name))
        case.set("time", f"{seconds:.3f}")
        self._seconds += seconds
        self._counts["tests"] += 1
        if outcome:
            tag, kind = outcome
            SubElement(case, tag, type=kind, message=printable(why)).text = printable(why)
            self._counts[f"{tag}s"] += 1
        try:
            self._cases.write(tostring(case) + b"\n")
        except OSError as error:
            raise file_error("write", self._path, error) from None

    def _publish(self) -> None:
        if not self._counts:
            self._add_case("input", "input", OUTCOMES[Exit.BAD_INPUT], "the input holds no puzzles")
        totals = " ".join(
            f'{name}="{self._counts[name]}"' for name in ("tests", "failures", "errors")
        )
        totals += f' time="{self._seconds:.3f}"'
        with replacing(self._path) as file:
            file.write(f'<?xml version="1.0" encoding="utf-8"?>\n<testsuites {totals}>\n'.encode())
            file.write(f'<testsuite name={quoteattr(self._suite)} {totals} skipped="0">\n'.encode())
            self._cases.seek(0)
            shutil.copyfileobj(self._cases, file)
            file.write(b"</testsuite>\n</testsuites>\n")
