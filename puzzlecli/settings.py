"""The options that bear on each entry of a batch."""

from typing import NamedTuple

from puzzlecore.errors import InputError


class Settings(NamedTuple):
    game: str | None = None
    """The game that was named, if any. A GameID of another is bad input."""
    algorithm: str | None = None
    time_limit: float | None = None
    strict: bool = False
    optimal: bool = False
    require_solution: bool = False
    replay_only: bool = False

    def check(self) -> None:
        if self.replay_only and self.optimal:
            raise InputError("--optimal needs a search, which --replay-only forbids")
