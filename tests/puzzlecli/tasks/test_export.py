"""The `export` command. Its two kinds of file have tests of their own."""

import json
import re

import pytest
from pypdf import PdfReader

from puzzlecli.settings import Settings
from puzzlecli.tasks import export as exporting
from puzzlecli.tasks.export import Export
from puzzlecore.errors import InputError
from tests.support import NO_WIN, ONE_MOVE, TWO_BALLS, run

CLOTH = "cloth:able:7:8:4:11223/31A24/44213"


@pytest.fixture
def published(monkeypatch, tmp_path):
    def publish(content, name="week 3.txt", **options):
        (tmp_path / name).write_text(content)
        written = []
        monkeypatch.setattr(exporting, "_write", lambda path, what, how: written.append(what) or [])
        warnings = Export(str(tmp_path / "out.pdf"), [str(tmp_path / name)], **options).run()
        return *written, warnings

    return publish


def test_best_is_proved_afresh_and_a_packs_own_best_solution_is_kept(published):
    records = [
        {"gameid": ONE_MOVE, "solution": "R", "optimal": True},
        {"gameid": TWO_BALLS, "solution": "LRLULLU", "optimal": True},
        {"gameid": "getitout:o./..:B1", "solution": "RDD"},
        {"gameid": "getitout:o./..:B1", "solution": "DRD"},
        NO_WIN,
    ]
    publication, warnings = published(json.dumps(records))
    answers = [("".join(item.answer.moves), item.answer.optimal) for item in publication.items]
    assert answers == [("L", True), ("LULLU", True), ("RDD", True), ("DRD", True), ("", False)]
    assert warnings == ["the solution of puzzle 1 does not win, and is not used"]


def test_cloth_comes_with_par_and_a_play_that_makes_it(published):
    [item] = published(CLOTH)[0].items
    assert (item.answer.score, item.answer.optimal) == (item.par, False)


@pytest.mark.parametrize(
    ("solution", "time_limit", "searched"),
    [(None, None, False), ("0,0 2,3 1,2 2,0", None, False), (None, 5, True)],
)
def test_only_a_search_gives_a_mark_beside_par(tmp_path, solution, time_limit, searched):
    (pack := tmp_path / "pack.json").write_text(json.dumps({"gameid": CLOTH, "solution": solution}))
    for name in ("out.pdf", "out.html"):
        Export(str(tmp_path / name), [str(pack)], settings=Settings(time_limit=time_limit)).run()
    text = " ".join(page.extract_text() for page in PdfReader(tmp_path / "out.pdf").pages)
    assert re.search(r"Par \d", text)
    assert bool(re.search(r"(Solver|Best) \d", text)) == searched
    assert ("This answer scores" in text) != searched
    assert bool(re.search(rb'"(found|best)":\d', (tmp_path / "out.html").read_bytes())) == searched


def test_the_packs_words_arrive_whole(published):
    name, notes = "long\xa0name" * 99, "A line.\n" * 999
    level = {"gameid": ONE_MOVE, "name": name, "author": name, "notes": notes}
    pack = {"title": name, "Author": "Class 5", "notes": notes, "puzzles": [level]}
    publication, _ = published(json.dumps(pack))
    assert (publication.title, publication.author, publication.notes) == (name, "Class 5", notes)
    assert [(i.name, i.author, i.notes) for i in publication.items] == [(name, name, notes)]


@pytest.mark.parametrize(("given", "shown"), [("AA", ["", ""]), ("AB", ["A", "B"])])
def test_a_puzzle_names_its_pack_where_there_are_several(published, given, shown):
    publication, _ = published(json.dumps([{"gameid": ONE_MOVE, "pack": each} for each in given]))
    assert [item.pack for item in publication.items] == shown


@pytest.mark.parametrize(
    ("content", "options", "title"),
    [
        (ONE_MOVE, {}, "week 3"),
        (json.dumps({"gameid": ONE_MOVE, "pack": "Mine"}), {}, "Mine"),
        (f"Year 5\ngameid\n{ONE_MOVE}", {}, "Year 5"),
        (f"Year 5\ngameid\n{ONE_MOVE}", {"title": "A\nB"}, "A B"),
    ],
)
def test_the_title(published, content, options, title):
    assert published(content, **options)[0].title == title


def test_a_pack_past_the_limit_is_refused_before_any_is_solved(published, monkeypatch):
    monkeypatch.delattr("solvers.solve")
    with pytest.raises(InputError, match="up to 20,000"):
        published(f"{ONE_MOVE}\n" * 20_001)


@pytest.mark.parametrize("name", ["out.pdf", "out.html"])
@pytest.mark.parametrize(("content", "cause"), [("", "no puzzles"), (f"{ONE_MOVE}\nx", "line 2")])
def test_a_failed_export_leaves_the_file_alone(tmp_path, name, content, cause):
    (output := tmp_path / name).write_text("precious")
    result = run("export", "--input", "-", "--output", output, stdin=content)
    assert (result.returncode, cause in result.stderr) == (2, True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: "precious"}


def test_another_kind_of_file_is_refused(tmp_path):
    result = run("export", "--gameid", ONE_MOVE, "--output", tmp_path / "a.docx")
    assert (result.returncode, list(tmp_path.iterdir())) == (2, [])


@pytest.mark.parametrize("name", ["out.pdf", "out.html"])
def test_a_campaign_gives_the_same_bytes_for_any_jobs(tmp_path, name):
    files = set()
    for jobs in (1, 2):
        job = "export", "getitout", "--campaigns", "--output", tmp_path / name, "--jobs", jobs
        assert run(*job, env={"PYTHONHASHSEED": str(jobs)}).returncode == 0
        files.add((tmp_path / name).read_bytes())
    assert len(files) == 1
