"""Moves that are the four arrow keys: as letters, words or arrows, with or without counts."""

import difflib
import re
from collections.abc import Iterator

from puzzlecli.replies.decoration import TIMES
from puzzlecli.replies.notation import GAP, Notation, Span
from puzzlecli.replies.reading import UnreadableError, check_counted, two_answers
from puzzlecore.games.grid import KEYS
from puzzlecore.words import quoted

_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBERS = {
    **{word: value for value, word in enumerate(_NUMBER_WORDS, start=1)},
    "once": 1,
    "twice": 2,
    "thrice": 3,
}
_KEY_OF_ARROW = dict(zip("\u2191\u2193\u2190\u2192", KEYS, strict=True))
_ARROW = "[\u2190-\u2193]"
_DIRECTIONS = ("up", "down", "left", "right")
_WORD = r"(?:up|down|left|right)(?:wards?)?"
_KEY = (
    rf"(?:(?<![a-z'])|(?<=\dx))(?:{_WORD}|(?:up|down|left|right)s|[udlr]++)"
    r"(?:(?=x\d)|(?![a-z]|'[a-z]|-hand| (?:now|away)\b))"
)
_NUMBER = rf"(?:(?<![0-9])[0-9]++|\b(?:{'|'.join(_NUMBER_WORDS)})\b)"
_UNIT = r"(?: (?:more )?(?:time|step|square|cell|space|tile|place)s?\b)"
_COUNT = (
    rf"(?:\( ?(?:[x{TIMES}] ?)?{_NUMBER}(?:{_UNIT}| ?[x{TIMES}])? ?\)"
    rf"|(?:[x{TIMES}^] ?|by |for )?{_NUMBER}(?! (?:total )?moves?\b(?! (?:to the )?{_WORD})|\.\d)"
    rf"(?:{_UNIT}| moves?\b| ?[x{TIMES}](?![a-z]{{2}}| ?\d))?(?: to the)?"
    r"|\b(?:once|twice|thrice)\b(?: more)?)"
)


def _run_of(key: str, gap: str) -> str:
    step = rf"(?:{_COUNT} ?)?{key}(?: ?{_COUNT})?(?: again)?"
    return rf"{step}(?:{gap}{step})*+"


# The opening look-ahead spares most characters of prose the longer tests.
_RUN = re.compile(
    r"(?=[udlrotfsen0-9(\u2190-\u2193])"
    r"(?:(?<![a-z])(?=[udlr]++(?![a-wyz])|up|down|left|right|[0-9]|one|two|three|f[oi][uv]|six"
    r"|seven|eight|nine|ten)|(?=[(\u2190-\u2193]))"
    rf"(?:{_run_of(_KEY, GAP)}|{_run_of(_ARROW, r'(?:[ ,;]|then|and)*+')})",
    re.I | re.A,
)
_TOKEN = re.compile(
    rf"(?P<count>{_COUNT})|(?P<key>{_KEY})|(?P<arrow>{_ARROW})|[a-z]+?\b", re.I | re.A
)
_VALUE = re.compile(rf"[0-9]+|{'|'.join(_NUMBERS)}")
_ONLY_LETTERS = re.compile(r"[UDLRudlr ,;>\u2192-]*+")
_LETTER = re.compile("[UDLR]")
_IS_WORD = re.compile(_WORD, re.I | re.A)
_GLOSS = re.compile(
    "|".join(
        rf"\b({word}|{word[0]}) ?(?:\((?:{word}|{word[0]}|{arrow})\)|{arrow}(?! ?\w))"
        rf"|{arrow} ?(?=\((?:{word}|{word[0]})\))"
        for word, arrow in zip(_DIRECTIONS, _KEY_OF_ARROW, strict=True)
    ),
    re.I | re.A,
)
_BRACKETED = re.compile(rf"[(\[]({_WORD}|[udlr])[)\]]", re.I | re.A)
_DOTTED = re.compile(rf"\b({_WORD}|[UDLR])\. ?(?=(?:{_WORD}|[UDLR])(?:\.|$))", re.I | re.M | re.A)
_AFTER_A_STOP = re.compile(rf"\. ?(?:{_WORD}|[UDLR])\b", re.I)
_MEANS = r"(?: ?= ?| (?:means|(?:is |stands )?for) )"
_EXPLAINED_KEY = re.compile(f"[UDLR]{_MEANS}")
_ASIDE = re.compile(
    rf"\b(?i:U{_MEANS}up|D{_MEANS}down|L{_MEANS}left|R{_MEANS}right)\b|(?<=[UDLR]{{2}}),? right\?"
)
_PLURAL_KEY = re.compile("[UDLR]'?s")
_PLURAL = re.compile(rf"({_NUMBER} [UDLR])'?s\b")
_DIVIDED = re.compile(r"(?<![|/+] )(?<![|/+])\b[UDLR](?: ?[|/+] ?[UDLR]\b){2,}+")
"""Three letters or more, since two may be alternatives."""
_DOORS = re.compile(r"\b(?:[Dd]oors?|[Ee]xits?):?(?:[ ,(]++(?:at|are|is|and|[TBLR]\d++)\b)++")
_COORDINATES = re.compile(r"\(?(?<![\w,])\d++, ?\d++(?! ?[A-Za-z])\)?")
_ORDINARY = re.compile(
    r"dull|lull|dud|rudd|url|ur|dr|(?:up and down|left and right|right and left|up, down)"
    r"|(?:right|left)[ -](?:up|down)|(?:up|down)[ -](?:left|right)|right, right",
    re.I,
)
_RULES = re.compile(
    r"\b(?:letters?|keys?|us(?:e|ing)|valid|possible|allowed|available|can|directions?|of|each)\b",
    re.I,
)
_ORDER = re.compile(r"\b(?:press|go|move|play|slide|tilt)(?:ing)? $", re.I)
_CLUSTER = re.compile(r"(?<![a-z])[udlr]{2,}(?![a-z])", re.I | re.A)
_MAY_BE_MISSPELT = re.compile(rf"(?!(?:{_WORD}|do|done|lets?|least)$)(?:[udlr]|wr)[a-z]+")
_BOTH = re.compile(r"\b([udlr]{2,}),? and ([udlr]{2,})\b", re.I | re.A)


