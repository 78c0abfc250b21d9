"""Options and a seed to puzzles."""

import functools
from collections.abc import Callable, Mapping
from typing import Protocol, cast

from generators.hardest import Hunter
from generators.recipe import Recipe
from generators.request import DIFFICULTIES, Option, Request, flag_of, read_band
from puzzlecore.errors import InputError, one_of
from puzzlecore.games import GAMES


class Generator(Protocol):
    """A game's module in this layer. Importing it must be cheap.

    It may also have `DIFFICULTY_ALIASES`, from its own names for difficulties to the common ones,
    and a function `hunter(request)` that returns a Hunter for `--hardest`.
    """

    OPTIONS: tuple[Option, ...]
    USUAL_DIFFICULTY: str

    def plan(self, request: Request) -> Recipe:
        """Fill in the defaults, or raise InputError for options that contradict each other."""


class _HasGenerator(Protocol):
    generator: Callable[[], Generator]


@functools.cache
def generator_for(game: str) -> Generator:
    return cast(_HasGenerator, GAMES[game]).generator()


def difficulty_names(game: str) -> dict[str, str]:
    """Each name that the game takes, and which of DIFFICULTIES it means."""
    aliases = getattr(generator_for(game), "DIFFICULTY_ALIASES", {})
    return {**{name: name for name in DIFFICULTIES}, **aliases}


def plan(
    game: str, difficulty: str | None, moves: str | None, options: Mapping[str, object]
) -> Recipe:
    """Check what a user asked for. An option whose value is None was not given."""
    if difficulty is not None and moves is not None:
        raise InputError("give --difficulty or --moves, not both")
    if difficulty is not None:
        names = difficulty_names(game)
        difficulty = names[one_of(difficulty, names, "difficulty")]
    band = None if moves is None else read_band(moves)
    return generator_for(game).plan(Request(difficulty, band, _checked(game, options)))


def plan_hunt(
    game: str, difficulty: str | None, moves: str | None, options: Mapping[str, object]
) -> Hunter:
    if difficulty is not None or moves is not None:
        raise InputError("--hardest takes the place of --difficulty and --moves")
    make: Callable[[Request], Hunter] | None = getattr(generator_for(game), "hunter", None)
    if make is None:
        raise InputError(f"{game} has no --hardest; its top difficulty is expert")
    return make(Request(None, None, _checked(game, options)))


def _checked(game: str, options: Mapping[str, object]) -> dict[str, object]:
    known = {option.name: option for option in generator_for(game).OPTIONS}
    given = {name: value for name, value in options.items() if value is not None}
    for name in given:
        if name not in known:
            flags = ", ".join(option.flag for option in known.values())
            raise InputError(f"{game} has no option {flag_of(name)}; its own options are {flags}")
    return {name: known[name].read(value) for name, value in given.items()}
