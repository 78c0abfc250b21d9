"""Files as each release wrote them. They must open for ever, so add new ones and edit none."""

import json
import shutil

import pytest

from frontends.editor.drafts import drafts_folder, kept_drafts
from frontends.play.history import Bests, History
from frontends.play.history.progress import stars_by_gameid
from frontends.play.session import Session
from frontends.sandbox.progress import Progress
from puzzlecore.dots.challenges.campaign import built_in
from puzzlecore.dots.challenges.rules import cells_of
from tests.support import ONE_MOVE, ROOT, TWO_BALLS, run_json


@pytest.fixture
def stored(tmp_path):
    return lambda name: shutil.copy(ROOT / "tests" / "stored" / name, tmp_path)


def test_batch_1(stored):
    with open(path := stored("batch-1.json")) as file:
        written = json.load(file)
    checked = run_json("validate", "--input", path, "--optimal")
    for field in ("game", "gameid", "status", "solution", "moves", "score"):
        assert [record.get(field) for record in checked] == [each.get(field) for each in written]


def test_scene_1(stored):
    record = run_json("sandbox", "--headless", "--steps", 30, "--scene", stored("scene-1.json"))
    assert (record["steps"], record["checksum"][:16]) == (44, "a78475d1632ec962")


def test_scene_2(stored):
    record = run_json("sandbox", "--headless", "--steps", 30, "--scene", stored("scene-2.json"))
    assert (record["steps"], record["checksum"][:16]) == (44, "b3e3f4c07b3acdb7")


def test_checkpoint_1(stored):
    with open(path := stored("checkpoint-1.json")) as file:
        fields = json.load(file)
    assert 0 < fields["shards_done"] < fields["shards"]
    record = run_json("census", "--size", "7x7", "--checkpoint", path)
    assert (record["verdict"], record["cores"]) == ("holds", 32_809)


def test_checkpoint_2(stored):
    with open(path := stored("checkpoint-2.json")) as file:
        fields = json.load(file)
    assert 0 < fields["shards_done"] < fields["shards"]
    record = run_json("census", "--size", "6x20", "--checkpoint", path)
    assert (record["cores"], record["antichains_by_width"]["6"]) == (10_699, 16_353)


def test_history_1(stored):
    history = History(stored("history-1.sqlite"))
    session = Session("cloth", history)
    try:
        session.resume()
        assert (session.in_play.attempt.moves, session.in_play.attempt.seconds) == ([(1, 2)], 3)
        session.load(TWO_BALLS)
        assert session.in_play.bests == Bests(True, 5, 8, None)
        assert session.maker.setup(session.game) == ("hard", None, {"size": [8, 12]})
        assert history.trouble is None
    finally:
        session.close()
        history.close()


def test_history_2_with_unsaved_play_1(stored):
    stored("history-2.sqlite.unsaved-1.json")
    history = History(stored("history-2.sqlite"))
    try:
        assert stars_by_gameid(history) == {TWO_BALLS: 2, ONE_MOVE: 3}
        assert history.dailies("getitout") == {"2026-03-01": TWO_BALLS}
        assert history.setting("recent_packs") == [["/packs/mine.jsonl", "Mine"]]
        assert history.trouble is None
    finally:
        history.close()


def test_table_1(stored):
    first, second, third = run_json("solve", "--input", stored("table-1.csv"), code=3)
    own = {"name": '=Zoë; "one"', "year": 7, "mark": "-1.50", "no": "#2", "tags": ["a", 1]}
    assert {**own, "notes": "two\nlines", "odd": " \x1b"}.items() <= first.items()
    assert (second["gameid"], second["moves"], "reason" in second) == (TWO_BALLS, 5, False)
    assert third["status"] == "unsolvable"


def test_list_1(stored):
    first, second = run_json("validate", "--input", stored("list-1.txt"))
    assert (first["solution"], first["name"], first["notes"]) == ("L", "A # 1", "Go left")
    assert second["status"] == "unsolvable"


def test_draft_1(stored):
    drafts_folder().mkdir(parents=True)
    shutil.copy(stored("draft-1.json"), drafts_folder())
    [draft] = kept_drafts().values()
    assert (draft.level[:3], draft.pack) == (("blobs:oo/o.", "Zoë", "a\nb"), "/packs/mine.jsonl")
    assert draft.replaces.name == "Old"


def test_draft_1_of_a_second_copy(stored):
    drafts_folder().mkdir(parents=True)
    shutil.copy(stored("draft-1-copy.json"), drafts_folder())
    [draft] = kept_drafts().values()
    assert (draft.level.name, draft.replaces.name, draft.copy) == ("New", "Twice", 1)


def test_batch_1_with_prompts(stored):
    with open(path := stored("batch-1-prompts.json"), encoding="utf-8") as file:
        written = json.load(file)
    checked = run_json("validate", "--input", path, "--optimal")
    for field in ("gameid", "solution", "difficulty", "prompt", "board", "effort"):
        assert [record[field] for record in checked] == [each[field] for each in written]
    assert checked[0]["choices"] == written[0]["choices"] > 0


def test_workbook_1(stored):
    first, second = run_json("validate", "--input", stored("workbook-1.xlsx"))
    own = {"name": "=Zoë", "seed": 2**53 - 1, "tags": ["a", 1], "year": 7, "notes": "two\nlines"}
    assert {**own, "gameid": ONE_MOVE, "solution": "L"}.items() <= first.items()
    assert (second["gameid"], second["solution"]) == (TWO_BALLS, "LULLU")


def test_marks_1(stored):
    with open(path := stored("marks-1.jsonl"), encoding="utf-8") as file:
        written = [json.loads(line) for line in file]
    marked = run_json("mark", "--input", path)
    for field in ("pupil", "puzzle", "gameid", "verdict", "extracted", "credit"):
        assert [record[field] for record in marked] == [each[field] for each in written]


def test_challenge_1(stored, tmp_path):
    with open(path := stored("challenge-1.json")) as file:
        pieces = json.load(file)["challenge"]["solution"]
    (solution := tmp_path / "solution.json").write_text(json.dumps(pieces))
    record = run_json("sandbox", "--headless", "--scene", path, "--solution", solution)
    assert (record["won"], record["cells"]) == (True, 5)


def test_history_2_with_a_challenge(stored):
    bridge, history = built_in("bridge"), History(stored("history-2-challenge.sqlite"))
    try:
        progress = Progress(history, bridge.start, bridge.challenge, bridge.title)
        assert (progress.stars, progress.fewest_cells, cells_of(progress.pieces)) == (3, 5, 2)
        assert history.trouble is None
    finally:
        history.close()
