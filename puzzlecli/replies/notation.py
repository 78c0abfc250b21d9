"""What the reader needs of a game's way of writing moves, and the way that serves any game."""

import re
from collections.abc import Iterator

from puzzlecli.replies.reading import not_moves
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_solution
from puzzlecore.games.puzzle import AnyPuzzle

Span = tuple[int, int]

LINKS = (
    r"then|and|next|finally|lastly|first|followed by|after that|afterwards"
    r"|move|go|press|slide|tilt|push|click(?: on| at)?"
)
"""Words that may stand between two moves."""
GAP = rf"(?:[ ,;+>\u2192-]|=>|\.(?= ?(?:then|next|finally|after))|\b(?:{LINKS})\b)*+"

_WORD = re.compile(r"\S+")


class Notation:
    """Knows only what the puzzle's own `read_moves` accepts. Subclasses know more spellings."""

    def __init__(self, puzzle: AnyPuzzle) -> None:
        self.puzzle = puzzle

    def exact(self, text: str) -> str | None:
        """The moves in the game's notation, if `validate` reads the text as some."""
        try:
            moves = read_solution(self.puzzle, text)
        except InputError:
            return None
        return self.puzzle.write_moves(moves) if moves else None

    def prepared(self, text: str) -> str:
        """The text less whatever would be mistaken for moves in this notation."""
        return text

    def runs(self, line: str) -> Iterator[Span]:
        """Where moves may stand in a line, ordinary words that look like them included."""
        if self.exact(whole := line.rstrip(".! ")):
            yield 0, len(whole)
            return
        run = None
        for word in _WORD.finditer(line):
            if self.exact(bare := word[0].strip(".,;:!?()[]")):
                start = word.start() + word[0].index(bare)
                run = run[0] if run else start, start + len(bare)
            elif run and word[0] not in ("then", "and", "->", "\u2192"):
                yield run
                run = None
        if run:
            yield run

    def spelled(self, run: str) -> str:
        """A run in the game's notation. Raises UnreadableError."""
        if moves := self.exact(run):
            return moves
        return self.joined(list(filter(None, (self.exact(w.strip(".,;()")) for w in run.split()))))

    def joined(self, parts: list[str]) -> str:
        try:
            moves = [move for part in parts for move in self.puzzle.read_moves(part)]
        except InputError:
            raise not_moves(" ".join(parts)) from None
        return self.puzzle.write_moves(moves)

    def is_evident(self, run: str, before: str) -> bool:
        """Whether a run is moves even in a sentence, after the words `before`."""
        return " " in run or not (run.isdigit() or (run.isalpha() and run[1:] == run[1:].lower()))

    def is_misspelt(self, word: str) -> bool:
        """Whether a word beside a run is nearly a move, so that the run is part of the answer."""
        return False

    def is_step(self, run: str) -> bool:
        """Whether a run may be one step of a longer answer, rather than a whole one."""
        return True
