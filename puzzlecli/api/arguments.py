"""Checks on the arguments of the Python API, which click makes for the commands."""

import math

from puzzlecore.errors import InputError
from puzzlecore.running.parallel import MAX_JOBS


def whole(name: str, value: object, low: int, high: int) -> int:
    if not isinstance(value, int) or not low <= value <= high:
        raise InputError(f"{name} must be a whole number from {low} to {high:,}")
    return value


def jobs(value: object) -> int:
    return whole("jobs", value, 1, MAX_JOBS)


def seconds(time_limit: float | None) -> float | None:
    if time_limit is not None and not 0 < time_limit < math.inf:
        raise InputError("the time limit must be a number of seconds above 0")
    return time_limit


def band(moves: int | tuple[int, int] | str | None) -> str | None:
    """A range of Best, as `--moves` spells it."""
    if isinstance(moves, tuple | list):
        return f"{moves[0]}-{moves[1]}"
    return None if moves is None else str(moves)
