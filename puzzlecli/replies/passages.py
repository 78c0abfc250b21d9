"""Choosing the answer in a passage: the first after a mark, or the last where there is none."""

import itertools
import re

from puzzlecli.replies.claims import HEDGE, claims, offers_claim, sentence_before
from puzzlecli.replies.decoration import TIMES, undecorated
from puzzlecli.replies.lists import Line, blocks, listed_moves
from puzzlecli.replies.notation import GAP, Notation, Span
from puzzlecli.replies.reading import CLAIM, UnreadableError, not_moves, two_answers
from puzzlecore.words import quoted

_NEAR = 60
"""How many characters on each side of a run can change its meaning."""
_MOST_COMPARED = 20

_OR = re.compile(
    rf"\b(?:or|alternative(?:ly)?|either|else|vs|versus|(?:so|as) does)\b|{HEDGE}|^ ?[/|] ?$", re.I
)
OFFERS_ANOTHER = re.compile(
    r"[ (,-]*+(?:or\b|alternatively|(?:an )?alternative|another"
    r"|(?:option|solution|answer) [2-9b-d]\b)",
    re.I,
)
_ALSO = re.compile(r" (?:would |will |should |is )?(?:also|(?:works|wins) (?:too|as well))", re.I)
_DENIED_BEFORE = re.compile(
    r"(?:\bnot|n't|\bnever|\bcannot|\binstead of|\brather than|\bunlike|\bavoid)"
    r"(?: (?:be|do|use|go|play|move|press|click|try|think|it's|it is))*[ :(]*$",
    re.I,
)
_DENIED_AFTER = re.compile(
    r"[ ,:)(-]*+(?:(?:but|which|that|this|it|also) )*+(?:(?:does|did|do|would|will|wo|is|can)"
    r"(?: ?not|n't) (?:work|win|solve|right|correct|valid|it\b|a sol|the (?:ans|sol))"
    r"|(?:does|did|would|will|wo)(?: ?not|n't)(?:[.!]|$)"
    r"|(?:would )?(?:fail|lose|crash|hits? (?:a|the) wall)"
    r"|(?:is|was) (?:wrong|incorrect|invalid|illegal)|\u274c)"
    r"|\?+ no\b",
    re.I,
)
_HEDGED = re.compile(HEDGE, re.I)
_TRIED = re.compile(r"\b(?:tried|considered|thought(?: of| about| it was)?) \(?$", re.I)
_BUT = re.compile(r"[ ,)]*+(?:at first,? |first,? )?but\b", re.I)
_RETRACTION = re.compile(
    r"\b(?:wait|hm+|no|actually|oops|sorry)[ ,.!-]{1,5}(?:that|this|it)"
    r"(?:(?:'?s| is| was) (?:wrong|incorrect|not (?:right|correct))"
    r"|(?: does| did| will| wo)(?: not|n'?t) work| fails)"
    r"|\b(?:wait|no|actually|oops|sorry)[ ,.!-]{1,5}I meant\b",
    re.I,
)
_WORD_BEFORE = re.compile(rf"\b([a-z]++){GAP}$", re.I)
_WORD_AFTER = re.compile(rf"{GAP}([a-z]++)(?!')", re.I)
_STRAY_AFTER = re.compile(
    # It trails off.
    r"[ ,>\u2192-]*+(?:\.\.\.|etc\b|and so on|(?:and )?repeat)"
    r"| (?:until|till|repeatedly|(?:a few|several|many|some) times|if (?:that|needed|necessary))\b"
    r"|[ ,(]++(?:minus|except|reversed|backwards|in reverse|(?:but )?without the (?:first|last)"
    r"|(?:plus|\+) (?:an?|one|two|some|another))\b"
    r"|,? (?:and )?(?:then|followed by)(?:$| (?!the|it|you|we|they|both|all))"
    # It is repeated as a whole.
    rf"|\) ?[x{TIMES}^]? ?\d++(?! ?[a-z])| ?[x{TIMES}] ?\d|\)? (?:twice|\d++ times)"
    # A number or part of a move is left over.
    r"|,? ?\(?\d++,? ?$|[ ,;]++\(?\d++,(?! ?[a-z]{2})|[^\W_]|[.:=/+-]\d|[ ,;]++\(?-\d"
    r"| ?[|/+] ?[UDLR]\b"
    # What stands where the next move would is no move.
    r"|[ ,]*+(?-i:[A-HJ-Z]|[UDLR]++[A-Z][UDLR]*+|[A-Z][UDLR]{2,}+)(?:$|[ ,.])|,? [a-z]++\d"
    r"|, (?!done|win|solved|thanks|please|sir|miss|yes|ok)[a-z]++(?:,|\.?$)",
    re.I,
)
_STRAY_BEFORE = re.compile(
    rf"(?:\b[B-HJ-Z][ ,>\u2192-]+|\d[ x{TIMES}]*\(|\d[.,](?:\d++\)?[,;]? )?|^-|\(-|[^\W_])$"
)
_NOT_ITSELF = re.compile(r"\b(?:(?:reverse|opposite|mirror) of|(?:starts|begins)(?: with)?) $")
_REASON = re.compile(r"\b(?:because|since)\b")
_LINKED = re.compile(
    r"(?:[,;]|\b(?:then|and|finally|next))(?: (?:go|move|click|press|tilt|slide))? \(?$", re.I
)
_SEQUEL = re.compile(r"\b(?:then|next|finally|lastly|after that|followed by|second|third)\b", re.I)
_STANDS_ALONE = re.compile(r"[ .!)\]]*+(?:\(.*)?")
_INTRODUCTION = re.compile(
    r"[ (\[]*+(?:(?:just|simply|to|go|move|press|click|is|probably|i think|the|it's)\b ?)*+", re.I
)
_CONTRASTS = (", not ", "(not ", " and not ", " rather than ")
_SEVERAL = re.compile(r"\b(?:answers|solutions|options|guesses|candidates|could be)\b", re.I)
_TOTAL = re.compile(r" \(\d++ (?:move|click|round)s?\)")
_EXAMPLE = re.compile(
    r"(?:for example|e\.g|such as|for instance|(?:would|should) look like)"
    r"[.,: (]*(?:<answer>|answer: )?$",
    re.I,
)


