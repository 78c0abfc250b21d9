"""Changing a level of a pack leaves the rest of its file alone."""

import csv
import json

import pytest

import solvers
from frontends.editor.levels import Heading, StoredLevel
from puzzlecli.packs.editing import EditablePack
from puzzlecli.packs.playing import read_pack
from puzzlecli.packs.reading import InputFile
from puzzlecli.settings import Settings
from puzzlecli.tasks.validate import validate_entry
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid
from tests.support import run

A, B, NEW = "blobs:o./.o", "blobs:oo/o.", "getitout:o.:L0,R0"
PACKS = {
    "wrapped.json": (
        '{\n "pack": "Zoë",\n "puzzles": [\n  {\n   "GameID": "%s",\n   "moves": 77,\n'
        '   "mine": 1.50\n  },\n  7,\n  "%s"\n ],\n "after": NaN\n}\n'
    ),
    "array.json": '[\n# Zoë, too\n{"gameid": "%s", "moves": 77, "mine": 1.50}, "bad", "%s"]',
    "lines.jsonl": '# Zoë\n{"gameid":"%s","moves":77,"mine":1.50}\n{"broken": \n{"gameid":"%s"}',
    "table.csv": '\ufeffZoë\r\nmine;Game ID;moves\r\n1.50;%s;77\r\n"a\nb";bad;\r\n# c\r\n;%s;\r\n',
    "list.txt": "# Zoë\r\n\r\n1. %s 0,1/0,1  # Best 77  # 1.50\r\nbad\r\n2. %s\r\n",
}


@pytest.fixture(params=[*((name, "utf-8") for name in PACKS), ("list.txt", "utf-16")], ids=str)
def pack_file(request, tmp_path):
    name, encoding = request.param
    (path := tmp_path / name).write_bytes((PACKS[name] % (A, B)).encode(encoding))
    return path, encoding


def listed(path):
    return ["bad" if level.fault else level.gameid for level in EditablePack(path).levels]


def test_an_edited_level_loses_its_figures_and_nothing_else(pack_file):
    path, encoding = pack_file
    before, level = path.read_bytes().decode(encoding), StoredLevel(NEW, '=Ü, "x"; y', "a # b")
    EditablePack(path).put(0, level)
    after = path.read_bytes().decode(encoding)
    assert EditablePack(path).levels[0] == level
    assert listed(path) == [NEW, "bad", B]
    assert "77" not in after
    assert "1.50" in after
    assert after[:7] == before[:7]
    assert after.endswith(before[before.index(B) - 8 :])


def test_a_renamed_level_keeps_its_figures(pack_file):
    path, encoding = pack_file
    EditablePack(path).put(0, StoredLevel(A, "One"))
    assert "77" in path.read_bytes().decode(encoding)


def test_adding_moving_deleting_and_undoing(pack_file):
    path, _ = pack_file
    before, pack = path.read_bytes(), EditablePack(path)
    pack.put(None, StoredLevel(NEW))
    pack.swap(2, 3)
    assert listed(path) == [A, "bad", NEW, B]
    pack.swap(2, 3)
    pack.delete(3)
    assert path.read_bytes().rstrip() == before.rstrip()
    for index in (1, 0, 0):
        pack.delete(index)
    pack.put(None, StoredLevel(NEW))
    assert listed(path) == [NEW]
    while pack.can_undo:
        pack.undo()
    assert path.read_bytes() == before


@pytest.mark.parametrize("suffix", ["json", "jsonl", "csv", "tsv", "txt"])
def test_a_new_file_takes_the_format_of_its_name(tmp_path, suffix):
    pack = EditablePack(path := tmp_path / f"new.{suffix}")
    assert not path.exists()
    levels = [StoredLevel(NEW, "One", "Notes"), StoredLevel("12772" + "0" * 24, "2")]
    for level in levels:
        pack.put(None, level)
    assert EditablePack(path).levels == levels
    if suffix == "json":
        assert [record["name"] for record in json.loads(path.read_text())] == ["One", "2"]


