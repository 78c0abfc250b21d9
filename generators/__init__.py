"""Options and a seed to puzzles."""

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol, cast, runtime_checkable

from generators.hardest import AnyHunter, Hunter
from generators.liveliness import KnowsOneKeyWins, MarksOneKeyWins, PrefersLively
from generators.recipe import AnyMade, AnyRecipe, Recipe
from generators.request import DIFFICULTIES, Option, Request, flag_of, read_band
from puzzlecore.errors import InputError, one_of
from puzzlecore.games import GAMES
from puzzlecore.games.puzzle import AnyPuzzle, Move, SomeMove, SomeState, State


class Generator(Protocol[State, Move]):
    """A game's part in this layer. Importing it must be cheap."""

    @property
    def OPTIONS(self) -> Sequence[Option]: ...

    @property
    def USUAL_DIFFICULTY(self) -> str: ...

    def plan(self, request: Request) -> Recipe[State, Move]:
        """Fill in the defaults, or raise InputError for options that contradict each other."""


@runtime_checkable
class Hunts(Protocol[State, Move]):
    """A generator that also offers `--hardest`."""

    def hunter(self, request: Request) -> Hunter[State, Move]: ...


@runtime_checkable
class RenamesDifficulties(Protocol):
    DIFFICULTY_ALIASES: Mapping[str, str]
    """The common difficulty that each of the generator's own names means."""


@runtime_checkable
class Grades(Protocol):
    """A generator that can name the difficulty of a puzzle that was asked for some other way."""

    def difficulty_of(self, puzzle: AnyPuzzle, best: int) -> str: ...


@runtime_checkable
class Refines(Protocol):
    """A generator that can make better puzzles than were asked for, with nothing compiled."""

    def finer_plans(self, request: Request) -> Sequence[AnyRecipe]:
        """Recipes that keep to the request, each finer and slower than the one before."""


class _HasGenerator(Protocol):
    generator: Callable[[], Generator[SomeState, SomeMove]]


@functools.cache
def generator_for(game: str) -> Generator[SomeState, SomeMove]:
    return cast(_HasGenerator, GAMES[game]).generator()


def difficulty_names(game: str) -> dict[str, str]:
    """Each name that the game takes, and which of DIFFICULTIES it means."""
    generator = generator_for(game)
    aliases = generator.DIFFICULTY_ALIASES if isinstance(generator, RenamesDifficulties) else {}
    return {**{name: name for name in DIFFICULTIES}, **aliases}


def difficulty_of(made: AnyMade, asked: str | None) -> str | None:
    """The band that a new puzzle belongs to, by its game's own name for it."""
    game, asked = made.puzzle.game, asked or made.difficulty
    if asked is None and (grader := grader_for(game)):
        asked = grader.difficulty_of(made.puzzle, len(made.answer.moves))
    return asked and _own_name(game, asked)


@functools.cache
def grader_for(game: str) -> Grades | None:
    return generator if isinstance(generator := generator_for(game), Grades) else None


@functools.cache
def _own_name(game: str, asked: str) -> str:
    names = difficulty_names(game)
    common = names[one_of(asked, names, "difficulty")]
    return [name for name in names if names[name] == common][-1]


def plan(
    game: str, difficulty: str | None, moves: str | None, options: Mapping[str, object]
) -> AnyRecipe:
    """Check what a user asked for. An option whose value is None was not given."""
    request = _request(game, difficulty, moves, options)
    is_designed = bool(options.get("unique") or options.get("tight"))
    return _avoiding_dullness(generator_for(game).plan(request), request, is_designed)


def finer_plans(
    game: str, difficulty: str | None, moves: str | None, options: Mapping[str, object]
) -> list[AnyRecipe]:
    """Recipes for unique, tight puzzles that load no kernel, the finest last. There may be none."""
    request = _request(game, difficulty, moves, options)
    if not isinstance(generator := generator_for(game), Refines):
        return []
    return [_avoiding_dullness(each, request, True) for each in generator.finer_plans(request)]


def _request(
    game: str, difficulty: str | None, moves: str | None, options: Mapping[str, object]
) -> Request:
    if difficulty is not None and moves is not None:
        raise InputError("give --difficulty or --moves, not both")
    if difficulty is not None:
        names = difficulty_names(game)
        difficulty = names[one_of(difficulty, names, "difficulty")]
    band = None if moves is None else read_band(moves)
    return Request(difficulty, band, _checked(game, options))


def _avoiding_dullness(recipe: AnyRecipe, request: Request, is_designed: bool) -> AnyRecipe:
    may_be_dull = not isinstance(recipe, KnowsOneKeyWins) or recipe.allows_one_key_wins()
    if is_designed:
        recipe = PrefersLively(recipe)
    return MarksOneKeyWins(recipe) if may_be_dull and not request.moves else recipe


def plan_hunt(
    game: str, difficulty: str | None, moves: str | None, options: Mapping[str, object]
) -> AnyHunter:
    if difficulty is not None or moves is not None:
        raise InputError("--hardest takes the place of --difficulty and --moves")
    if options.get("unique") or options.get("tight"):
        raise InputError("--hardest looks only at Best; for --unique or --tight, give --moves")
    if not isinstance(generator := generator_for(game), Hunts):
        raise InputError(f"{game} has no --hardest; its top difficulty is expert")
    return generator.hunter(Request(None, None, _checked(game, options)))


def _checked(game: str, options: Mapping[str, object]) -> dict[str, object]:
    known = {option.name: option for option in generator_for(game).OPTIONS}
    given = {
        name: value for name, value in options.items() if value is not None and value is not False
    }
    for name in given:
        if name not in known:
            flags = ", ".join(option.flag for option in known.values())
            raise InputError(f"{game} has no option {flag_of(name)}; its own options are {flags}")
    return {name: known[name].read(value) for name, value in given.items()}