class Keys(Notation):
    def prepared(self, text: str) -> str:
        if "(" in text or "[" in text or not text.isascii():
            text = _COORDINATES.sub("(cell)", text)
            text = _GLOSS.sub(lambda gloss: gloss[gloss.lastindex] if gloss.lastindex else "", text)
            text = _BRACKETED.sub(r" \1", text)
        if "=" in text or "?" in text or _EXPLAINED_KEY.search(text):
            text = _ASIDE.sub("", text)
        if _PLURAL_KEY.search(text):
            text = _PLURAL.sub(r"\1", text)
        if "|" in text or "/" in text or "+" in text:
            text = _DIVIDED.sub(lambda run: re.sub("[|/+]", ",", run[0]), text)
        if "oor" in text or "xit" in text:
            text = _DOORS.sub("door", text)
        return _DOTTED.sub(r"\1, ", text) if _AFTER_A_STOP.search(text) else text

    def runs(self, line: str) -> Iterator[Span]:
        return (run.span() for run in _RUN.finditer(line))

    def spelled(self, run: str) -> str:
        if _IS_WORD.fullmatch(run):
            return run[0].upper()
        if _ONLY_LETTERS.fullmatch(run) and (letters := _LETTER.findall(run.upper())):
            return "".join(letters)
        if both := _BOTH.search(run):
            raise two_answers(both[1], both[2])
        tokens = list(_TOKEN.finditer(run))
        keys = [token for token in tokens if token["key"]] or [t for t in tokens if t["arrow"]]
        if counts := [token for token in tokens if token["count"]]:
            return _counted(run, keys, counts)
        words = [_letters(key[0]) for key in keys if _IS_WORD.match(key[0])]
        if words and (cluster := _CLUSTER.search(run)):  # As "RRD - right, right, down".
            if "".join(words) != cluster[0].upper() or len(keys) > len(words) + 1:
                raise _unclear(run)
            return "".join(words)
        return "".join(_letters(key[0]) for key in keys)

    def joined(self, parts: list[str]) -> str:
        return "".join(parts)

    def is_evident(self, run: str, before: str) -> bool:
        if _ORDINARY.fullmatch(run):
            return _ORDER.search(before[-12:]) is not None
        keys = [t[0] for t in _TOKEN.finditer(run[:200]) if t["key"] or t["arrow"]]
        letters = "".join(map(_letters, keys))
        if len(letters) == 4 and set(letters) == set(KEYS) and _RULES.search(before):
            return False
        if len(letters) > 1 or _ORDER.search(before[-12:]):
            return True
        return keys != [run] and not run.lower().endswith("left") and not run.islower()

    def is_misspelt(self, word: str) -> bool:
        return bool(
            _MAY_BE_MISSPELT.fullmatch(word := word.lower())
            and difflib.get_close_matches(word, _DIRECTIONS, cutoff=0.65)
        )

    def is_step(self, run: str) -> bool:
        return not _CLUSTER.search(run)


