"""That the sheets and the key show the right moves, positions, numbers and credits."""

import io
import json
import re

import pytest
from pypdf import PdfReader

import puzzlecli
from frontends.paper import write_pdf
from frontends.publication import Item, Publication
from puzzlecli.tasks.export import Export
from puzzlecore.answer import solved
from puzzlecore.games.blobs import Blobs
from puzzlecore.games.notation import read_gameid
from tests.support import ONE_MOVE, TWO_BALLS

BLOBS = "blobs:ooo/o.o/oo."
CLOTH = "cloth:able:7:8:4:11223/31A24/44213"


def item(gameid, solution=None, **labels):
    puzzle = read_gameid(gameid)
    moves = puzzle.read_moves(solution or puzzlecli.solve(gameid)["solution"])
    return Item(puzzle, solved(None, moves, optimal=False), **labels)


def printed(*items):
    file = io.BytesIO()
    write_pdf(file, Publication("Pack", items), None, "a4")
    return PdfReader(file).pages


def text_of(page):
    return " ".join(page.extract_text().split())


def boards_on(page):
    """Each board's drawing operations, without the first, which places and scales it."""
    groups, depth = [], 0
    for operands, operator in page.get_contents().operations:
        if operator == b"q" and not depth:
            groups.append([])
        elif depth:
            groups[-1].append((operator, operands))
        depth += (operator == b"q") - (operator == b"Q")
    return [group[1:] for group in groups if (b"q", []) in group]


@pytest.mark.parametrize("gameid", [ONE_MOVE, TWO_BALLS, BLOBS, CLOTH])
def test_the_key_gives_the_whole_solution(gameid):
    solution = puzzlecli.solve(gameid)["solution"]
    key = text_of(printed(item(gameid, solution))[-1])
    assert f"best){solution}".replace(" ", "") in key.replace(" ", "")


def test_the_keys_path_shows_the_last_move():
    key = printed(*(item("getitout:o./..:R0,T1", moves) for moves in ("RR", "RU", "RR")))[-1]
    right, up, right_again = boards_on(key)
    assert right == right_again != up


def test_after_n_shows_the_position_after_n_rounds():
    answered = item(BLOBS)
    puzzle, state, later = answered.puzzle, answered.puzzle.start, []
    for move in answered.answer.moves:
        state = puzzle.step(state, move)
        later.append(Item(Blobs(puzzle.size, puzzle.target, state), solved(None, [], optimal=True)))
    *sheets, key = printed(answered, *later)
    start, *positions = (board for sheet in sheets for board in boards_on(sheet))
    assert re.findall(r"After (\d)", text_of(key)) == ["1", "2", "3"]
    assert boards_on(key) == positions
    assert start not in positions


def test_a_sheet_says_how_each_cone_moves():
    def words(facing):
        return text_of(printed(item(facing + ONE_MOVE[1:], "L"))[0])

    assert len({words(facing) for facing in "0123"}) == 4


def test_long_notes_are_under_their_puzzles_number():
    *_, notes, _ = printed(item(ONE_MOVE), item(TWO_BALLS, name="Wordy", notes="word\n" * 60))
    assert "2. Wordy word" in text_of(notes)


def test_each_records_author_and_pack_reach_the_sheet_and_the_web_page(tmp_path):
    credits = [{"author": "Class 4", "pack": "Autumn"}, {"author": "Class 5"}, {"pack": "Spring"}]
    pack = tmp_path / "pack.jsonl"
    pack.write_text("\n".join(json.dumps({"gameid": ONE_MOVE, **each}) for each in credits))
    for name in ("pack.pdf", "pack.html"):
        Export(str(tmp_path / name), [str(pack)]).run()
    sheet = text_of(PdfReader(tmp_path / "pack.pdf").pages[0])
    assert re.search(r"1\. .*By Class 4, from Autumn .*2\. .*By Class 5 .*3\. .*From Spring", sheet)
    page = (tmp_path / "pack.html").read_text(encoding="utf-8")
    assert re.findall(r'"(author|pack)":"([^"]+)"', page) == [
        pair for each in credits for pair in each.items()
    ]
