"""`validate`'s checks of a pack's design: of each puzzle alone, and against those before it."""

import contextlib
import time
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import solvers
from generators.request import Band
from generators.variety import family_of
from puzzlecli.packs.entries import Entry
from puzzlecli.records import Record, Report, has_score
from puzzlecli.settings import Settings
from puzzlecli.tasks.validate import validate_entry
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import AnyPuzzle
from puzzlecore.running.budget import Budget
from puzzlecore.words import counted, quoted
from solvers.analysis import analysis_for

MAX_NAMED_PIECES = 6

Finding = tuple[bool | None, str]
"""A check's verdict, False if it fails or None if it cannot be decided; and why."""


class Design(NamedTuple):
    """The checks that were asked for."""

    unique: bool = False
    tight: bool = False
    moves: Band | None = None
    ramp: bool = False
    distinct: bool = False

    @property
    def flags(self) -> list[str]:
        """The flags of the checks that need Best, and that some games do not have."""
        asked = {
            "--unique": self.unique,
            "--tight": self.tight,
            "--moves": self.moves,
            "--ramp": self.ramp,
        }
        return [flag for flag in asked if asked[flag]]

    def for_game(self, game: str) -> "Design":
        """Those of the checks that the game has."""
        analysis, by_moves = analysis_for(game), not has_score(game)
        return Design(
            self.unique and analysis.counts_solutions,
            self.tight and analysis.has_pieces,
            self.moves if by_moves else None,
            self.ramp and by_moves,
            self.distinct,
        )

    def check(self, settings: Settings) -> None:
        if settings.replay_only and self.flags:
            raise InputError("a check of Best needs a search, which --replay-only forbids")


def check_entry(settings: Settings, design: Design, entry: Entry, jobs: int) -> Report:
    """Validate an entry, and then its puzzle. The report has what `PackChecker` needs."""
    started, budget = time.perf_counter(), Budget.starting_now(settings.time_limit, jobs)
    report = validate_entry(settings, entry, jobs)
    if (record := report.record)["status"] == "error":
        return report
    puzzle, best = read_gameid(record["gameid"]), None
    if (design := design.for_game(puzzle.game)).flags:
        best, findings = _judge(puzzle, record, design, budget)
        for finding in findings:
            _note(record, entry.place, finding)
    seconds = time.perf_counter() - started
    return report._replace(seconds=seconds, family=family_of(puzzle), best=best)


def check_alone(settings: Settings, design: Design, entry: Entry, jobs: int) -> Report:
    """Check an entry as a pack of one."""
    report, checker = check_entry(settings, design, entry, jobs), PackChecker(design, {})
    checker.preview([entry])
    checker.review(entry, report)
    return report


def _judge(
    puzzle: AnyPuzzle, record: Record, design: Design, budget: Budget
) -> tuple[int | None, list[Finding]]:
    """The proved Best, if there is one, and what is wrong."""
    best = record["moves"]
    if not record["optimal"]:
        answer = solvers.solve(puzzle, None, budget.share(0.5))
        if answer.status == "unsolvable":
            return None, [(False, "it has no Best, as it cannot be solved")]
        if not answer.optimal:
            return None, [(None, "its Best could not be proved")]
        best = len(answer.moves)
    assert best is not None
    return best, [*_faults(puzzle, best, record, design, budget)]


def _faults(
    puzzle: AnyPuzzle, best: int, record: Record, design: Design, budget: Budget
) -> Iterator[Finding]:
    analysis = analysis_for(puzzle.game)
    if design.moves and not design.moves.holds(best):
        yield False, f"its Best is {best}, not {design.moves}"
    if not (design.unique or design.tight):
        return
    record["solutions"] = solutions = analysis.solutions(puzzle, best, budget.share(0.5))
    if solutions is None:
        yield None, "its solutions could not be counted"
        return
    if design.unique and solutions > 1:
        yield False, f"it is not unique: it has {solutions:,} shortest solutions"
    if design.tight:
        spare = analysis.spare(puzzle, best, solutions, budget)
        record["spare"] = None if spare is None else len(spare)
        if spare is None:
            yield None, "its spare pieces could not be counted"
        elif spare:
            names = [piece.name for piece in spare[:MAX_NAMED_PIECES]]
            listed = " and ".join(names + ["..."] * (len(spare) > len(names)))
            yield False, f"it is not tight: it has {counted(len(spare), 'spare piece')} ({listed})"


class PackChecker:
    """A listener that fails the entries that twin an earlier one or break a ramp."""

    def __init__(self, design: Design, excluded: Mapping[int, str]) -> None:
        self._design, self._excluded = design, excluded
        self._earlier: dict[int, str] = {}
        self._last_best: dict[str | None, tuple[int, str]] = {}
        """The latest Best and its place, by game, since the moves of two games do not compare."""
        self._games: dict[str, list[str]] = {}
        """For each game met, the flags of the checks that it does not have."""
        self._known_idle: list[str] = []

    def preview(self, entries: list[Entry]) -> None:
        """See all the entries first, so that a check that applies to none can fail each."""
        for entry in entries:
            with contextlib.suppress(InputError):
                self._meet(read_gameid(entry.gameid).game)
        self._known_idle = self._idle()

    def passed_over(self) -> str:
        """The note on the checks that apply to some entries and not to others, if there are any."""
        games = {
            flag: [game for game, lacking in self._games.items() if flag in lacking]
            for flag in self._design.flags
            if flag not in self._idle()
        }
        notes = [f"{flag} for {' and '.join(names)}" for flag, names in games.items() if names]
        return f"passed over, as not applying: {'; '.join(notes)}" if notes else ""

    def unchecked(self) -> str:
        """The fault of checks that applied to no entry, where the entries could not be told so."""
        idle = "" if self._known_idle else " and ".join(self._idle())
        return idle and f"{idle} cannot be checked for {' or '.join(self._games)}"

    def _meet(self, game: str) -> None:
        if game not in self._games:
            applying = self._design.for_game(game).flags
            self._games[game] = [flag for flag in self._design.flags if flag not in applying]

    def _idle(self) -> list[str]:
        """The flags of the checks that no game met so far has."""
        lacking = self._games.values()
        return [
            flag for flag in self._design.flags if lacking and all(flag in each for each in lacking)
        ]

    def review(self, entry: Entry, report: Report) -> None:
        record, family, best = report.record, report.family, report.best
        if family is None:
            return
        self._meet(game := str(record["game"]))
        for flag in self._known_idle:
            _note(record, entry.place, (None, f"{flag} cannot be checked for {game}"))
        described = f"{entry.place} ({quoted(entry.label('name') or record['gameid'], 200)})"
        if twin := self._excluded.get(family) or self._earlier.get(family):
            _note(record, entry.place, (False, f"it is a twin of {twin}"))
        elif self._design.distinct:
            self._earlier[family] = described
        if self._design.ramp and best is not None:
            before, place = self._last_best.get(record["game"], (0, ""))
            if best < before:
                _note(
                    record,
                    entry.place,
                    (False, f"its Best is {best}, below the {before} of {place}"),
                )
            self._last_best[record["game"]] = best, described


def _note(record: Record, place: str, finding: Finding) -> None:
    """A failure outweighs a check that is undecided, which outweighs a pass."""
    verdict, reason = finding
    if record["valid"] is True:
        record["reason"] = f"{place}: {reason}" if place else reason
    else:
        record["reason"] += f"; {reason}"
    if record["valid"] is not False:
        record["valid"] = verdict
