"""Printed sheets. pypdf reads them; only the tests of their look need poppler."""

import io
import itertools
import json
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

from frontends.art import artwork_for, icecream
from frontends.art.cloth.pieces import DYES, GOLD
from frontends.art.colours import Paint, Role
from frontends.paper import write_pdf
from frontends.paper.theme import PRINT
from frontends.publication import Item, Publication
from puzzlecore.answer import solved, unknown, unsolvable
from puzzlecore.errors import InputError
from puzzlecore.games import BUILT_IN
from puzzlecore.games.notation import read_gameid
from tests.support import NO_WIN, ONE_MOVE, ROOT, TWO_BALLS, run

FIFTH_GAME = {"PYTHONPATH": str(ROOT / "tests" / "fifth_game")}
CORRIDOR = "getitout:o.o.:R0"
CLOTH = "cloth:ultimate:7:8:4:1R223/31A2G/4S21B"
needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="poppler is not installed")


def item(gameid, solution=None, optimal=True, **labels):
    puzzle = read_gameid(gameid)
    if solution is None:
        return Item(puzzle, unknown(None, "the search gave up"), **labels)
    return Item(puzzle, solved(None, puzzle.read_moves(solution), optimal=optimal), **labels)


def printed(items, per_page=None, paper="a4", answers=True):
    file = io.BytesIO()
    warnings = write_pdf(file, Publication("Year 5", items, answers), per_page, paper)
    return PdfReader(file, strict=True), warnings


def texts(reader):
    return [" ".join(page.extract_text().split()) for page in reader.pages]


def words(items, **options):
    return " ".join(texts(printed(items, **options)[0]))


def open_board(side):
    return f"getitout:{'/'.join(['o'.ljust(side, '.')] + ['.' * side] * (side - 1))}:T0"


def test_a_mixed_pack_has_each_games_rules_once_and_repeats(tmp_path):
    gameids = [ONE_MOVE, TWO_BALLS, CORRIDOR, "blobs:oo/o.", CLOTH, "walk:o.x/..f", NO_WIN]
    pack = "\n".join(json.dumps({"gameid": each, "name": "Ωμέγα Привет Łódź"}) for each in gameids)
    for seed in "12":
        options = {"stdin": pack, "env": FIFTH_GAME | {"PYTHONHASHSEED": seed}}
        result = run("export", "--input", "-", "--output", tmp_path / f"{seed}.pdf", **options)
        assert result.returncode == 0, result.stderr
    assert (tmp_path / "1.pdf").read_bytes() == (tmp_path / "2.pdf").read_bytes()
    reader = PdfReader(tmp_path / "1.pdf")
    sheets, key = " ".join(texts(reader)).split("Answers")
    for once in ("Dan and Eliza", "Red Dragon", "Brzozowski", "Benzene265", "Step onto the flag"):
        assert sheets.count(once) == 1
    assert sheets.count("Cannot be played on paper") == 1
    assert not re.search(r"\b(click|mouse|keys?|undo|cursor|green|red)\b", sheets)
    for part in (sheets, key):
        assert re.findall(r"(\d)\. Ωμέγα Привет Łódź", part) == list("1234567")
        assert part.count("Unsolvable (proved)") == 1
    assert "DRR" in key
    for page in reader.pages:
        assert not page.images
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/FontDescriptor"]


@pytest.mark.parametrize("per_page", range(1, 13))
def test_a_page_holds_as_many_as_were_asked_for(per_page):
    items = [item(CORRIDOR, "RRRR", name="Hall")] * (per_page + 1)
    reader, warnings = printed(items, per_page, answers=False)
    assert ([text.count("Hall") for text in texts(reader)], warnings) == ([per_page, 1], [])


@pytest.mark.parametrize(("paper", "size"), [("a4", [595, 842]), ("letter", [612, 792])])
def test_the_paper_has_its_size(paper, size):
    for page in printed([item(CORRIDOR, "RRRR")], paper=paper)[0].pages:
        assert [round(side) for side in page.mediabox[2:]] == size


def test_the_key_has_pages_of_its_own_and_can_be_left_out():
    items = [item(CORRIDOR, "RRRR")]
    sheet, key = texts(printed(items)[0])
    assert texts(printed(items, answers=False)[0]) == [sheet]
    assert ("Best 4 moves" in sheet, "RRRR" in sheet, "RRRR" in key) == (True, False, True)


def test_only_a_proof_is_called_best_or_unsolvable():
    assert "Par 6 moves (not proved best)" in words([item(CORRIDOR, "RLRRRR", optimal=False)])
    open_question = words([item(CORRIDOR)])
    assert "No solution found" in open_question
    assert not re.search("Best|nsolvable", open_question)
    assert "No way out" in words([Item(read_gameid(NO_WIN), unsolvable(None, "no way out"))])
    cloth = item(CLOTH, "0,0", optimal=False, par=9)
    cloth = cloth._replace(answer=cloth.answer._replace(score=12))
    assert "Par 9, Solver 12 (not proved best)" in words([cloth])