def first_answer(text: str, notation: Notation, enclosed: bool) -> str | None:
    """The answer that opens a marked passage. All of an enclosed one must agree with it."""
    if moves := notation.exact(text.strip()):
        return moves
    text = notation.prepared(undecorated(text)).rstrip()
    if moves := notation.exact(_TOTAL.sub("", text).removesuffix(".")):
        return moves
    answer, offered = None, False
    for block in blocks(text, notation):
        line = block[0]
        if answer is None:
            answer = _opening(block, notation)
            if answer is None and not (enclosed or line.text.endswith(":")):
                return None
        elif offered or OFFERS_ANOTHER.match(line.text) or (enclosed and line.kind != "prose"):
            other = _opening(block, notation)
            if (other and other != answer) or line.text.lower() == "or":
                raise two_answers(answer, other or "another")
            offered = not other and (len(line.text) < 20 or line.text.endswith(":"))
        elif not enclosed:
            break
    return answer


def _opening(block: list[Line], notation: Notation) -> str | None:
    line = block[0]
    if len(block) > 1 or line.kind == "table":
        return listed_moves(block, notation)
    text = line.text
    claimed = list(itertools.islice(claims(text), _MOST_COMPARED))
    runs = (span for span in line.runs if _opens(text, span) or _is_evident(text, span, notation))
    found = sorted([*itertools.islice(runs, _MOST_COMPARED), *claimed])
    if len(found) >= _MOST_COMPARED:
        raise UnreadableError("its answer is one of many on the same line")
    if not found:
        return None
    first = found[0]
    buried = min(first[0], len(text) - first[1]) > 25
    if buried and first not in claimed and notation.is_step(text[slice(*first)]):
        return None  # A move in the middle of the working.
    answer = _read(text, first, claimed, notation)
    for span in line.runs:
        between = text[first[1] : span[0]] if 0 <= span[0] - first[1] < _NEAR else None
        run = text[slice(*span)]
        if span[0] < first[0] and answer != CLAIM and notation.is_step(text[slice(*first)][:99]):
            raise not_moves(text)
        if between is None:
            continue
        if len(between) < 20 and _OR.search(between) and notation.spelled(run) != answer:
            raise two_answers(text[slice(*first)], run)
        if answer != CLAIM and _LINKED.search(between) and _ends_clause(text, span):
            raise not_moves(text)
    for span in found[1:]:
        if _is_denied(text, span):
            continue
        between = text[first[1] : span[0]]
        other = CLAIM if span in claimed else notation.spelled(text[slice(*span)])
        # What follows a claim gives its reasons, and a single step after moves explains them.
        explains = answer == CLAIM or (
            (other in answer or _REASON.search(between)) and not _SEQUEL.search(between)
        )
        if other != answer and (_OR.search(between) or not explains or _is_correction(between)):
            raise two_answers(text[slice(*first)], text[slice(*span)])
    return answer


