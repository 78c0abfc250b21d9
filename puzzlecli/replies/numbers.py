"""Moves that are numbers: clicks as `row,column`, and rounds as `rows/columns`."""

import re
from collections.abc import Iterator

from puzzlecli.replies.notation import GAP, Notation, Span
from puzzlecli.replies.reading import not_moves

_NUMBER = re.compile("[0-9]+")
_NAMED_CELL = re.compile(
    r"\br(?:ow)?[ :=]*+(\d++)[ ,]*+(?:and )?c(?:ol(?:umn)?)?[ :=]*+(\d++)"
    r"|\bcol(?:umn)?[ :=]*+(\d++)[ ,]*+(?:and )?row[ :=]*+(\d++)",
    re.I | re.A,
)
_PAIR = r"\d++ ?, ?\d++"
_CLICK = (
    rf"(?:[(\[] ?{_PAIR} ?[)\]]"
    rf"|(?<![\w/])(?<!\d\.)(?!\d++,\d{{3}}){_PAIR}(?:,\d++(?!,))?(?![\w/]|\.\d))"
)
_CLICKS = re.compile(rf"{_CLICK}(?:{GAP}{_CLICK})*+", re.I | re.A)
_UNPAIRED = re.compile(r"\d,\d++,\d")
_SCORE = re.compile(r"\(\+?\d++ (?:points?|pts)\)", re.I)
_CLICKING = re.compile(r"\b(?:click|tap|press|play|choos|pick|select)", re.I)

_LIST = r"\d++(?: ?, ?\d++)*+"
_NAMED_ROUND = re.compile(
    rf"\b(?:rows?|s)[ :=(\[\u2192>-]*+({_LIST})[ ,;/|)\]]*+(?:and )?"
    rf"(?:col(?:umn)?s?|t)[ :=(\[\u2192>-]*+({_LIST})[)\]]?",
    re.I | re.A,
)
_NESTED_ROUND = re.compile(rf"[(\[] ?[(\[]({_LIST})[)\]], ?[(\[]({_LIST})[)\]] ?[)\]]", re.A)
_BRACKETED_ROUND = re.compile(
    rf"[(\[]({_LIST})[)\]] ?/ ?[(\[]({_LIST})[)\]]|[(\[]({_LIST}) ?/ ?({_LIST})[)\]]", re.A
)
_ROUND = rf"{_LIST}(?: ?/ ?{_LIST})++"
_ROUNDS = re.compile(rf"{_LIST}(?:(?: ?/ ?{_LIST})++(?:{GAP}{_ROUND})*+)?", re.I | re.A)
_ONE_ROUND = re.compile(_ROUND, re.A)


class Clicks(Notation):
    def prepared(self, text: str) -> str:
        text = _NAMED_CELL.sub(lambda at: f"{at[1] or at[4]},{at[2] or at[3]}", text)
        return _SCORE.sub("", text)

    def runs(self, line: str) -> Iterator[Span]:
        return (run.span() for run in _CLICKS.finditer(line))

    def spelled(self, run: str) -> str:
        numbers = _NUMBER.findall(run)
        if len(numbers) % 2 or _UNPAIRED.search(run):
            raise not_moves(run)
        return " ".join(map(",".join, zip(numbers[::2], numbers[1::2], strict=True)))

    def joined(self, parts: list[str]) -> str:
        return " ".join(parts)

    def is_step(self, run: str) -> bool:
        return run.count(",") == 1

    def is_evident(self, run: str, before: str) -> bool:
        """One pair in a sentence is more often a place or a sum than a click."""
        return run.count(",") > 1 or _CLICKING.search(before) is not None


class Rounds(Notation):
    def prepared(self, text: str) -> str:
        for spelling in _NAMED_ROUND, _NESTED_ROUND, _BRACKETED_ROUND:
            text = spelling.sub(lambda found: f" {'/'.join(filter(None, found.groups()))};", text)
        return text.replace("  ", " ")

    def runs(self, line: str) -> Iterator[Span]:
        # The pattern also takes lists with no slash, so that each is scanned once.
        return (run.span() for run in _ROUNDS.finditer(line) if "/" in run[0])

    def spelled(self, run: str) -> str:
        rows, cols = self.puzzle.size
        rounds: list[str] = []
        for found in _ONE_ROUND.findall(run):
            first, *middles, last = map(_NUMBER.findall, found.split("/"))
            halves = [first]
            for middle in middles:  # Only the board's size tells where a comma ends a round.
                if len(middle) != rows + cols:
                    raise not_moves(run)
                halves += middle[:cols], middle[cols:]
            lists = [",".join(half) for half in [*halves, last]]
            rounds += map("/".join, zip(lists[::2], lists[1::2], strict=True))
        return " ".join(rounds)

    def joined(self, parts: list[str]) -> str:
        return " ".join(parts)

    def is_step(self, run: str) -> bool:
        return run.count("/") == 1

    def is_evident(self, run: str, before: str) -> bool:
        """A fraction or a date has no comma."""
        return "," in run
