"""Sheets that stand alone, the separate key, and large print."""

import io
import re

import pytest
from pypdf import PdfReader

from frontends.dealing import deal
from frontends.paper import write_key, write_pdf
from frontends.paper.boards import Board
from frontends.publication import Item, Publication
from puzzlecli.tasks import export as exporting
from puzzlecli.tasks.export import Export
from puzzlecore.answer import solved
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid
from tests.support import NO_WIN, ONE_MOVE, ROOT, TWO_BALLS, run

CLOTH = "cloth:able:7:8:4:11223/31A24/44213"
ANSWERS = {
    ONE_MOVE: "LURD" * 10,
    TWO_BALLS: "LULLU",
    "blobs:ooo/o.o/oo.": "2,1,2/1,1,2 " * 6,
    CLOTH: "10,12 " * 35,
}


def item(gameid, solution=None, **labels):
    puzzle = read_gameid(gameid)
    moves = puzzle.read_moves(solution or ANSWERS[gameid])
    return Item(puzzle, solved(None, moves, optimal=True), **labels)


def class_set(items, count, with_answers=False, title="Year 5"):
    return Publication(title, items, with_answers, sheets=deal(items, count) if count else ())


def sheets_of(publication, **options):
    write_pdf(file := io.BytesIO(), publication, None, "a4", **options)
    return file


def key_of(publication, paper="a4", **options):
    write_key(file := io.BytesIO(), publication, paper, **options)
    return file


def texts(file):
    return [" ".join(page.extract_text().split()) for page in PdfReader(file).pages]


def test_each_sheet_is_a_page_that_stands_alone_and_the_key_finds_its_puzzles():
    items = [item(ONE_MOVE, "L" * n, name=f"P{n}") for n in range(1, 25)]
    pages, [key] = texts(sheets_of(class_set(items, 4))), texts(key_of(class_set(items, 4)))
    found = []
    for sheet, page in enumerate(pages, start=1):
        for words in ("Year 5", "Name", f"Sheet {sheet}, page 1", "Write your moves as U, D"):
            assert words in page
        for number, name in re.findall(r"(\d+)\. P(\d+)", page):
            assert number == name
            assert f"{number}. {sheet} P{number} Best {number} move" in key
            found.append(int(number))
    assert (len(pages), sorted(found)) == (4, [*range(1, 25)])


def test_a_sheet_has_the_rules_of_its_own_games_only():
    first, second = texts(sheets_of(class_set([item(ONE_MOVE), item(TWO_BALLS)], 2)))
    assert ("Dan and Eliza" in first, "Red Dragon" in first) == (True, False)
    assert ("Dan and Eliza" in second, "Red Dragon" in second) == (False, True)


@pytest.mark.parametrize("title", ["Short", "A title that leaves no room beside it at all"])
def test_an_ordinary_export_has_a_line_for_a_name(title):
    assert "Name" in texts(sheets_of(class_set([item(ONE_MOVE)], 0, title=title)))[0]


def test_answers_in_the_same_file_name_their_sheets():
    *_, answers = texts(sheets_of(class_set([item(TWO_BALLS)] * 2, 3, with_answers=True)))
    assert re.findall(r"(\d)\. Sheet ([\d, ]+)\.", answers) == [("1", "1, 3"), ("2", "2")]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("gameid", ANSWERS)
def test_the_key_to_24_is_one_page(gameid, paper):
    [page] = texts(key_of(class_set([item(gameid, name="A name")] * 24, 4), paper))
    assert page.replace(" ", "").count(ANSWERS[gameid].replace(" ", "")) == 24


@pytest.mark.parametrize("large", [False, True])
def test_a_long_answer_runs_on_over_pages_and_stays_above_the_foot(large):
    items = [item(ONE_MOVE, "D"), item(ONE_MOVE, "LU" * 4000), item(ONE_MOVE, "RRR")]
    file = key_of(class_set(items, 0), large=large)
    pages = texts(file)
    assert "".join(re.findall(r"\b[UDLR]+\b", " ".join(pages))) == "D" + "LU" * 4000 + "RRR"
    lines = max(len(page.extract_text().splitlines()) for page in PdfReader(file).pages)
    assert lines * 1.36 * (18 if large else 9) < 842


def test_large_print_has_no_text_under_18_point():
    items = [item(each, name="Long " * 40, notes="note\n" * 30) for each in [*ANSWERS][1:3]]
    publication = class_set([*items, item(CLOTH, "0,0"), item(ONE_MOVE, "L")], 2, with_answers=True)
    for file in (sheets_of(publication, large=True), key_of(publication, large=True)):
        sizes = set()
        for page in PdfReader(file).pages:
            forms = page["/Resources"].get("/XObject", {}).values()
            for part in (page.get_contents(), *(form.get_object() for form in forms)):
                for text in re.findall(rb"BT.*?ET", part.get_data(), re.S):
                    sizes.update(map(float, re.findall(rb"([\d.]+) Tf[^(]*?\(", text)))
        assert min(sizes) == 18


@pytest.mark.parametrize(("gameid", "count"), [(TWO_BALLS, 1), *((each, 6) for each in ANSWERS)])
def test_large_print_has_larger_boards(gameid, count, monkeypatch):
    cells = []
    monkeypatch.setattr(Board, "draw", lambda self, canvas, at, cell, *rest: cells.append(cell))
    for large in (False, True):
        sheets_of(class_set([item(gameid)] * count, 0), large=large)
    assert min(cells[count:]) >= 1.3 * max(cells[:count])


def test_the_command_deals_a_game_of_another_package_and_keeps_the_answers_apart(tmp_path):
    sheets, key = tmp_path / "class.pdf", tmp_path / "key.pdf"
    result = run(
        *("export", "--input", "-", "--output", sheets, "--sheets", 2, "--key", key),
        "--large-print",
        stdin=f"walk:o.x/..f\n{TWO_BALLS}\n{NO_WIN}\n",
        env={"PYTHONPATH": str(ROOT / "tests" / "fifth_game")},
    )
    assert (result.returncode, "some sheets have 1 and some 2" in result.stderr) == (0, True)
    given, answers = " ".join(texts(sheets)), " ".join(texts(key))
    assert "Write your steps in order, in this form:" in given
    assert ("LULLU" in given, "LULLU" in answers, "Unsolvable" in answers) == (False, True, True)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"key": "./out.pdf"}, "the same file"),
        ({"key": "pack.pdf"}, "a key cannot replace its own pack"),
        ({"key": "missing/key.pdf"}, "cannot write"),
        ({"key": "key.html"}, "must end in .pdf"),
        ({"key": ""}, "must end in .pdf"),
        ({"key": "key.pdf", "with_answers": False}, "--no-answers"),
        ({"large_print": True, "per_page": 3}, "at most 2"),
        ({"output": "out.html", "key": "key.pdf"}, "--key is for print"),
        ({"output": "out.html", "sheets": 2}, "--sheets is for print"),
        ({"output": "out.html", "large_print": True}, "--large-print is for print"),
    ],
)
def test_bad_options_are_refused_before_any_solving(options, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delattr(exporting, "_gather")
    (tmp_path / "pack.pdf").write_text(ONE_MOVE)
    with pytest.raises(InputError, match=words):
        Export(**{"output": "out.pdf", "paths": ["pack.pdf"], **options}).run()
    assert [each.name for each in tmp_path.iterdir()] == ["pack.pdf"]