def test_a_long_solution_runs_on_over_pages_whole():
    solution = "RL" * 5000 + "RRRR"
    _, *key = texts(printed([item(CORRIDOR, solution, optimal=False)])[0])
    assert len(key) > 1
    assert "".join(re.findall(r"\b[RL]+\b", " ".join(key))) == solution


def test_a_blob_answer_has_a_picture_for_each_round():
    assert re.findall(r"After \d", words([item("blobs:oo/o.", "1,1/1,1 0,0/0,0")])) == [
        "After 1",
        "After 2",
    ]


def test_the_paths_are_the_mouths_and_the_last_balls():
    def path(gameid, moves):
        puzzle = read_gameid(gameid)
        return artwork_for(puzzle.game).on_paper.path(puzzle, moves)

    assert path("getitout:o.o.:L0", "LLL") == [(0, 2), (0, 1), (0, 0), (0, -1)]
    assert path(NO_WIN, "UL") == [(5, 5), (4, 5), (4, 4)]


def test_a_large_board_gets_a_page_to_itself_or_a_warning():
    items = [item(open_board(40), "U", name="Field")] * 2
    reader, warnings = printed(items, answers=False)
    assert ([text.count("Field") for text in texts(reader)], warnings) == ([1, 1], [])
    (warning,) = printed(items, 12, answers=False)[1]
    assert "hard to read, in puzzles 1, 2; put fewer on a page" in warning


def test_names_stay_text_and_what_is_lost_earns_a_warning():
    names = ["(a) \\ <b>Tj</b>", "Zoe\u0308", "bell\a", "日本", "word " * 40]
    reader, warnings = printed([item(CORRIDOR, name=name) for name in names], 12)
    sheet, notes, key = texts(reader)
    for name in ("1. (a) \\ <b>Tj</b>", "2. Zoë", "3. bell\\x07", "4. \ufffd\ufffd", "…"):
        assert name in sheet
    assert key.count("word") == 40
    assert notes.count("word") == 40
    (warning,) = warnings
    assert "'日本' print" in warning


def published(publication, per_page=None):
    file = io.BytesIO()
    warnings = write_pdf(file, publication, per_page, "letter")
    return file.getvalue(), warnings


def numbered(letter, count, gap=" "):
    return gap.join(f"{letter}{n}x" for n in range(count))


def test_short_notes_stand_by_their_puzzle_with_their_line_breaks():
    reader, _ = printed([item(CORRIDOR, notes="Go right.\r\n  Then stop.")], answers=False)
    (page,) = reader.pages
    assert "Go right.\n  Then stop.\n" in page.extract_text()


def wordy(count):
    labels = {"name": numbered("n", 150), "author": numbered("a", 150, "")}
    items = [item(CORRIDOR, **labels, notes=numbered("k", 200, "\n"))]
    items += [item(each, notes=numbered("s", 90)) for each in (TWO_BALLS, CLOTH, "blobs:oo/o.")] * 4
    return Publication(
        numbered("t", 400), items[:count], False, numbered("b", 200), numbered("p", 90, "\n\n")
    )


def test_text_of_any_length_is_printed_whole():
    data, warnings = published(wordy(1), 12)
    pages = PdfReader(io.BytesIO(data)).pages
    text = "".join("".join(re.split(r"Page \d+", p.extract_text())[1].split()) for p in pages)
    for letter, count in {"t": 400, "b": 200, "p": 90, "n": 150, "a": 150, "k": 200}.items():
        assert numbered(letter, count, "") in text
    assert ("InfullunderNotes" in text, warnings) == (True, [])


@needs_poppler
@pytest.mark.parametrize("per_page", [None, 1, 12])
def test_no_words_overlap_or_leave_the_page(per_page):
    data, _ = published(wordy(13 if per_page == 12 else 4), per_page)
    found = subprocess.run(["pdftotext", "-bbox", "-", "-"], input=data, capture_output=True)
    pages = ElementTree.fromstring(found.stdout).findall(".//{*}page")
    assert len(pages) > 3
    for page in pages:
        keys = "yMin", "yMax", "xMin", "xMax"
        boxes = sorted([float(w.get(k)) for k in keys] for w in page if not w.text.isdigit())
        for index, (top, bottom, left, right) in enumerate(boxes):
            assert 35 < left < right < 573
            assert 35 < top < bottom < 762
            beside = itertools.takewhile(lambda box, y=bottom: box[0] < y - 1, boxes[index + 1 :])
            assert all(box[2] >= right or box[3] <= left for box in beside)


