"""The order in which a reply is read: as a solution, by its marks, its fences, then its text."""

import re

from puzzlecli.replies.decoration import plain_characters, without_reasoning
from puzzlecli.replies.keys import Keys
from puzzlecli.replies.marks import marked_answer
from puzzlecli.replies.notation import Notation
from puzzlecli.replies.numbers import Clicks, Rounds
from puzzlecli.replies.passages import OFFERS_ANOTHER, last_answer
from puzzlecli.replies.reading import CLAIM, Reading, UnreadableError, two_answers
from puzzlecore.errors import InputError
from puzzlecore.games.grid import Size
from puzzlecore.games.notation import read_solution
from puzzlecore.games.puzzle import AnyPuzzle
from puzzlecore.words import printable_line

_FENCE = re.compile(r"```(?:(?![udlrUDLR]+\n)[\w+-]{0,20}\n)?(.*?)(?:```|\Z)", re.S)
_SURELY_PROSE = re.compile(r"[Aa]nswer|[Ss]olution| the |\\boxed")
_PROGRAM = re.compile(r"^ *+(?:def|import|from|for|while|return|function|const)\b|print\(", re.M)
_notations: dict[tuple[type, Size], Notation] = {}


def read_reply(puzzle: AnyPuzzle, reply: str) -> Reading:
    """The answer in a reply. It depends on the puzzle's notation and size, and on nothing else."""
    if not _SURELY_PROSE.search(reply):
        try:
            if moves := read_solution(puzzle, reply):
                return Reading("moves", moves)
            return Reading("moves", moves) if "[" in reply else Reading("blank")
        except InputError:
            pass
    text = plain_characters(reply)
    if not text.strip():
        return Reading("blank")
    try:
        answer = _answer(text, _notation(puzzle))
        if answer == CLAIM:
            return Reading("unsolvable")
        return Reading("moves", puzzle.read_moves(answer))
    except (UnreadableError, InputError) as error:
        return Reading("unreadable", cause=printable_line(str(error)))


def _answer(text: str, notation: Notation) -> str:
    if ("<" in text or "[" in text) and not (text := without_reasoning(text)).strip():
        raise UnreadableError("it holds reasoning, but no answer after it")
    if answer := marked_answer(text, notation):
        return answer
    if "```" in text:
        if answer := _fenced_answer(text, notation):
            return answer
        text = _FENCE.sub("\n", text)
    if answer := last_answer(text, notation):
        return answer
    raise UnreadableError(f"it gives no {notation.puzzle.move_name}s")


def _fenced_answer(text: str, notation: Notation) -> str | None:
    parts = _FENCE.split(text)  # Prose and fences by turns.
    for index in reversed(range(1, len(parts), 2)):
        if not _PROGRAM.search(parts[index]) and (answer := last_answer(parts[index], notation)):
            if index > 1 and OFFERS_ANOTHER.match(parts[index - 1].strip("\n *")):
                rival = last_answer(parts[index - 2], notation)
                if rival and rival != answer:
                    raise two_answers(rival, answer)
            return answer
    return None


def _notation(puzzle: AnyPuzzle) -> Notation:
    """The kind of notation is found by trying a sample of each on the game."""
    key = type(puzzle), puzzle.size
    if (notation := _notations.get(key)) is None:
        halves = (",".join("0" * side) for side in puzzle.size)
        samples = {Keys: "UDLR", Clicks: "0,0 0,0", Rounds: "/".join(halves)}
        plain = Notation(puzzle)
        kind = next((k for k, sample in samples.items() if plain.exact(sample) == sample), Notation)
        notation = kind(puzzle)
        if kind is not Notation:  # Another notation may depend on more than the size.
            _notations[key] = notation
    return notation
