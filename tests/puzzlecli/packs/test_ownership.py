"""Whose a field is."""

import csv
import json
import typing

import pytest

import puzzlecli
from frontends.editor.levels import StoredLevel
from puzzlecli.packs.editing import EditablePack
from puzzlecli.packs.fields import FIELDS
from tests.support import NO_WIN, ONE_MOVE, ROOT, TWO_BALLS, run

CLOTH = "cloth:able:7:8:4:11223/31A24/44213"
JSON_TYPES = {int: "integer", str: "string", bool: "boolean", list: "array"}


def test_the_record_and_its_schema_agree_with_the_table():
    schema = json.loads((ROOT / "puzzlecli/schemas/record.schema.json").read_text())
    properties = schema["$defs"]["record"]["properties"]
    hints = typing.get_type_hints(puzzlecli.Record)
    assert FIELDS.keys() == properties.keys() == hints.keys()
    for name, field in FIELDS.items():
        assert (type(None) in typing.get_args(hints[name])) == field.nullable, name
        if "type" in properties[name]:
            kind = JSON_TYPES[field.type]
            assert properties[name]["type"] == ([kind, "null"] if field.nullable else kind), name


@pytest.mark.parametrize("gameid", [ONE_MOVE, TWO_BALLS, "blobs:.o/o.", CLOTH])
def test_a_game_has_the_fields_that_the_table_gives_it(gameid):
    record = puzzlecli.analyze(gameid)
    assert all(FIELDS[n].in_game(record["game"]) for n in record if record[n] is not None)
    assert {FIELDS[name].command for name in record} == {"any", "analyze"}


def rows_of(path):
    with open(path, newline="") as file:
        return list(csv.DictReader(file))


def test_columns_added_to_a_generated_table_outlast_commands_and_edits(tmp_path):
    own = {"score": "10", "reason": "fun", "par": "7", "groups": "3", "rules": "no hints"}
    made = run("generate", "getitout", "--count", 2, "--seed", 1, "--format", "csv").stdout
    header, *rows = made.splitlines()
    lines = [",".join([header, *own]), *(",".join([row, *own.values()]) for row in rows)]
    (pack := tmp_path / "pack.csv").write_text("\n".join(lines))
    for command in ("solve", "validate", "analyze", "solve"):
        assert run(command, "--input", pack, "--output", pack).returncode == 0
    EditablePack(pack).put(0, StoredLevel(TWO_BALLS))
    edited, other = rows_of(pack)
    assert own.items() <= edited.items() & other.items()
    assert (edited["seed"], edited["index"]) == ("1", "0")
    assert [edited[name] for name in ("solution", "moves", "effort", "canonical")] == [""] * 4
    assert [path.name for path in tmp_path.iterdir()] == ["pack.csv"]


def test_the_owners_values_keep_their_spelling_and_do_not_steer_us():
    own = {"Score": 3, "valid": "no", "Par": "\x1b[2J\x1b]0;x\x07", "given": "May", "bound": 9}
    line = json.dumps({"gameid": ONE_MOVE, **own})
    assert own.items() <= puzzlecli.analyze(json.loads(line)).items()
    for command in ("solve", "analyze"):
        result = run(command, "--input", "-", stdin=line)
        assert (result.returncode, "\x1b" in result.stdout) == (0, False)
        assert result.stdout.startswith(f"{ONE_MOVE} L  # Best 1")


def test_a_figure_that_the_game_lacks_is_the_owners():
    assert puzzlecli.analyze({"gameid": CLOTH, "spare": 2})["spare"] == 2


def test_a_verdict_of_ours_does_not_outlast_solve():
    failed = puzzlecli.validate(ONE_MOVE, "R")
    assert puzzlecli.solve(failed) == puzzlecli.solve(ONE_MOVE)


def test_results_that_replace_a_value_of_the_owners_say_so():
    result = run("solve", "--input", "-", "--json", stdin=f"gameid,status\n{ONE_MOVE},draft")
    assert (result.returncode, "the field 'status'" in result.stderr) == (0, True)


def test_a_verdict_in_place_stands_until_the_answer_is_changed(tmp_path):
    (pack := tmp_path / "pack.json").write_text(json.dumps([{"gameid": ONE_MOVE, "solution": "R"}]))
    job = ["validate", "--input", pack, "--output", pack]
    assert [run(*job).returncode for _ in range(2)] == [3, 3]
    [record] = json.loads(pack.read_text())
    pack.write_text(json.dumps([{**record, "solution": "UL", "moves": 2}]))
    assert run(*job).returncode == 0
    pack.write_text(json.dumps([NO_WIN]))
    assert [run(*job).returncode for _ in range(2)] == [3, 3]
