import json
from xml.etree import ElementTree

import pytest

from tests.support import BEST_152, ONE_MOVE, run


def report(tmp_path, *options, stdin=None):
    result = run("validate", *options, "--junit", tmp_path / "report.xml", stdin=stdin)
    [suite] = ElementTree.parse(tmp_path / "report.xml").getroot()
    totals = [int(suite.get(name)) for name in ("tests", "failures", "errors")]
    return result.returncode, totals, list(suite)


def test_each_entry_is_a_case_and_its_text_stays_text(tmp_path):
    hostile = "]]><x a='&'/>\x1b[31m\x00\ud800\uffff"
    pack = [ONE_MOVE, {"gameid": ONE_MOVE, "solution": "R"}, hostile]
    code, totals, cases = report(tmp_path, "--input", "-", stdin=json.dumps(pack))
    assert (code, totals) == (2, [3, 1, 1])
    assert [[child.tag for child in case] for case in cases] == [[], ["failure"], ["error"]]
    assert "not won after 1 move" in cases[1][0].get("message")
    assert cases[2].get("name").startswith("3: ]]><x a='&'/>\\x1b")


def test_a_case_has_its_time_and_the_puzzles_name(tmp_path):
    pack = json.dumps({"gameid": BEST_152, "name": "The <long> one"})
    [case] = report(tmp_path, "--input", "-", stdin=pack)[2]
    assert case.get("name") == f"1: {BEST_152} (The <long> one)"
    assert float(case.get("time")) > 0


def test_one_gameid(tmp_path):
    assert report(tmp_path, "--gameid", ONE_MOVE, "--solution", "L")[:2] == (0, [1, 0, 0])


def test_an_undecided_check_is_not_green(tmp_path):
    line = f"{ONE_MOVE} {'U' * 100_000}L"
    code, totals, [[error]] = report(tmp_path, "--input", "-", "--time-limit", 1e-6, stdin=line)
    assert (code, totals, error.get("type")) == (4, [1, 0, 1], "undecided")


def test_an_empty_pack_is_not_green(tmp_path):
    assert report(tmp_path, "--input", "-")[:2] == (2, [1, 0, 1])


@pytest.mark.parametrize("option", ["--input", "--output"])
def test_the_report_never_replaces_the_pack(tmp_path, option):
    (pack := tmp_path / "pack.txt").write_text(ONE_MOVE)
    source = ["--gameid", ONE_MOVE] * (option == "--output")
    assert run("validate", *source, option, pack, "--junit", pack).returncode == 2
    assert pack.read_text() == ONE_MOVE
