"""The Python API. It gives the same records as the commands."""

import functools
import logging
import warnings
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, cast

from puzzlecli.api import arguments
from puzzlecli.api.position import Position
from puzzlecli.packs.entries import Entry, entry_of
from puzzlecli.packs.ownership import merged
from puzzlecli.packs.puzzles import puzzle_of
from puzzlecli.records import GameIDWarning, Record, Report
from puzzlecli.settings import Settings
from puzzlecli.tasks.analyze import analyze_entry
from puzzlecli.tasks.solve import solve_entry
from puzzlecli.tasks.validate import validate_entry
from puzzlecore.errors import ShortfallError
from puzzlecore.games.notation import read_game
from puzzlecore.rng import MAX_SEED, fresh_seed
from puzzlecore.running.budget import Budget
from puzzlecore.running.parallel import Cores, Work

if TYPE_CHECKING:
    from puzzlecli.packs.excluding import Source
    from puzzlecli.tasks.mark import Marker


def generate(
    game: str,
    *,
    count: int = 1,
    seed: int | None = None,
    difficulty: str | None = None,
    moves: int | tuple[int, int] | str | None = None,
    hardest: bool = False,
    ramp: bool = False,
    distinct: bool = False,
    exclude: "Source" = (),
    time_limit: float | None = None,
    jobs: int = 1,
    **options: int | str | bool | tuple[int, int] | None,
) -> list[Record]:
    """Make `count` distinct puzzles, each with its solution.

    `options` are the game's own, such as `size=(8, 12)` or `unique=True`. `exclude` is a
    file, or some GameIDs or records. Raises InputError for
    bad options, and ShortfallError, which holds the records made, if there are too few.
    With `jobs` above 1, a script needs the usual `if __name__ == "__main__":` guard.
    """
    # Imported here, so that programs that only solve start sooner.
    from generators.variety import Variety
    from puzzlecli.packs.excluding import excluded_families
    from puzzlecli.tasks.generate import MAX_COUNT, Order, hardest_records

    # Not a Python warning, which would stop a program that turns those into errors.
    warn = logging.getLogger("puzzlecli").warning
    order = Order(
        read_game(game),
        difficulty,
        arguments.band(moves),
        options,
        arguments.whole("count", count, 1, MAX_COUNT),
        fresh_seed() if seed is None else arguments.whole("seed", seed, 0, MAX_SEED),
        ramp,
        Variety(distinct, frozenset(excluded_families([exclude])), warn),
    )
    budget, cores = Budget.starting_now(arguments.seconds(time_limit)), Cores(arguments.jobs(jobs))
    if hardest:
        (hunt := order.hunt()).run(budget, cores)
        stream = hardest_records(hunt)
    else:
        stream = order.records(budget, cores)
    records: list[Record] = []
    try:
        records.extend(stream)
    except ShortfallError as shortfall:
        shortfall.records = records
        raise
    return records


def solve(
    puzzle: str | Mapping[str, object],
    *,
    algorithm: str | None = None,
    time_limit: float | None = None,
    strict: bool = False,
    jobs: int = 1,
) -> Record:
    """Solve a GameID, or a record's. Bad input gives a record whose status is "error"."""
    settings = Settings(
        algorithm=algorithm, time_limit=arguments.seconds(time_limit), strict=strict
    )
    return _record(functools.partial(solve_entry, settings), entry_of(puzzle), jobs)


def validate(
    puzzle: str | Mapping[str, object],
    solution: str | Sequence[object] | None = None,
    *,
    optimal: bool = False,
    require_solution: bool = False,
    replay_only: bool = False,
    unique: bool = False,
    tight: bool = False,
    moves: int | tuple[int, int] | str | None = None,
    time_limit: float | None = None,
    strict: bool = False,
    jobs: int = 1,
) -> Record:
    """Check a GameID and perhaps a solution, or a record and all that it claims."""
    fields = dict(puzzle) if isinstance(puzzle, Mapping) else {"gameid": puzzle}
    entry = entry_of(fields if solution is None else {**fields, "solution": solution})
    seconds = arguments.seconds(time_limit)
    settings = Settings(None, None, seconds, strict, optimal, require_solution, replay_only)
    settings.check()
    if not (unique or tight or moves is not None):
        return _record(functools.partial(validate_entry, settings), entry, jobs)
    from generators.request import read_band
    from puzzlecli.tasks.design import Design, check_alone

    band = arguments.band(moves)
    design = Design(unique, tight, None if band is None else read_band(band))
    design.check(settings)
    return _record(functools.partial(check_alone, settings, design), entry, jobs)


def analyze(
    puzzle: str | Mapping[str, object],
    *,
    time_limit: float | None = None,
    strict: bool = False,
    jobs: int = 1,
) -> Record:
    """Solve a GameID, or a record's, and add the figures that judge its design."""
    settings = Settings(time_limit=arguments.seconds(time_limit), strict=strict)
    return _record(functools.partial(analyze_entry, settings), entry_of(puzzle), jobs)


def mark(
    puzzle: str | Mapping[str, object],
    answer: object,
    *,
    time_limit: float | None = None,
    strict: bool = False,
    jobs: int = 1,
) -> dict[str, Any]:
    """Mark a reply to a GameID, or to a record's. Bad input gives a record with no verdict.

    A puzzle is solved once, however many calls mark answers to it.
    """
    from puzzlecli.packs.answers import Row, reply_text  # Programs that only solve start sooner.

    marker = _marker(Settings(time_limit=arguments.seconds(time_limit), strict=strict))
    row = Row(entry_of(puzzle), reply_text(answer))
    marked = marker.mark(row, arguments.jobs(jobs))
    for doubt in marked.warnings:
        warnings.warn(doubt, GameIDWarning, stacklevel=2)
    return marked.record()


@functools.lru_cache(4)
def _marker(settings: Settings) -> "Marker":
    from puzzlecli.tasks.mark import Marker

    return Marker(settings)


def load(puzzle: str | Mapping[str, object], *, strict: bool = False) -> Position:
    """The start of the puzzle that a GameID or a record names. Raises InputError."""
    doubts: list[str] = []
    gameid = puzzle_of(entry_of(puzzle), Settings(strict=strict), doubts).gameid
    for doubt in doubts:
        warnings.warn(doubt, GameIDWarning, stacklevel=2)
    return Position(gameid)


def _record(work: Work[Entry, Report], entry: Entry, jobs: int) -> Record:
    report = work(entry, arguments.jobs(jobs))
    for warning in report.warnings:
        warnings.warn(warning, stacklevel=3)
    return cast(Record, merged(entry, report.record)[0])
