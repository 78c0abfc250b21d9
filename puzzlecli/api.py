"""The Python API. It gives the same records as the commands."""

import math
import warnings
from collections.abc import Mapping

from puzzlecli.entries import entry_of
from puzzlecli.records import Record, Report
from puzzlecli.solving import Settings, solve_entry
from puzzlecli.validating import validate_entry
from puzzlecore.budget import Budget
from puzzlecore.errors import InputError, ShortfallError
from puzzlecore.games.notation import read_game
from puzzlecore.parallel import MAX_JOBS, Cores
from puzzlecore.rng import MAX_SEED, fresh_seed


def generate(
    game: str,
    *,
    count: int = 1,
    seed: int | None = None,
    difficulty: str | None = None,
    moves: int | tuple[int, int] | str | None = None,
    hardest: bool = False,
    time_limit: float | None = None,
    jobs: int = 1,
    **options: int | str | bool | tuple[int, int] | None,
) -> list[Record]:
    """Make `count` distinct puzzles, each with its solution.

    `options` are the game's own, such as `size=(8, 12)` or `facing="left"`. Raises InputError for
    bad options, and ShortfallError, which holds the records made, if there are too few.
    With `jobs` above 1, a script needs the usual `if __name__ == "__main__":` guard.
    """
    # Imported here, so that programs that only solve start sooner.
    from generators import plan, plan_hunt
    from generators.hardest import Hunt
    from puzzlecli.generating import MAX_COUNT, generated_records, hardest_records

    band = f"{moves[0]}-{moves[1]}" if isinstance(moves, tuple | list) else moves
    asked = read_game(game), difficulty, None if band is None else str(band), options
    seed = fresh_seed() if seed is None else _whole("seed", seed, 0, MAX_SEED)
    count, seconds = _whole("count", count, 1, MAX_COUNT), _seconds(time_limit)
    cores = Cores(_whole("jobs", jobs, 1, MAX_JOBS))
    if hardest:
        hunt = Hunt(plan_hunt(*asked), seed, count)
        hunt.run(Budget.starting_now(seconds), cores)
        stream = hardest_records(hunt)
    else:
        stream = generated_records(plan(*asked), seed, count, seconds, cores)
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
    settings = Settings(algorithm=algorithm, time_limit=_seconds(time_limit), strict=strict)
    return _warned(solve_entry(settings, entry_of(puzzle), _whole("jobs", jobs, 1, MAX_JOBS)))


def validate(
    puzzle: str | Mapping[str, object],
    solution: str | None = None,
    *,
    optimal: bool = False,
    require_solution: bool = False,
    time_limit: float | None = None,
    strict: bool = False,
    jobs: int = 1,
) -> Record:
    """Check a GameID and perhaps a solution, or a record and all that it claims."""
    fields = dict(puzzle) if isinstance(puzzle, Mapping) else {"gameid": puzzle}
    entry = entry_of(fields if solution is None else {**fields, "solution": solution})
    settings = Settings(None, None, _seconds(time_limit), strict, optimal, require_solution)
    return _warned(validate_entry(settings, entry, _whole("jobs", jobs, 1, MAX_JOBS)))


def _warned(report: Report) -> Record:
    for warning in report.warnings:
        warnings.warn(warning, stacklevel=3)
    return report.record


def _whole(name: str, value: object, low: int, high: int) -> int:
    if not isinstance(value, int) or not low <= value <= high:
        raise InputError(f"{name} must be a whole number from {low} to {high:,}")
    return value


def _seconds(time_limit: float | None) -> float | None:
    if time_limit is not None and not 0 < time_limit < math.inf:
        raise InputError("the time limit must be a number of seconds above 0")
    return time_limit
