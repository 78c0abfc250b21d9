"""Finding the claim that a puzzle cannot be won."""

import re
from collections.abc import Iterator

from puzzlecli.replies.notation import Span

HEDGE = r"\b(?:maybe|perhaps|possibly|probably|(?:could|might|may) (?:also )?be)\b"
_THE_PUZZLE = r"(?:th(?:e|is) (?:puzzle|game|board|level|one|position)|it|this)"
_CLAIM = re.compile(
    r"\b(?:(?:unsolvable|unsolveable|insolvable|insoluble|unwinnable|impossible|not possible"
    r"|(?:not|isn't) (?:solvable|winnable)|(?:cannot|can'?t|can not) be (?:solved|won|done)"
    r"|no ?(?:valid |possible |winning )?(?:solutions?|win)|(?:n't|not) have a solution"
    r"|no winning (?:sequence|moves|path)(?: of \w+)?|no way to (?:win|solve))"
    r"(?: to (?:solve|win)| exists?| is possible| possible| found| at all"
    rf"| (?:to |for )?{_THE_PUZZLE})*+)"
    r"(?= ?(?:$|[.,;:!()\]-]|because|since|as\b|due|given|and\b|but\b|maybe|or\b|under"
    r"|[^\x00-\x7f]))",
    re.I,
)
_HINT = re.compile(r"sol[uv]|possible|winn|no win|to win|be won|be done")
_VAGUE = re.compile(r"(?:im|not )possible(?! to)|.* done", re.I)
_SUBJECT = re.compile(
    rf"(?:^|[:,(]|\bor|\bso|\b(?:{_THE_PUZZLE}|its|winning|win)(?:'s| is| seems| looks| appears)?"
    r"(?: to be)?)(?: ?(?:\w+ly|therefore|thus|just|indeed))? ?$",
    re.I,
)
_SUPPOSED = re.compile(
    r"\b(?:if|whether|unless|thought|seemed|looked|at first|initially|might|may|maybe|perhaps"
    r"|could be|suppose|assum\w+|say|write|reply|shorter|fewer|less|otherwise|without"
    r"|from (?:t?here|that))\b",
    re.I,
)
_DENIED = re.compile(r"(?:\bnot|n't|\bnever|\bhardly|\bdoubt|\bfar from|\bfalse|\bthen)\b", re.I)
_CLAUSE = re.compile(r"[,;:]|\b(?:so|therefore|hence|and)\b", re.I)
_TAKEN_BACK = re.compile(r"[ ,;.(-]*+(?:but|however|though|yet|unless|if|no\b|false|wait)", re.I)
_OFFERED = re.compile(rf"(?:{HEDGE}|\bor|\beither)(?: (?:it'?s|it is|there is|there's))? $", re.I)
_RIVALLED = re.compile(rf"[ ,;.(]*+(?:but )?(?:it )?(?:or\b|{HEDGE})", re.I)
_SENTENCE_END = re.compile(r"[.!?] ")


def sentence_before(line: str, end: int) -> str:
    """The start of the sentence that reaches `end`, or the last of it if it is long."""
    return _SENTENCE_END.split(line[max(0, end - 120) : end])[-1]


def offers_claim(line: str) -> bool:
    """Whether a line gives "no win" as one possibility, as in "maybe unsolvable"."""
    return _HINT.search(line.lower()) is not None and any(
        _OFFERED.search(line, max(0, claim.start() - 30), claim.start())
        or _RIVALLED.match(line, claim.end())
        for claim in _CLAIM.finditer(line)
    )


def claims(line: str) -> Iterator[Span]:
    """Where a line says outright that there is no win."""
    if not _HINT.search(line.lower()):
        return
    for claim in _CLAIM.finditer(line):
        before = sentence_before(line, claim.start())
        if not (
            _SUPPOSED.search(before)
            or _DENIED.search(_CLAUSE.split(before)[-1])
            or _TAKEN_BACK.match(line, claim.end())
            or (_VAGUE.match(claim[0]) and not _SUBJECT.search(before))
        ):
            yield claim.span()
