"""`analyze`, and `validate`'s checks of a pack's design, as commands."""

import json
from xml.etree import ElementTree

import pytest

import puzzlecli
from tests.support import NO_WIN, ONE_MOVE, TWO_BALLS, run, run_json

GOOD, ITS_TWIN = "getitout:o./.o:L0", "getitout:.o/o.:R0"
LOOSE = "getitout:oo/xx:L0,T0"
CLOTH = "cloth:able:7:8:4:11223/31A24/44213"


def test_the_text_marks_the_spare_pieces():
    lines = run("analyze", "--gameid", "getitout:o.o/xx.:B0,L0,L1").stdout.splitlines()
    assert lines[4:7] == [" 0 <?O? .  O |", " 1 ?###### . |", "   +?v?------+"]
    assert "Spare pieces        3  (ball 0,0; door B0; door L1)" in lines


def test_a_batch_is_summed_up_and_reads_back():
    result = run("analyze", "--input", "-", stdin="\n".join([GOOD, ITS_TWIN, LOOSE, NO_WIN]))
    assert result.returncode == 3
    assert "# Get It Out: 3 puzzles, 2 unique, 2 tight, 1 twinned with an earlier" in result.stdout
    assert f"3        2  {'#' * 40}\n" in result.stdout
    assert run("validate", "--input", "-", stdin=result.stdout).returncode == 0


def test_the_same_bytes_for_any_jobs():
    job = [
        "generate",
        "icecream",
        "--count",
        6,
        "--moves",
        "5-12",
        "--seed",
        1,
        "--ramp",
        "--tight",
    ]
    [pack] = {run(*job, "--jobs", jobs).stdout for jobs in (1, 2)}
    one, two = (run_json("analyze", "--input", "-", "--jobs", jobs, stdin=pack) for jobs in (1, 2))
    assert one == two == [puzzlecli.analyze(gameid) for gameid in pack.split()]


@pytest.mark.parametrize(
    ("options", "pack", "verdicts", "cause"),
    [
        ("--unique", [GOOD, LOOSE], [True, False], "line 2: it is not unique: it has 2"),
        ("--tight", [GOOD, f"{LOOSE} LL"], [True, False], "1 spare piece (ball 0,0)"),
        ("--moves 3-4", [GOOD, f"{ONE_MOVE} UUL"], [True, False], "its Best is 1, not 3 to 4"),
        ("--distinct", [GOOD, LOOSE, ITS_TWIN], [True, True, False], f"twin of line 1 ('{GOOD}')"),
        ("--ramp", [GOOD, ONE_MOVE, TWO_BALLS, LOOSE], [True] * 3 + [False], "the 5 of line 3"),
        ("--unique", [f"{NO_WIN}  # unsolvable: so"], [False], "it has no Best"),
        ("--tight", ["blobs:oo"], [None], "--tight cannot be checked for blobs"),
        ("--unique --ramp", [CLOTH], [None], "--unique cannot be checked for cloth; --ramp"),
        ("--tight --unique", ["blobs:ooo/ooo"], [False], "solutions; --tight cannot be"),
        ("--unique", ["blobs:" + "/".join(["ooooo"] * 5)], [None], "could not be counted"),
    ],
)
def test_a_pack_is_checked(options, pack, verdicts, cause):
    code = 3 if False in verdicts else 4
    records = run_json(
        "validate", "--input", "-", *options.split(), stdin="\n".join(pack), code=code
    )
    assert [record["valid"] for record in records] == verdicts
    assert cause in records[-1]["reason"]


@pytest.mark.parametrize("first", [1, 1200])
def test_a_mixed_pack_passes_with_one_note(first):
    pack = "\n".join([*["blobs:o"] * first, CLOTH, GOOD, CLOTH])
    result = run(
        "validate", "--input", "-", "--unique", "--tight", "--json", "--jobs", 1, stdin=pack
    )
    note = "note: passed over, as not applying: --unique for cloth; --tight for blobs and cloth\n"
    assert (result.returncode, result.stderr) == (0, note)


def test_a_check_that_applies_nowhere_in_a_long_pack_still_fails_it(tmp_path):
    options = "--input", "-", "--tight", "--junit", tmp_path / "report.xml", "--jobs", 1
    result = run("validate", *options, stdin="blobs:o\n" * 1200)
    assert (result.returncode, "--tight cannot be checked for blobs" in result.stderr) == (4, True)
    assert len([*ElementTree.parse(tmp_path / "report.xml").iter("error")]) == 1
    assert puzzlecli.validate("blobs:o", tight=True)["valid"] is None


def test_an_excluded_twin_is_named_in_junit(tmp_path):
    (tmp_path / "old.json").write_text(json.dumps([ONE_MOVE, GOOD]))
    options = "--exclude", "old.json", "--junit", "report.xml"
    assert run("validate", "--gameid", ITS_TWIN, *options, cwd=tmp_path).returncode == 3
    [failure] = ElementTree.parse(tmp_path / "report.xml").iter("failure")
    assert failure.text == "it is a twin of line 1, item 2 of 'old.json'"


def test_generate_excludes_several_files(tmp_path):
    job, files = ["generate", "getitout", "--size", "1x2", "--balls", 1, "--moves", 2], []
    for name in "ab":  # The door is at the far end, or beside it.
        assert run(*job, *files, "--output", tmp_path / name).returncode == 0
        files += ["--exclude", tmp_path / name]
    assert run(*job, *files, "--distinct").returncode == 4
