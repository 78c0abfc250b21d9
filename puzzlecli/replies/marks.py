"""Finding the marks that say where an answer is, and reading the last of them."""

import json
import re
import string

from puzzlecli.replies.decoration import undecorated
from puzzlecli.replies.notation import Notation
from puzzlecli.replies.passages import first_answer, last_answer, refuse_retraction
from puzzlecli.replies.reading import UnreadableError, not_moves, two_answers
from puzzlecore import jsontext
from puzzlecore.errors import InputError

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_ORNAMENT = r"[*_`} \t]{0,9}+"
# Matched against lower-case text. It opens with a choice of plain words, which is far quicker.
_MARK = re.compile(
    r"""(?:<|\\|"|'|answer|ans|solution|moves|sequence|path|route|clicks|rounds|correction)"""
    r"(?:(?<=<)(?P<tag>(?:final[_ ]?)?answer|solution|moves)>(?<!: <moves>)"
    r"|(?<=\\)(?P<box>boxed|fbox) ?\{"
    rf'|(?<=")(?P<remark>reason(?:ing)?|explanation|thoughts?|notes?|comment|thinking|analysis'
    rf'|rationale|verification|justification)": ?{_STRING}'
    r"""|(?<=")(?P<field>(?:final_?)?answer|solution|moves)"\s{0,9}:"""
    r"|(?<=')(?P<quoted>(?:final_?)?answer|solution|moves)'\s{0,9}:"
    r"|(?<=[a-z])\b"
    rf"{_ORNAMENT}(?:\([^()\n]{{0,30}}\){_ORNAMENT})?"
    r"(?:(?P<colon>[:=]|-(?= ))|(?P<heading>(?=\n))"
    r"|(?:(?:to|for) (?:th(?:e|is)) (?:puzzle|game|board) |of moves |here )?"
    rf"(?P<verb>(?:is|are|would be|should be|will be|must be)\b{_ORNAMENT}:?)))"
)
_BRACE = re.compile(r"[{}]")
_PLACEHOLDER = re.compile(
    r"[\s<\[(]*+(?:\.\.\.|and|(?:(?:your|the|my|final|list|of|sequence|put|insert|goes|here"
    r"|answer|moves?|solution|clicks|rounds) ?)++)[\s>\]).]*+",
    re.I,
)
_ONLY_A_COUNT = re.compile(r"\d++(?: (?:moves?|steps?|clicks?|rounds?))?")
_EXAMPLE = re.compile(r"(?:for example|example|e\.g|such as|for instance)[.,: (`\"*]*$", re.I)
_OFFERED = re.compile(
    r"\b(?:or|alternatively|alternative|alternate|another|second|other)\b[\s,:*$(\\\[{}]*"
    r"(?:(?:possible|valid|the|an|final|quad) ?)*$",
    re.I,
)
_DISOWNED = re.compile(
    r"\b(?:no|not|wrong|incorrect|previous|earlier|longer|isn't|if|whether)(?: the)? $"
)
_OWNED = re.compile(r"\b(?:of|to|in|for|with|about|behind) (?:the|this|my|our) $")
"""As "the first move of the solution is", where the verb is another word's."""
_DISCUSSED = re.compile(
    r"\b(?:verif|check|confirm|validat|test|trac|simulat|expla|why|how|about|through|proof|behind"
    r"|breakdown|confiden)\w*+(?: (?:of|in|on|for|that|the|this|my|our|is|final))*+ $",
    re.I,
)
"""Words that make "answer:" the heading of a remark on the answer."""
_NO_ANSWER = re.compile(
    r"[ *_]*+(?:\d++[ *.]*+(?:$|\n|\)|(?:moves?|steps?|clicks?|rounds?)\b"
    r"(?! (?:up|down|left|right))[^:\n]{0,80}+(?!:))"
    r"|(?:the letters )?U(?:p| \(up\))?\W{1,4}D(?:own| \(down\))?\W{1,4}L(?:eft| \(left\))?"
    r"(?:\W{1,4}(?:or|and)\b|\W{1,4}R \(right))",
    re.I,
)
"""A count of moves, or the rules' list of the keys."""
_APPROVAL = re.compile(
    r"[ *_]*+(?:(?:indeed|therefore|thus|also) )?"
    r"(?:right(?=[.!]|$|, (?:and|so|as|since|because|I)\b)"
    r"|(?:optimal|correct|valid|unique|the shortest)\b[^:\n]{0,80}+(?!:))"
)
_LOWER_CASE = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
"""Unlike str.lower, this never changes a text's length."""
_OWN_LABEL = re.compile(
    r"(?:^|[\n.:!]|\b(?:the|my|final|winning|optimal|shortest|best|full|complete|solution|move"
    r"|correct))[ *_#>`-]*$",
    re.I,
)
_LINE_START = re.compile(r"(?:^|\n)[ *_#>\d.]*(?:(?:the|my|final) )*$", re.I)
_DOUBT = re.compile(
    r"\b(?:wrong|incorrect|unknown|unclear|unsure|none|not(?! unique| only)|know|idk|neither)\b|\?",
    re.I,
)
_PROSE = re.compile(r"[\s:]*+(?:[A-Z]?[a-z']+|I|\d+[.)]? [A-Za-z]+)\b")
_FIELD_OF_MOVE = ("move", "direction", "dir", "key", "action", "click", "cell", "position")


