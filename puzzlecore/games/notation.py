"""Reading GameIDs and solutions as people really paste and type them."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import Protocol

from puzzlecore.errors import InputError, one_of
from puzzlecore.games import GAMES, UNPREFIXED_GAME, game_module
from puzzlecore.games.puzzle import AnyPuzzle, Move, Puzzle, State

MAX_GAMEID_CHARS = 20_000
MAX_SOLUTION_CHARS = 500_000

# Straight and curly quotes; NUL from clipboards; soft hyphens and zero-width marks from web pages.
_WRAPPING = " \t\r\n\0\"'`\u2018\u2019\u201c\u201d"
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")


class Notation(Protocol):
    """A game's module in this package."""

    SOLUTION_START: re.Pattern[str]
    """Finds the white space that ends a GameID, which may itself hold spaces, on a line."""

    def parse(self, body: str, warn: Callable[[str], None]) -> AnyPuzzle:
        """Read what follows `GAME:`, free of white space, or raise InputError."""


def read_game(text: str) -> str:
    return one_of(text, GAMES, "game")


def read_gameid(text: str, warn: Callable[[str], None] = lambda message: None) -> AnyPuzzle:
    """The puzzle that a GameID names. `warn` hears of any repair that may not be what was meant."""
    if len(text) > MAX_GAMEID_CHARS:
        raise InputError(f"the GameID is longer than the limit of {MAX_GAMEID_CHARS:,} characters")
    bare = text.isascii() and text.isdigit()
    game, body = (UNPREFIXED_GAME, text) if bare else _split_prefix("".join(_tidy(text).split()))
    return _notation(game).parse(body, warn)


def read_solution(puzzle: Puzzle[State, Move], text: str) -> Sequence[Move]:
    if len(text) > MAX_SOLUTION_CHARS:
        raise InputError(
            f"the solution is longer than the limit of {MAX_SOLUTION_CHARS:,} characters"
        )
    return puzzle.read_moves(_tidy(text))


def split_line(line: str) -> tuple[str, str | None]:
    """A line's GameID, and the solution after it if there is one."""
    if line.isdigit():
        return line, None
    line = re.sub(f"[{_WRAPPING}]", " ", _tidy(line))
    game, _ = _split_prefix(line)
    gap = _notation(game).SOLUTION_START.search(line, line.find(":") + 1)
    return (line[: gap.start()], line[gap.end() :]) if gap else (line, None)


def _tidy(text: str) -> str:
    if not text.isascii():
        # Undoes word processors: full-width digits, no-break spaces, three dots as one character.
        # Each by itself, since a whole text takes quadratic time or grows eighteenfold at worst.
        forms = {ord(char): unicodedata.normalize("NFKC", char) for char in set(text)}
        plain = {code: form for code, form in forms.items() if form.isascii()}
        text = _INVISIBLE.sub("", text.translate(plain))
    # A comma comes along when a line is copied out of a JSON array.
    return text.lstrip(_WRAPPING).rstrip(_WRAPPING + ",")


def _split_prefix(text: str) -> tuple[str, str]:
    prefix, colon, body = text.partition(":")
    return (read_game(prefix), body) if colon else (UNPREFIXED_GAME, text)


def _notation(game: str) -> Notation:
    notation: Notation = game_module("puzzlecore.games", game)
    return notation
