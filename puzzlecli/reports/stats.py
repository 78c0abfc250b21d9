"""`solve --stats`: the work that each puzzle took. It goes to standard error, never to a record."""

import time

from puzzlecli.packs.entries import Entry
from puzzlecli.records import Report
from puzzlecli.settings import Settings
from puzzlecli.tasks.solve import solve_entry
from puzzlecli.terminal import tell
from puzzlecore.words import counted, quoted
from solvers.stats import positions_searched


def measured_entry(settings: Settings, entry: Entry, jobs: int) -> Report:
    started, before = time.perf_counter(), positions_searched()
    report = solve_entry(settings, entry, jobs)
    return report._replace(
        seconds=time.perf_counter() - started, searched=positions_searched() - before
    )


class Stats:
    """A listener that tells a line for each puzzle, and keeps the totals."""

    def __init__(self) -> None:
        self._puzzles, self._positions, self._seconds = 0, 0, 0.0

    def add(self, entry: Entry, report: Report) -> None:
        if report.record["status"] == "error":
            return
        self._puzzles += 1
        self._positions += report.searched
        self._seconds += report.seconds
        _tell(quoted(report.record["gameid"], 60), report.searched, report.seconds)

    def tell_total(self) -> None:
        _tell(f"in all, {counted(self._puzzles, 'puzzle')}", self._positions, self._seconds)


def _tell(subject: str, positions: int, seconds: float) -> None:
    tell(f"stats: {subject}: {counted(positions, 'position')} searched in {seconds:.3f} s")
