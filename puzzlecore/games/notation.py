"""Reading GameIDs and solutions as people really paste and type them."""

import json
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence

from puzzlecore import jsontext
from puzzlecore.errors import InputError, one_of
from puzzlecore.games import GAMES, UNPREFIXED_GAME, rules_for
from puzzlecore.games.puzzle import AnyPuzzle, Move, Puzzle, State
from puzzlecore.words import quoted

MAX_GAMEID_CHARS = 20_000
MAX_SOLUTION_CHARS = 500_000
BARE_DIGITS = 29
"""The length of a whole GameID with no prefix."""

# Straight and curly quotes; NUL from clipboards; soft hyphens and zero-width marks from web pages.
_WRAPPING = " \t\r\n\0\"'`\u2018\u2019\u201c\u201d"
# These patterns are compiled on first use, since a clean GameID needs none and must start fast.
_QUOTES = "[\0\"'`\u2018\u2019\u201c\u201d]"
_INVISIBLE = "[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]"
_TAB_IN_WORD = r"[^\s,:/] *+\t\s*+(?=[^,:/])"
_SPACE_IN_NUMBER = r"\d\s+\d"
_DIGIT_AND_PAIRS = r"\d(?:\s+\d\d)+"
_NEEDLESS_PREFIX = f"{UNPREFIXED_GAME}:"
_LIST_START = r"(?<=\S)\s++(?=\[)"


def read_game(text: str) -> str:
    return one_of(text, GAMES, "game")


def read_gameid(text: str, warn: Callable[[str], None] = lambda message: None) -> AnyPuzzle:
    """The puzzle that a GameID names. `warn` hears of any repair that may not be what was meant."""
    if len(text) > MAX_GAMEID_CHARS:
        raise InputError(f"the GameID is longer than the limit of {MAX_GAMEID_CHARS:,} characters")
    game, body = UNPREFIXED_GAME, text.removeprefix(_NEEDLESS_PREFIX)
    if not (body.isascii() and body.isdigit()):
        text = _tidy(text)
        game, body = split_prefix(text)
        body = _without_spaces(body.strip(), game)
    return rules_for(game).parse(body, warn)


def _without_spaces(body: str, game: str) -> str:
    """The body less its white space. Raises InputError where that could join two things."""
    joined = "".join(body.split())
    if joined == body:
        return body
    if tab := re.search(_TAB_IN_WORD, body):
        raise InputError(
            f"a tab stands before {quoted(body[tab.end() :])}, which is not a solution; "
            "a table needs a header row with a gameid column"
        )
    # The rows of a picture must match in length, which catches a stray digit there.
    unchecked = (part for part in body.split(":") if "/" not in part)
    whole = game == UNPREFIXED_GAME and (
        len(joined) == BARE_DIGITS or re.fullmatch(_DIGIT_AND_PAIRS, body)
    )
    if not whole and any(re.search(_SPACE_IN_NUMBER, part) for part in unchecked):
        raise InputError(
            f"{quoted(body, 70)} has a space between digits that do not make one GameID; "
            "give one GameID a line, and start a title or a comment with #"
        )
    return joined


def read_solution(puzzle: Puzzle[State, Move], text: str) -> Sequence[Move]:
    if len(text) > MAX_SOLUTION_CHARS:
        raise InputError(
            f"the solution is longer than the limit of {MAX_SOLUTION_CHARS:,} characters"
        )
    text = _tidy(text)
    return puzzle.read_moves(_listed_moves(text) if text.startswith("[") else text)


def solution_text(solution: str | Sequence[object]) -> str:
    """A solution that was given as text or as a list of moves, for `read_solution`."""
    if isinstance(solution, str):
        return solution
    return json.dumps(solution, ensure_ascii=False, default=str)


def _listed_moves(text: str) -> str:
    """A JSON list of moves in plain notation: [1, 2] is 1,2, and [[0, 1], [1, 1]] is 0,1/1,1."""

    def spelled(value: object, separators: str) -> str:
        if isinstance(value, list) and value and separators:
            flat = not isinstance(value[0], list)
            separator = separators[-1] if flat and len(separators) == 2 else separators[0]
            return separator.join(spelled(each, separators[1:]) for each in value)
        return value if isinstance(value, str) else json.dumps(value)

    try:
        moves, end = jsontext.decode(text.replace("'", '"'), 0, json.JSONDecoder())
    except json.JSONDecodeError:  # As [U, L] or [(1, 2)].
        return text[1:].removesuffix("]")
    return " ".join([*(spelled(move, "/,") for move in moves), text[end:]])


def gameid_of_board(game: str, board: Mapping[str, object]) -> str:
    return f"{game}:{rules_for(game).spell_board(board)}"


def split_line(line: str) -> tuple[str, str | None]:
    """A GameID, and what follows it where the game's solutions would start."""
    if line.isdigit():
        return line, None
    line = _tidy(line)
    if listed := re.search(_LIST_START, line):
        gameid, solution = split_line(line[: listed.start()])
        return gameid, (solution or "") + line[listed.end() :]
    line = re.sub(_QUOTES, " ", line)
    game, body = split_prefix(line)
    gap = rules_for(game).SOLUTION_START.search(line, len(line) - len(body))
    return (line[: gap.start()], line[gap.end() :]) if gap else (line, None)


def _tidy(text: str) -> str:
    if not text.isascii():
        # Undoes word processors: full-width digits, no-break spaces, three dots as one character.
        # Each by itself, since a whole text takes quadratic time or grows eighteenfold at worst.
        forms = {ord(char): unicodedata.normalize("NFKC", char) for char in set(text)}
        plain = {code: form for code, form in forms.items() if form.isascii()}
        text = re.sub(_INVISIBLE, "", text.translate(plain))
    # A comma comes along when a line is copied out of a JSON array.
    return text.lstrip(_WRAPPING).rstrip(_WRAPPING + ",")


def split_prefix(text: str) -> tuple[str, str]:
    """The game that a GameID names, and the rest of it."""
    prefix, colon, body = text.partition(":")
    prefixed = colon and not prefix[:1].isdigit()
    return (read_game(prefix), body) if prefixed else (UNPREFIXED_GAME, text)