def _opens(text: str, span: Span) -> bool:
    """Whether a run is the first thing that a line says."""
    introduced = span[0] < _NEAR and _INTRODUCTION.fullmatch(text, 0, span[0])
    return bool(introduced) and _ends_clause(text, span)


def _is_correction(between: str) -> bool:
    return re.search(r"\b(?:wait|actually|but|i mean|sorry|also)\b", between, re.I) is not None


def _ends_clause(text: str, span: Span) -> bool:
    """Whether a word such as "right" is not followed by more of a phrase, as in "right here"."""
    run, after = text[slice(*span)], text[span[1] : span[1] + 12]
    return not run.isalpha() or run.isupper() or not re.match(r" (?!or|to the|and|bec)[a-z]", after)


def last_answer(text: str, notation: Notation) -> str | None:
    """The last list or run of moves, or the last claim, in a passage with no mark."""
    text = notation.prepared(undecorated(text)).rstrip()
    if " the " not in text and (moves := notation.exact(text.rstrip("!").removesuffix("."))):
        return moves
    found = list(blocks(text, notation))
    for index in reversed(range(len(found))):
        earlier = [block[-1] for block in found[max(0, index - 3) : index]]
        if answer := _last_in_block(found[index], earlier, notation):
            for block in found[index + 1 :]:
                refuse_retraction(answer, block[0].text)
            return answer
    return None


def refuse_retraction(answer: str, after: str) -> None:
    """Raise if the text after an answer takes it back."""
    if _RETRACTION.search(after):
        raise _rejected(answer)


def _rejected(answer: str) -> UnreadableError:
    return UnreadableError(f"it rejects {quoted(answer)}, and gives nothing after it")


def _last_in_block(block: list[Line], earlier: list[Line], notation: Notation) -> str | None:
    listed = len(block) > 1 or block[0].kind == "table"
    if listed and (moves := listed_moves(block, notation)):
        if earlier and OFFERS_ANOTHER.match(earlier[-1].text):
            raise UnreadableError("it offers more than one answer")
        return moves
    for line in reversed(block):
        if answer := _closing(line, earlier, listed, notation):
            return answer
    return None


