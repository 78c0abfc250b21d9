import json

import jsonschema
import pytest
from PIL import Image

from puzzlecore.dots import scenes
from puzzlecore.dots.challenges.fields import open_solution
from puzzlecore.errors import InputError
from puzzlecore.games.grid import Size
from tests.support import ROOT, run, run_json

BRIDGE = [{"dot": "1111", "rect": [13, 15, 1, 5]}]


def validator(name):
    text = (ROOT / f"puzzlecli/schemas/{name}.schema.json").read_text()
    return jsonschema.Draft202012Validator(json.loads(text))


@pytest.fixture
def play(tmp_path):
    def play(solution, *options, scene="bridge"):
        text = json.dumps(solution, indent=1)
        (path := tmp_path / "mine.json").write_text(text, encoding="utf-16", newline="\r\n")
        return run("sandbox", "--headless", "--scene", scene, "--solution", path, *options)

    return play


def test_a_listed_solution_wins_and_its_animation_ends_with_the_win(play, tmp_path):
    listed = {each["name"]: each for each in run_json("sandbox", "--list", "--json")}
    assert [*listed] == [*scenes.NAMES, *scenes.CHALLENGES]
    assert [name for name in listed if "solution" in listed[name]] == [*scenes.CHALLENGES]
    gif = tmp_path / "win.gif"
    result = play(listed["bridge"]["solution"], "--json", "--output", gif, "--every", 50)
    validator("sandbox").validate(record := json.loads(result.stdout))
    assert (result.returncode, record["won"], record["cells"], record["steps"]) == (0, True, 5, 107)
    assert "reason" not in record
    with Image.open(gif) as image:
        assert image.n_frames == 4


@pytest.mark.parametrize(
    ("solution", "options", "cells", "reason"),
    [
        ([], [], 0, "after 200 steps, goal 1 wants at least 60 cyan liquid and has 0"),
        (BRIDGE, ["--steps", 10], 5, "after 10 steps"),
        (BRIDGE, ["--steps", 0], 5, "no step was taken"),
        ([{"dot": "1111", "rect": [13, 15, 3, 5]}], [], 15, "the budget allows 10"),
    ],
)
def test_a_loss_exits_3_and_says_why(play, solution, options, cells, reason):
    result = play(solution, "--json", *options)
    validator("sandbox").validate(record := json.loads(result.stdout))
    assert (result.returncode, record["won"], record["cells"]) == (3, False, cells)
    assert reason in record["reason"]


@pytest.mark.parametrize(
    ("scene", "options", "cause"),
    [("mixer", [], 'needs a scene with a "challenge"'), ("bridge", ["--size", "64x80"], "resized")],
)
def test_a_solution_needs_a_challenge_at_its_own_size(play, scene, options, cause):
    result = play(BRIDGE, *options, scene=scene)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "must be a list"),
        ({"seed": 4, "paint": BRIDGE}, "must be a list"),
        ([*BRIDGE, {"erase": True, "rect": [0, 0, 1, 1]}], "entry 2: unknown field 'erase'"),
        ([*BRIDGE, {"dot": "1111", "rect": [31, 0, 2, 1]}], "entry 2: .* past the edge"),
    ],
)
def test_a_bad_solution_file_is_refused_with_its_cause(tmp_path, content, cause):
    (path := tmp_path / "mine.json").write_text(content and json.dumps(content))
    with pytest.raises(InputError, match=f"cannot open the solution .*{cause}"):
        open_solution(str(path), Size(32, 40))


def test_the_output_may_not_replace_the_solution(play, tmp_path):
    assert play(BRIDGE, "--output", path := tmp_path / "mine.json").returncode == 2
    assert json.loads(path.read_bytes()) == BRIDGE


def test_the_scene_schema_describes_challenges():
    schema = validator("scene")
    for name in scenes.CHALLENGES:
        with open(scenes.path_of(name)) as file:
            schema.validate(scene := json.load(file))
    for fault in ({"within": 0}, {"goals": BRIDGE}, {"budget": BRIDGE}, {"solutions": []}):
        assert not schema.is_valid({**scene, "challenge": scene["challenge"] | fault})
