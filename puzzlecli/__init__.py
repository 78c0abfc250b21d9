"""Generate, solve and validate puzzles. The names here are the public API."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from puzzlecli.api import generate, solve, validate
    from puzzlecli.records import FieldWarning, GameIDWarning, Record
    from puzzlecore.errors import InputError, MachineError, ShortfallError

__all__ = [
    "FieldWarning",
    "GameIDWarning",
    "InputError",
    "MachineError",
    "Record",
    "ShortfallError",
    "generate",
    "solve",
    "validate",
]

if not TYPE_CHECKING:
    # Loaded on first use: the command cannot handle Ctrl-C until this file has run.

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'puzzlecli' has no attribute {name!r}")
        from puzzlecli.clashes import check_names

        # Only what the name can load: a user's own `frontends.py`, say, does no harm here.
        check_names(["puzzlecore", "solvers", "llvmlite", "numba", "numpy", "ortools"])
        if name == "generate":
            check_names(["generators"])

        from puzzlecli import api, records
        from puzzlecore import errors

        home = next(module for module in (errors, records, api) if hasattr(module, name))
        globals()[name] = getattr(home, name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})
