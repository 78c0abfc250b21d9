"""Reading replies. The corpus is model-written, and its expected readings are model-labelled."""

import json
import random
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlecli.replies import Reading, read_reply
from puzzlecli.replies.reading import MAX_COUNTED_MOVES
from puzzlecore.errors import InputError
from puzzlecore.games.grid import Size, read_keys
from puzzlecore.games.notation import read_gameid, read_solution

LINES = Path(__file__).with_name("corpus.jsonl").read_text(encoding="utf-8").splitlines()
CORPUS = [json.loads(line) for line in LINES]
KEYS = read_gameid("getitout:.o.x/x..o/xx..:B3,T0")
CLICKS = read_gameid("cloth:able:7:8:4:11223/31A24/44213")
ROUNDS = read_gameid("blobs:.oo/o.o/oo.")


class NotationOnly:
    """A puzzle with no position and no rules, so that no move can be played."""

    move_name, size = "move", Size(3, 3)


class Walk(NotationOnly):
    read_moves = staticmethod(read_keys)
    write_moves = staticmethod("".join)


class Pegs(NotationOnly):
    """A game whose notation is none of ours."""

    write_moves = staticmethod(" ".join)

    def read_moves(self, text):
        if not all(re.fullmatch(r"[a-h]\d-[a-h]\d", word) for word in text.split()):
            raise InputError("write a jump as a1-a3")
        return text.split()


def without_rules(puzzle):
    names = ("read_moves", "write_moves", "size", "move_name")
    members = {name: getattr(puzzle, name) for name in names}
    return type("Bare", (), members)()


def read(puzzle, reply):
    reading = read_reply(puzzle, reply)
    return puzzle.write_moves(reading.moves) if reading.kind == "moves" else reading.kind


def test_the_corpus_is_read_as_labelled():
    assert len(CORPUS) >= 200
    readings = [{**row, "read": read(read_gameid(row["gameid"]), row["reply"])} for row in CORPUS]
    assert [row for row in readings if row["read"] != row["expected"]] == []


def test_a_reading_needs_nothing_but_the_notation():
    for row in CORPUS:
        puzzle = read_gameid(row["gameid"])
        assert read_reply(without_rules(puzzle), row["reply"]) == read_reply(puzzle, row["reply"])


def test_another_package_with_our_keys_gets_every_spelling():
    for row in CORPUS:
        if row["gameid"] == KEYS.gameid:
            assert read(Walk(), row["reply"]) == row["expected"]


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("I would play a1-a3, then b2-d2.", "a1-a3 b2-d2"),
        ("Answer:\n1. a1-a3 (takes one)\n2. b2-d2", "a1-a3 b2-d2"),
        ('{"moves": ["a1-a3", "b2-d2"]}', "a1-a3 b2-d2"),
        ("Answer: a1-a3 or b2-d2", "unreadable"),
        ("Answer: a1-a3 z9-z7", "unreadable"),
        ("Answer: a1-a3 z9-z7 b2-d2", "unreadable"),
        ("Answer: RRD", "unreadable"),
        ("There is no solution.", "unsolvable"),
    ],
)
def test_a_notation_that_is_none_of_ours(reply, expected):
    assert read(Pegs(), reply) == expected


def written(move):
    return st.lists(move, min_size=1, max_size=6).map(" ".join)


DIGIT = st.sampled_from("012")
HALF = st.lists(DIGIT, min_size=3, max_size=3).map(",".join)
ANSWERS = st.one_of(
    st.tuples(st.just(KEYS), st.text("UDLR", min_size=1, max_size=12)),
    st.tuples(st.just(KEYS), written(st.sampled_from(["U", "down", "Left", "R"]))),
    st.tuples(st.just(CLICKS), written(st.tuples(DIGIT, DIGIT).map(",".join))),
    st.tuples(st.just(ROUNDS), written(st.tuples(HALF, HALF).map("/".join))),
    st.tuples(st.just(Pegs()), written(st.sampled_from(["a1-a3", "b2-d2"]))),
)
WRAPPERS = ["@", "**@**", "`@`", '"@"', "[@]", "(@)", "$@$", r"\text{@}", "*@*", "\u201c@\u201d"]
ENDINGS = ["", ".", " (12 moves)", "\nThat should do it.", ".\n\nI hope that is right!"]
MARKS = [
    "@",
    "Answer: @",
    "**Final answer:**\n@",
    "<answer>@</answer>",
    r"\boxed{@}",
    "```\n@\n```",
]
OPENINGS = ["", "<think>Answer: UU 0,0</think>", "Let me think about the board.\n\n"]


@settings(max_examples=500)
@given(
    ANSWERS,
    st.lists(st.sampled_from(WRAPPERS), max_size=2),
    *map(st.sampled_from, (ENDINGS, MARKS, OPENINGS)),
)
def test_decoration_never_changes_the_reading(answer, wrappers, ending, mark, opening):
    puzzle, text = answer
    expected = Reading("moves", read_solution(puzzle, text))
    for wrapper in wrappers:
        text = wrapper.replace("@", text)
    assert read_reply(puzzle, opening + mark.replace("@", text + ending)) == expected


def test_counts_stop_at_the_limit():
    assert read(KEYS, f"R{MAX_COUNTED_MOVES}") == "R" * MAX_COUNTED_MOVES
    for reply in f"R{MAX_COUNTED_MOVES + 1}", "R" + "9" * 5000, "- R9000\n" * 3:
        assert "limit of 10,000 moves" in read_reply(KEYS, reply).cause


def test_a_cause_names_both_answers():
    assert read_reply(KEYS, "LLU or RRD").cause == "it offers two answers, 'LLU' or 'RRD'"


@pytest.mark.parametrize("opening", ["", "Answer: ", '{"answer": '])
@pytest.mark.parametrize("bracket", ["[", "(", "{", r"\boxed{", r"\text{", "<think>"])
def test_deep_nesting_is_unreadable(opening, bracket):
    assert read(KEYS, opening + bracket * 5000 + "?") == "unreadable"


def test_spliced_replies_are_read_as_validate_reads_them_and_never_crash():
    rng = random.Random(1)
    pieces = [piece for row in CORPUS for piece in re.findall(r"\w+|\W", row["reply"])]
    pieces += ["\x1b", "\ud800", "\0", "\u0130", "\u017f", "\u0663", "\u202e"] * 20
    for _ in range(6000):
        reply = rng.choice(CORPUS)["reply"]
        for _ in range(rng.randrange(4)):
            at = rng.randint(0, len(reply))
            reply = reply[:at] + rng.choice(pieces) + reply[at + rng.choice([0, 1, 9]) :]
        puzzle = rng.choice([KEYS, KEYS, CLICKS, ROUNDS, Pegs()])
        reading = read_reply(puzzle, reply)
        assert reading.cause.isprintable()
        assert reading.cause[:1].islower() == (reading.kind == "unreadable")
        try:
            moves = read_solution(puzzle, reply)
        except InputError:
            continue
        assert list(reading.moves) == list(moves)