def test_odd_spaces_print_as_spaces_and_joiners_as_nothing():
    name = "a\xa0b\u202fc\u3000d\u205fe\xadf\u200cg\u200dh\u2060i\ufe0f"
    reader, warnings = printed([item(CORRIDOR, name=name, notes=name)], answers=False)
    assert (texts(reader)[0].count("a b c d efghi "), warnings) == (2, [])


@pytest.mark.parametrize(
    "title", ["日本の\u3000パズル \U0001fae8", "Zoë\xa0(a\\b", "so\xadft", "þÿ 1"]
)
def test_the_metadata_has_the_title_and_author_and_no_date(title, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    data, _ = published(Publication(title, [item(CORRIDOR)], author=title))
    expected = {"/Title": title, "/Author": title, "/Creator": "puzzlecli"}
    assert PdfReader(io.BytesIO(data)).metadata == expected


def test_source_date_epoch_gives_the_date(monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    date = printed([item(CORRIDOR)])[0].metadata.creation_date
    assert date.isoformat() == "2023-11-14T22:13:20+00:00"
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "yesterday")
    with pytest.raises(InputError, match="SOURCE_DATE_EPOCH"):
        printed([item(CORRIDOR)])


def test_what_repeats_is_defined_once():
    def forms(count):
        reader, _ = printed([item(TWO_BALLS)] * count, 1, answers=False)
        pages = reader.pages[1:]
        return {form.idnum for page in pages for form in page["/Resources"]["/XObject"].values()}

    assert len(forms(6)) == len(forms(2)) > 0


def test_every_colour_is_clearly_dark_or_clearly_pale():
    paints = [each for each in vars(icecream).values() if isinstance(each, Paint)]
    for role in (*Role, *paints, *DYES.values(), GOLD):
        grey = Image.new("RGB", (1, 1), PRINT.rgb(role)).convert("L").getpixel((0, 0))
        assert not 90 < grey < 190, role


def photocopy(one, page=1):
    file = io.BytesIO()
    write_pdf(file, Publication("", [one]), 4, "a4")
    command = [
        "pdftoppm",
        "-gray",
        "-r",
        "100",
        "-W",
        "420",
        "-H",
        "600",
        "-f",
        str(page),
        "-l",
        str(page),
        "-",
    ]
    result = subprocess.run(command, input=file.getvalue(), capture_output=True, check=True)
    assert result.stderr == b""
    return Image.open(io.BytesIO(result.stdout)).point(lambda grey: 255 * (grey > 128))


def dots_apart(first, second):
    return ImageChops.difference(first, second).histogram()[255]


@needs_poppler
@pytest.mark.parametrize(
    "pair",
    [
        (CORRIDOR, "getitout:o.ox:R0"),
        (CORRIDOR, "getitout:o...:R0"),
        (CORRIDOR, "getitout:o.o.:L0,R0"),
        ("blobs:oo/o.", "blobs:oo/oo"),
        ("blobs:oo/o.", "blobs:oo/..:oo/o."),
        (NO_WIN, "04355999999999999999999999999"),
        (NO_WIN, "04456999999999999999999999999"),
    ],
)
def test_each_piece_survives_a_photocopier(pair):
    assert dots_apart(*(photocopy(item(gameid)) for gameid in pair)) > 100


@needs_poppler
def test_a_closed_square_is_marked_within_its_outline():
    closed = photocopy(item("getitout:o.ox:R0"))
    left, top, right, bottom = ImageChops.difference(closed, photocopy(item(CORRIDOR))).getbbox()
    assert closed.crop((left + 12, top + 12, right - 12, bottom - 12)).getextrema() == (0, 255)


@needs_poppler
def test_the_key_draws_the_path():
    above, beneath = (
        photocopy(item("getitout:..../o.../....:R1", moves), 2) for moves in ("URRRDR", "DRRRUR")
    )
    left, top, right, bottom = ImageChops.difference(above, beneath).getbbox()
    assert min(right - left, bottom - top) > 50  # More than the letters of the moves.


def test_printing_needs_no_pygame():
    check = "import sys, frontends.paper; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0


def test_each_of_our_games_has_rules_for_paper():
    assert all(artwork_for(game).on_paper for game in BUILT_IN)


def test_show_draws_vector_art_of_the_position_after_the_moves(tmp_path):
    def balls(*options):
        path = tmp_path / "board.SVG"
        assert run("show", "--gameid", CORRIDOR, *options, "--output", path).returncode == 0
        root = ElementTree.parse(path).getroot()
        assert not root.findall(".//{*}image")
        return len(root.findall("{*}use"))

    assert (balls(), balls("--solution", "RR")) == (2, 1)