def marked_answer(text: str, notation: Notation) -> str | None:
    """The last marked answer, or None if there is no mark. Raises UnreadableError."""
    lower = text.lower() if text.isascii() else text.translate(_LOWER_CASE)
    marks = [mark for mark in _MARK.finditer(lower) if _is_meant(mark, text)]
    # A passage ends at the next mark of its rank or higher, so no text is read more than thrice.
    ends = [len(text)] * 3
    for index in reversed(range(len(marks))):
        mark = marks[index]
        rank = _rank(mark, text)
        if answer := _answer_at(mark, text, ends[rank], notation):
            _refuse_rivals(answer, marks[max(0, index - 1) : index + 1], text, notation)
            refuse_retraction(answer, text[mark.end() :])
            return answer
        ends[: rank + 1] = [mark.start()] * (rank + 1)
    return None


def _rank(mark: re.Match[str], text: str) -> int:
    """0 for words within a sentence, 1 for a label, and 2 for a mark that encloses its answer."""
    if mark.lastgroup == "verb":
        return int(":" in text[mark.start() : mark.end() + 12])
    return 1 if mark.lastgroup in ("colon", "heading") else 2


def _is_meant(mark: re.Match[str], text: str) -> bool:
    """Whether a mark is one, and not an example, a count or part of another phrase."""
    kind, before = mark.lastgroup, text[max(0, mark.start() - 24) : mark.start()].lower()
    if kind == "remark" or (before and _EXAMPLE.search(before)):
        return False
    if kind not in ("colon", "heading", "verb"):
        return True
    names_answer = mark[0].startswith("ans")
    if not names_answer and _NO_ANSWER.match(text, mark.end()):
        return False
    if kind == "verb" and (_APPROVAL.match(text, mark.end()) or _OWNED.search(before)):
        return False
    if not before:
        return True
    if before[-1].isalpha() or _DISOWNED.search(before):
        return False
    if kind == "heading":
        return _LINE_START.search(before) is not None
    return names_answer or mark[0].startswith("solution") or bool(_OWN_LABEL.search(before))


def _refuse_rivals(answer: str, marks: list[re.Match[str]], text: str, notation: Notation) -> None:
    """Raise if the last mark is offered beside another answer, rather than in its place."""
    first, start = marks[0], marks[-1].start()
    if not start:
        return
    rival = None
    if len(marks) > 1 and first["field"] and marks[1]["field"]:
        if "}" not in text[first.end() : start] and "{" not in text[first.end() : start]:
            try:
                rival = _answer_at(first, text, start, notation)
            except UnreadableError:  # A field named "solution" may hold the working.
                return
    elif len(marks) > 1 and first["box"] and marks[1]["box"]:
        between = undecorated(text[first.end() : start].rpartition("}")[2])
        if between.strip(" ()") in ("", ",", "and", "/") and "\n" not in between:
            rival = _answer_at(first, text, start, notation)
    near = text[max(0, start - 40) : start].rstrip("} ") + " "
    if not rival and (offer := _OFFERED.search(near)):
        cut = max(0, start - 40) + offer.start()
        rival = last_answer(re.sub(r"</?answer>", " ", text[max(0, cut - 400) : cut]), notation)
    if rival and rival != answer:
        raise two_answers(rival, answer)


def _answer_at(mark: re.Match[str], text: str, end: int, notation: Notation) -> str | None:
    """What one mark holds, or None if it marks no answer after all."""
    kind, start = mark.lastgroup, mark.start()
    before, rest = text[max(0, start - 24) : start], text[mark.end() : end]
    if kind in ("field", "quoted"):
        return _field(rest, notation, mark[0])
    if kind in ("tag", "box"):
        return _enclosed(mark, before, rest, end == len(text), notation)
    if _DISCUSSED.search(text[max(0, start - 40) : start]):
        return notation.exact(undecorated(rest.partition("\n")[0]).strip(" ."))
    return _labelled(mark, rest, notation)


