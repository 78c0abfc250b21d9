import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from puzzlecli.tasks.census import CensusRecord
from puzzlecli.tasks.sandbox import SandboxRecord
from puzzlecore.dots import scenes
from puzzlecore.games import GAMES
from tests.support import NO_WIN, ONE_MOVE, ROOT, TWO_BALLS, run

MIXED = f"{ONE_MOVE} R\n{NO_WIN}\nnonsense\n{TWO_BALLS}\ncloth:able:1:9:2:11/11\nblobs:oo\n"


def validator(name):
    schema = json.loads(run("schema", name).stdout)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def printed(*command):
    return json.loads(run(*command, "--json", stdin=MIXED).stdout)


def test_records():
    check = validator("record")
    for game in GAMES:
        check.validate(printed("generate", game))
    for command in ("solve", "validate", "analyze", "show"):
        check.validate(printed(command, "--input", "-"))
    check.validate(record := printed("solve", "--gameid", ONE_MOVE))
    for damage in ({"gameid": 3}, {"solution": None}, {"status": "unknown"}):
        assert not check.is_valid({**record, **damage})


@pytest.mark.parametrize(
    ("name", "fields", "commands"),
    [
        ("census", CensusRecord, ["--size 3x3", "--size 5x9", "--size 4x5 --time-limit 0.01"]),
        ("sandbox", SandboxRecord, ["--headless --steps 3"]),
    ],
)
def test_other_records(name, fields, commands):
    check = validator(name)
    for options in commands:
        check.validate(printed(name, *options.split()))
    assert fields.__annotations__.keys() == check.schema["properties"].keys()


def test_scenes(tmp_path):
    check = validator("scene")
    printed("sandbox", "--headless", "--steps", 3, "--output", saved := tmp_path / "saved.json")
    for path in (
        saved,
        *ROOT.glob("tests/stored/scene-*.json"),
        *map(scenes.path_of, scenes.NAMES),
    ):
        check.validate(json.loads(Path(path).read_text()))
    assert not check.is_valid({"paint": [{"dot": 100, "rect": [0, 0, 1, 1]}]})