def _letters(key: str) -> str:
    return _KEY_OF_ARROW.get(key) or (key[0] if _IS_WORD.match(key) else key).upper()


def _unclear(run: str) -> UnreadableError:
    return UnreadableError(f"its answer, {quoted(run)}, could be read in two ways")


def _value(count: str) -> int:
    found = _VALUE.findall(count.lower())[0]
    # A number too long for int() is over the limit in any case.
    return _NUMBERS.get(found) or int(found.lstrip("0")[:9] or 0)


def _counted(run: str, keys: list[re.Match[str]], counts: list[re.Match[str]]) -> str:
    letters = [_letters(key[0]) for key in keys]
    last, values = counts[-1], [_value(count[0]) for count in counts]
    if last.end() == len(run) and last[0][0] == "(" and len("".join(letters)) > 1:
        bracketed = sum(count[0][0] == "(" for count in counts)
        if bracketed == 1 and not re.search(f"[x{TIMES}]|time", last[0].lower()):
            # As "R, R, D (3)", which gives the total.
            moves = _counted(run, keys, counts[:-1]) if counts[1:] else "".join(letters)
            if len(moves) != values[-1] and len(letters[-1]) == 1:
                raise _unclear(run)
            return moves
    check_counted(sum(values))
    owners = _owners(run, keys, counts)
    numbered = len(values) == len(keys) > 1 and values == list(range(1, len(keys) + 1))
    spaced = all(c[0].isdigit() and run[c.end() : c.end() + 1] == " " for c in counts)
    if numbered and spaced and not owners[0][1]:  # As "1 R 2 D": a list's numbers, or counts.
        raise _unclear(run)
    for (index, follows), count, value in zip(owners, counts, values, strict=True):
        key, tight = letters[index], keys[index].end() == count.start() or not follows
        # "RD x3" may repeat both moves or the last alone.
        if not value or (len(key) > 1 and not (count[0].isdigit() and tight)):
            raise _unclear(run)
    for (index, follows), value in zip(owners, values, strict=True):
        key = letters[index]
        letters[index] = key + key[-1] * (value - 1) if follows else key[0] * (value - 1) + key
    return "".join(letters)


def _owners(
    run: str, keys: list[re.Match[str]], counts: list[re.Match[str]]
) -> list[tuple[int, bool]]:
    """For each count, the index of its key and whether it follows that key."""
    ends = {key.end(): index for index, key in enumerate(keys)}
    starts = {key.start(): index for index, key in enumerate(keys)}
    choices = []
    for count in counts:
        start, end = count.span()
        left, right = ends.get(start), starts.get(end)
        if left is None and right is None:
            left = ends.get(start - 1) if run[start - 1 : start] == " " else None
            right = starts.get(end + 1) if run[end : end + 1] == " " else None
        if left is not None and re.match(rf"[x{TIMES}^(]|by|for|.*(?:ce|times)$", count[0], re.I):
            right = None
        choices.append((left, right))
    # A count between two keys goes the way of the others, as in R2D3.
    styles = {right is None for left, right in choices if (left is None) != (right is None)}
    owners = []
    for left, right in choices:
        if left is not None and (right is None or styles == {True}):
            owners.append((left, True))
        elif right is not None and (left is None or styles == {False}):
            owners.append((right, False))
        else:
            raise UnreadableError(f"it is not clear which move a count in {quoted(run)} is for")
    doubled = {index for index, follows in owners if follows} & {i for i, f in owners if not f}
    if any(len(_letters(keys[index][0])) == 1 for index in doubled):
        raise _unclear(run)
    return owners