def _enclosed(
    mark: re.Match[str], before: str, rest: str, is_last: bool, notation: Notation
) -> str | None:
    close = _closing_brace(rest) if mark["box"] else _closing_tag(rest, mark["tag"])
    if close is None:
        if mark["box"]:
            raise UnreadableError("it stops in the middle of its answer")
        if re.match(r"[`'\"]|\s*+(?:tag|and\b|block|\.\.\.)", rest):
            return None
    inside, after = (rest, "") if close is None else (rest[: close[0]], rest[close[1] :])
    if not (answer := first_answer(inside, notation, enclosed=True)):
        if _PLACEHOLDER.fullmatch(bare := undecorated(inside).strip()):
            return None
        if bare:
            if mark["tag"] == "moves" and _ONLY_A_COUNT.fullmatch(bare):
                return None
            raise not_moves(bare)
        if before.rpartition("\n")[2].strip(" $*\\[") or not is_last:
            return None
        raise UnreadableError("its answer is empty")
    if after and re.match(r"[\s$*)\]\\,(]*+(?:text\{ ?)?(?:or|alternatively)\b", after, re.I):
        other = last_answer(after.strip().partition("\n")[0], notation)
        if other and other != answer:
            raise two_answers(answer, other)
    return answer


def _closing_brace(text: str) -> tuple[int, int] | None:
    depth = 1
    for brace in _BRACE.finditer(text):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return brace.span()
    return None


def _closing_tag(text: str, name: str) -> tuple[int, int] | None:
    close = re.search(f"</{name}>", text, re.I)
    return close.span() if close else None


def _labelled(mark: re.Match[str], rest: str, notation: Notation) -> str | None:
    kind, names_answer = mark.lastgroup, mark[0].startswith("ans")
    if "</" in rest:
        rest = re.split(r"</(?:final[_ ]?)?answer>|</solution>", rest, maxsplit=1, flags=re.I)[0]
    if answer := notation.exact(rest.strip(" *\n").removesuffix(".")):
        return answer
    opening = undecorated(rest.lstrip(" *_:\n")[:200]).strip().partition("\n")[0]
    if _PLACEHOLDER.fullmatch(opening):
        return None
    if answer := first_answer(rest, notation, enclosed=False):
        return answer
    if names_answer and kind != "verb":
        raise not_moves(opening) if opening else UnreadableError("its answer is empty")
    attempted = opening and (_DOUBT.search(opening[:40]) or not _PROSE.match(opening))
    if attempted and kind != "heading" and mark[0].startswith(("ans", "solution")):
        raise not_moves(opening)
    return None


def _field(rest: str, notation: Notation, name: str) -> str | None:
    rest = rest.lstrip()
    try:
        source = rest.replace("'", '"') if name[0] == "'" else rest
        value, _ = jsontext.decode(source, 0, json.JSONDecoder())
    except (json.JSONDecodeError, InputError):
        closer = {"[": "]", '"': '"', "'": "'"}.get(rest[:1])
        if closer and closer not in rest[1:]:
            raise UnreadableError("it stops in the middle of its answer") from None
        value = rest[: rest.index(closer, 1) + 1] if closer else rest.partition("}")[0]
        if closer == "]" and value.count("[") > 1:
            raise not_moves(rest) from None
    if isinstance(value, list):
        if any(isinstance(move, dict) for move in value):
            value = "\n".join(f"1. {_move_of(move)}" for move in value)
        else:
            value = json.dumps(value, ensure_ascii=False) if value else None
    elif isinstance(value, dict):
        value = _move_of(value)
    if not isinstance(value, str) or _ONLY_A_COUNT.fullmatch(value):
        if "answer" in name:
            raise not_moves(json.dumps(value))
        return None
    if _PLACEHOLDER.fullmatch(value):
        return None
    if answer := first_answer(value, notation, enclosed=True):
        return answer
    raise not_moves(value) if value.strip() else UnreadableError("its answer is empty")


def _move_of(move: object) -> str:
    """An object of a JSON list as text, such as "right x3" or "row: 1, col: 2"."""
    if not isinstance(move, dict):
        return str(move)
    fields = {name.lower(): value for name, value in move.items()}
    named = (fields[name] for name in _FIELD_OF_MOVE if isinstance(fields.get(name), str | list))
    if (value := next(named, None)) is None:
        parts = ("row", "rows", "s", "col", "cols", "column", "columns", "t")
        return ", ".join(f"{name}: {fields[name]}" for name in parts if name in fields)
    counts = (fields[name] for name in ("count", "times", "steps", "repeat") if name in fields)
    return f"{value}{''.join(f' x{count}' for count in counts)}"
