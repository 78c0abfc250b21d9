"""Generate, solve, validate and step through puzzles. The names here are the public API."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from puzzlecli.api import analyze, generate, load, mark, solve, validate
    from puzzlecli.api.position import Position
    from puzzlecli.games import Game
    from puzzlecli.records import FieldWarning, GameIDWarning, Record
    from puzzlecore.errors import InputError, MachineError, ShortfallError
    from puzzlecore.games.puzzle import IllegalMoveError

__all__ = [
    "FieldWarning",
    "Game",
    "GameIDWarning",
    "IllegalMoveError",
    "InputError",
    "MachineError",
    "Position",
    "Record",
    "ShortfallError",
    "analyze",
    "generate",
    "load",
    "mark",
    "solve",
    "validate",
]

if not TYPE_CHECKING:
    # Loaded on first use: the command cannot handle Ctrl-C until this file has run.

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'puzzlecli' has no attribute {name!r}")
        from puzzlecli.startup.clashes import check_names

        # Only what the name can load: a user's own `frontends.py` does `solve` no harm.
        check_names(["puzzlecore", "solvers", "llvmlite", "numba", "numpy", "ortools"])
        check_names(
            {"generate": ["generators"], "load": ["frontends"], "mark": ["frontends"]}.get(name, [])
        )

        from puzzlecli import api, games, records
        from puzzlecore import errors
        from puzzlecore.games import puzzle

        home = next(each for each in (errors, puzzle, games, records, api) if hasattr(each, name))
        globals()[name] = getattr(home, name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})