@pytest.mark.parametrize(
    "data",
    [f'["{A}",\n{{"a": }},\n"{B}"]'.encode(), f'["{A}",'.encode(), b"\xff\xd8a", b"A letter"],
)
def test_a_file_that_cannot_be_kept_whole_is_not_opened(tmp_path, data):
    (path := tmp_path / "pack.json").write_bytes(data)
    with pytest.raises(InputError, match=r"pack\.json"):
        EditablePack(path)


def test_a_change_that_would_alter_another_entry_is_refused(tmp_path):
    (path := tmp_path / "pack.csv").write_text(text := f"gameid,mine\n{A},1\n{B},2,stray\n")
    with pytest.raises(InputError, match="unchanged"):
        EditablePack(path).put(0, StoredLevel(A, "Needs a column"))
    assert path.read_text() == text


def test_undo_goes_all_the_way_back(tmp_path):
    (path := tmp_path / "pack.txt").write_text(text := "".join(f"{A} # {n}\n" for n in range(60)))
    pack = EditablePack(path)
    for _ in range(60):
        pack.delete(0)
    while pack.can_undo:
        pack.undo()
    assert path.read_text() == text


@pytest.mark.parametrize("late", [False, True])
def test_a_level_is_saved_with_its_solution(pack_file, late):
    path, _ = pack_file
    before, pack = path.read_bytes(), EditablePack(path)
    if late:
        pack.put(0, StoredLevel(NEW))
    pack.put(0, StoredLevel(NEW), solvers.solve(read_gameid(NEW)))
    with InputFile(str(path)) as entries:
        record = validate_entry(Settings(require_solution=True), next(iter(entries)), 1).record
    assert (record["solution"], record["valid"]) == ("L", True)
    pack.undo()
    assert path.read_bytes() == before


def test_a_title_and_an_author_are_set_changed_and_cleared(pack_file):
    path, _ = pack_file
    pack = EditablePack(path)
    pack.delete(1)
    for heading in (Heading("=Ü, 1", "Åsa"), Heading("Other", "Bo; Cy"), Heading()):
        pack.set_heading(heading)
        pack.put(None, StoredLevel(NEW))
        assert EditablePack(path).heading == heading
        assert read_pack(str(path)).pack.title == (heading.title or path.name)


@pytest.mark.parametrize("suffix", ["json", "jsonl", "csv", "txt"])
def test_a_new_pack_may_be_titled_before_it_has_a_level(tmp_path, suffix):
    pack = EditablePack(path := tmp_path / f"new.{suffix}")
    pack.set_heading(heading := Heading("Term", "Åsa"))
    pack.put(None, StoredLevel(NEW))
    assert EditablePack(path).heading == heading


@pytest.mark.parametrize("text", ['The "Big" One', "Sums, +1 and more", 'a;=1+1,"b'])
@pytest.mark.parametrize("table", [f"gameid\n{A}\n", f"# title: T\ngameid,no\n{A},1\n"])
def test_labels_in_a_table_are_no_formula_and_outlast_a_command(tmp_path, table, text):
    (path := tmp_path / "pack.csv").write_text(table)
    pack = EditablePack(path)
    pack.set_heading(Heading(text, text))
    pack.put(0, level := StoredLevel(A, text))
    with open(path, newline="") as file:
        assert not [cell for row in csv.reader(file) for cell in row if cell.strip()[:1] == "+"]
    assert run("solve", "--input", path, "--output", path).stderr == ""
    assert (EditablePack(path).heading, EditablePack(path).levels) == ((text, text), [level])


def test_a_comment_that_reads_as_a_result_outlasts_an_edit(tmp_path):
    (path := tmp_path / "pack.txt").write_text(f"{A} # unsolvable: says Bob # name: X\n")
    EditablePack(path).put(0, StoredLevel(B, "X"))
    assert path.read_text() == f"{B}  # was unsolvable: says Bob  # name: X\n"


def test_a_label_that_is_not_text_is_shown(tmp_path):
    record = {"gameid": A, "name": {"en": "x"}, "notes": ["a", 1]}
    (path := tmp_path / "pack.json").write_text(json.dumps(record))
    assert EditablePack(path).levels == [StoredLevel(A, '{"en": "x"}', "a, 1")]
