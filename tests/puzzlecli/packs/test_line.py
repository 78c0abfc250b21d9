"""A line of a text pack."""

import json
import random

import pytest

import puzzlecli
from puzzlecli.packs.line import Line, line_of, read_line
from puzzlecli.packs.remarks import Form
from tests.support import NO_WIN, ONE_MOVE, TWO_BALLS, run, run_json

CLOTH = "cloth:able:7:8:4:11223/31A24/44213"
ZEROS = "30002911223340000000000000000"


def records_of_every_form():
    unproved = {**puzzlecli.solve(ONE_MOVE), "optimal": False}
    unknown = {**unproved, "status": "unknown", "moves": None, "solution": None, "reason": "no #1"}
    return [
        *map(puzzlecli.analyze, (ONE_MOVE, NO_WIN, TWO_BALLS)),
        *(puzzlecli.solve(CLOTH, algorithm=name) for name in ("greedy", "beam")),
        *(unproved, {**unproved, "bound": 0}, {**unknown, "bound": 7}),
        puzzlecli.validate(CLOTH),
        puzzlecli.validate(ONE_MOVE, "L", optimal=True),
        {**puzzlecli.validate(ONE_MOVE, "L"), "moves": 1234},
        puzzlecli.validate({"gameid": NO_WIN, "status": "unsolvable"}),
        *({**unproved, "valid": valid, "reason": "line 3: 'A # b'"} for valid in (False, None)),
    ]


def test_a_line_reads_back_as_it_was_written():
    rng, lines = random.Random(1), [*map(line_of, records_of_every_form())]
    assert {line.remark.form for line in lines} == {*Form} - {Form.ERROR}
    lines += [Line(TWO_BALLS), Line(ONE_MOVE, words="Ann's café")]
    for line in lines * 30:
        line = line._replace(
            marker=rng.choice(["", "  ", "1. ", "\t- [x] "]),
            comment=rng.choice(["", "#", "# a # b", "# par 5", "#name: Best 3  # notes: x"]),
        )
        assert read_line(line.text()) == line


@pytest.mark.parametrize(
    ("comment", "labels"),
    [
        ("# name: First", {"name": "First"}),
        ("# Best 1  # hard #Name : A # 1  # notes: up", {"name": "A # 1", "notes": "up"}),
        ("# name: First  # previous solution: UL", {"name": "First"}),
        (f"# name: a{' ' * 300_000}b{' ' * 300_000}", {"name": f"a{' ' * 300_000}b"}),
        ("# my name: First", {}),
    ],
    ids=lambda value: str(value)[:30],
)
def test_labels(comment, labels):
    assert read_line(f"{ONE_MOVE} {comment}").labels() == labels


@pytest.mark.parametrize("command", ["solve", "validate", "analyze", "show"])
def test_every_command_reads_the_labels(command):
    [record] = run_json(command, "--input", "-", stdin=f"{ONE_MOVE} # name: First # notes: Go")
    assert (record["name"], record["notes"]) == ("First", "Go")


def test_a_replaced_solution_does_not_run_into_the_name_and_a_remark_does_not_double(tmp_path):
    (pack := tmp_path / "pack.txt").write_text(f"{CLOTH} 0,0 # name: First\n")
    texts = []
    for _ in range(2):
        run("solve", "--input", pack, "--output", pack, "--algorithm", "greedy")
        texts.append(pack.read_text())
    assert texts[0] == texts[1]
    assert texts[0].count("not proved best") == 1
    assert run_json("validate", "--input", pack)[0]["name"] == "First"


WORDY = [
    f"{ONE_MOVE} todo",
    f"{ONE_MOVE}\tAnn's level 3, see http://example.org/a",
    "3 00 02 99 todo",
    f"{TWO_BALLS} old one",
    "getitout: .o.x / x..o / xx.. : B3, T0 todo",
    "blobs:.o/o. todo",
    f"{CLOTH} (hard)",
]


def test_other_words_earn_a_warning_and_are_an_error_in_validate():
    text = "\n".join(WORDY)
    solved = run("solve", "--input", "-", "--json", stdin=text)
    assert (solved.returncode, solved.stderr.count("follows the GameID")) == (0, len(WORDY))
    gameids = [record["gameid"] for record in json.loads(solved.stdout)]
    assert gameids[3:] == [TWO_BALLS, TWO_BALLS, "blobs:.o/o.", CLOTH]
    checked = run_json("validate", "--input", "-", stdin=text, code=2)
    assert all("follows the GameID" in record["reason"] for record in checked)


def test_other_words_become_a_comment_in_place(tmp_path):
    (pack := tmp_path / "pack.txt").write_text(f"{ONE_MOVE} Ann's one # name: A\n")
    run("solve", "--input", pack, "--output", pack)
    assert pack.read_text() == f"{ONE_MOVE} L  # Best 1  # Ann's one  # name: A\n"


def test_spaces_may_part_one_digit_from_pairs():
    [record] = run_json("solve", "--input", "-", stdin="3 00 02 99\n")
    assert record["gameid"] == "3000299".ljust(29, "0")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (f'["{ZEROS}"]', 0),
        (f'{{"gameid": "{ZEROS}"}}', 0),
        (f"{ZEROS} # Best 7", 0),
        (ZEROS, 2),
        (f"schema,gameid\n1,{ZEROS}", 2),
    ],
)
def test_the_doubt_about_zeros_belongs_to_text_and_tables(text, code):
    assert run("validate", "--strict", "--input", "-", stdin=text).returncode == code


def test_a_padded_gameid_of_ours_is_beyond_doubt():
    written = run("solve", "--gameid", "3000291122334", "--json").stdout
    assert run("validate", "--strict", "--input", "-", stdin=written).returncode == 0
    assert run("validate", "--strict", "--gameid", ZEROS).returncode == 0
