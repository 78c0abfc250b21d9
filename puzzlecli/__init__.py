"""Generate, solve and validate puzzles. The names here are the public API."""

from puzzlecli.api import GameIDWarning, generate, solve, validate
from puzzlecli.records import Record
from puzzlecore.errors import InputError, MachineError, ShortfallError

__all__ = [
    "GameIDWarning",
    "InputError",
    "MachineError",
    "Record",
    "ShortfallError",
    "generate",
    "solve",
    "validate",
]