def _closing(line: Line, earlier: list[Line], listed: bool, notation: Notation) -> str | None:
    text, all_claims = line.text, list(claims(line.text))
    claimed = all_claims[-1:]
    whole = line.kind != "prose" and not listed and line.runs and _ends_clause(text, line.runs[0])
    last = next(
        (
            span
            for span in sorted([*line.runs, *claimed], reverse=True)
            if span in claimed
            or (whole and span == line.runs[0] and (line.kind == "bare" or not span[0]))
            or _is_evident(text, span, notation)
        ),
        None,
    )
    if last is None:
        return None
    answer, run = _read(text, last, claimed, notation), text[slice(*last)]
    refuse_retraction(answer, text[last[1] :])
    before = sentence_before(text, last[0])
    others = [span for span in [*all_claims, *line.runs] if span[1] <= last[0]]
    if " " in run and not notation.is_step(run) and _SEVERAL.search(before):
        raise UnreadableError("it offers more than one answer")
    if earlier and _HEDGED.search(before) and _HEDGED.search((previous := earlier[-1]).text):
        rivals = [
            previous.text[slice(*span)]
            for span in previous.runs
            if not _is_denied(previous.text, span)
        ]
        if (rivals and run not in rivals) or (answer != CLAIM and offers_claim(previous.text)):
            raise two_answers(rivals[-1] if rivals else CLAIM, run)
    piecemeal = answer != CLAIM and notation.is_step(run)
    if others:
        start, end = max(others)
        other, between = text[start:end], text[end : last[0]]
        offered = (len(between) < _NEAR and _OR.search(between)) or _ALSO.match(text, last[1])
        if offered and other.upper() != run.upper() and not _is_denied(text, (start, end)):
            raise two_answers(other, run)
        if piecemeal and (_SEQUEL.search(before) or _LINKED.search(before[-20:])):
            raise UnreadableError("its moves are scattered through its sentences")
    elif above := next((each for each in reversed(earlier) if each.runs), None):
        if (
            OFFERS_ANOTHER.match(text)
            or OFFERS_ANOTHER.fullmatch(earlier[-1].text.rstrip(":,"))
            or _ALSO.match(text, last[1])
        ):
            raise two_answers(above.text[slice(*above.runs[-1])], run)
        if piecemeal and _SEQUEL.search(before):
            raise UnreadableError("its moves are scattered through its sentences")
    if re.match(r"[ ,(]*+or (?!so\b)", text[last[1] : last[1] + 12], re.I):
        raise two_answers(run, text[last[1] :].lstrip(" ,(")[3:])
    return answer


def _is_evident(text: str, span: Span, notation: Notation) -> bool:
    start, end = span
    before = sentence_before(text, start)
    if _EXAMPLE.search(before[-28:]) or before.endswith(_CONTRASTS):
        return False
    if text[start:end].isalpha() and text.startswith(" the ", end) and text[start:end].islower():
        return False  # As "go up the side".
    if before.endswith(": ") and _STANDS_ALONE.fullmatch(text[end : end + _NEAR]):
        return text[start:end].isupper() or notation.is_evident(text[start:end], before)
    return notation.is_evident(text[start:end], before)


def _is_denied(text: str, span: Span) -> bool:
    start, end = span
    return bool(
        _DENIED_BEFORE.search(text[max(0, start - 30) : start])
        or _DENIED_AFTER.match(text, end)
        or (_BUT.match(text, end) and _TRIED.search(text, max(0, start - 20), start))
    )


def _read(text: str, span: Span, claimed: list[Span], notation: Notation) -> str:
    """The run or claim at `span`, unless its neighbours deny it or show it to be only a part."""
    if span in claimed:
        return CLAIM
    start, end = span
    if _is_denied(text, span):
        raise _rejected(text[start:end])
    if offers_claim(text[max(0, start - _NEAR) : end + _NEAR]):
        raise two_answers(CLAIM, text[start:end])
    for word in _WORD_BEFORE.search(text, max(0, start - 16), start), _WORD_AFTER.match(text, end):
        if word and notation.is_misspelt(word[1]):
            raise not_moves(text[min(start, word.start()) :])
    if changed := _NOT_ITSELF.search(text, max(0, start - 14), start):
        raise not_moves(text[changed.start() :])
    if _STRAY_AFTER.match(text, end) or _STRAY_BEFORE.search(text[max(0, start - 8) : start]):
        raise not_moves(text[max(0, start - 8) :])
    return notation.spelled(text[start:end])
