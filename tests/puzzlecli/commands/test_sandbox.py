import base64
import json
import zlib

import pytest
from PIL import Image

from puzzlecore.dots.kinds import FORMS
from puzzlecore.dots.scene import open_scene
from puzzlecore.dots.scenes import NAMES
from puzzlecore.errors import InputError
from tests.support import run, run_json

HEADLESS = ("sandbox", "--headless", "--steps")
BY_HAND = {
    "schema": 1,
    "size": [100, 200],
    "seed": 1,
    "paint": [
        {"dot": "1111", "rect": [60, 40, 1, 50]},
        {"dot": "0100", "rect": [0, 50, 20, 20], "density": 0.5},
    ],
}


@pytest.fixture
def scene(tmp_path):
    def write(content, encoding="utf-8"):
        text = content if isinstance(content, str) else json.dumps(content, indent=1)
        (path := tmp_path / "scene.json").write_text(text, encoding=encoding, newline="\r\n")
        return path

    return write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_scene_written_by_hand_has_the_same_checksum_everywhere(scene, encoding):
    record = run_json(*HEADLESS, 50, "--scene", scene(BY_HAND, encoding))
    assert (record["size"], record["steps"], record["dots"]["1111"]) == ([100, 200], 50, 50)
    assert 160 < record["dots"]["0100"] < 240
    assert record["checksum"].startswith("d26826f2a5d4f987")


def test_100_steps_a_save_and_100_more_are_200(tmp_path):
    run_json(*HEADLESS, 100, "--seed", 4, "--output", path := tmp_path / "half.json")
    assert run_json(*HEADLESS, 100, "--scene", path) == run_json(*HEADLESS, 200, "--seed", 4)
    assert path.stat().st_size < 4000


def test_pictures(tmp_path, scene):
    path = scene({"size": [3, 4], "paint": [{"dot": "0100", "rect": [0, 1, 1, 1]}]})
    run_json(*HEADLESS, 1, "--scene", path, "--output", tmp_path / "a.png")
    with Image.open(tmp_path / "a.png") as image:
        assert sorted(image.getcolors()) == [(1, (255, 56, 56)), (11, (0, 0, 0))]
        assert image.getpixel((1, 1)) != (0, 0, 0)
    run_json(
        *HEADLESS, 7, "--scene", path, "--every", 3, "--scale", 5, "--output", tmp_path / "a.gif"
    )
    with Image.open(tmp_path / "a.gif") as gif:
        assert (gif.size, gif.n_frames) == ((20, 15), 4)
        assert gif.convert("RGB").getpixel((7, 2)) == (255, 56, 56)


@pytest.mark.parametrize("name", NAMES)
def test_each_named_scene_runs(name):
    world = open_scene(name.upper()).build()
    world.advance(50)
    assert any(kind < 8 for form in FORMS for kind in world.counts(form)) == (name != "empty")


def test_a_scene_stretches_to_the_size_asked_for():
    record = run_json(*HEADLESS, 0, "--scene", "column", "--size", "200x600")
    assert record["dots"] == {"0011": 160 * 60}


def layer(data):
    return base64.b64encode(zlib.compress(bytes(data))).decode()


def entry(**fields):
    return {"paint": [{"dot": "0100", "rect": [0, 0, 1, 1], **fields}]}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a scene"),
        ("[1]", "not a scene"),
        ('{"size": [1, 2],\n?}', "line 2: broken JSON"),
        ("[" * 100_000, "nested deeper"),
        ("[" + "0," * 1_300_000, "limit of 1,200,000 values"),
        ({"schema": 3}, "upgrade puzzlecli"),
        ({"size": [9000, 1]}, "from 1 to 8192"),
        ({"size": [8000, 8000]}, "limit is 33,554,432 cells"),
        ({"size": "100x200"}, "must be .rows, columns."),
        ({"seed": -1}, "whole number"),
        (entry(dot=100), "four bits in quotes"),
        (entry(densty=1), "did you mean 'density'"),
        (entry(density=float("nan")), "from 0 to 1"),
        (entry(rect=[99, 0, 2, 1]), "entry 1: .rect. reaches past the edge"),
        (entry(source="0100"), "exactly one"),
        ({"paint": [{"source": "1100", "rect": [0, 0, 1, 1]}]}, "first bit must be 0"),
        ({"size": [4096, 4096], "paint": entry(rect=[0, 0, 4096, 4096])["paint"] * 17}, "in all"),
        ({"state": {"planes": "abc"}}, "not base64"),
        ({"state": {"planes": layer(10**7)}}, "do not fit the size"),
        ({"size": [1, 1], "state": {"planes": layer([1, 0, 0, 1] + [0] * 9)}}, "overlap"),
        ({"size": [1, 1], "state": {"planes": layer([2] + [0] * 12)}}, "overlap"),
        ({"size": [1, 1], "state": {"planes": layer([1] + [0] * 5 + [1] + [0] * 6)}}, "overlap"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_scene_is_refused_with_its_cause(scene, content, cause):
    with pytest.raises(InputError, match=cause):
        open_scene(str(scene(content)))


def test_a_scene_that_cannot_be_read_is_not_written_over(scene):
    path = scene("{oops")
    result = run(*HEADLESS, 1, "--scene", path, "--output", path)
    assert (result.returncode, path.read_text()) == (2, "{oops")


def test_a_mistyped_name_gets_a_suggestion():
    assert "did you mean 'mixer'" in run(*HEADLESS, 1, "--scene", "mixr").stderr


def test_the_limit_on_paint_counts_the_stretched_scene(tmp_path):
    paint = [{"dot": "0100", "rect": [0, 0, 1, 1]}] * 1000
    (scene := tmp_path / "scene.json").write_text(json.dumps({"size": [1, 1], "paint": paint}))
    result = run("sandbox", "--headless", "--steps", 0, "--scene", scene, "--size", "1000x1000")
    assert result.returncode == 2
    assert 'at 1000x1000, "paint" covers more than the limit' in result.stderr
