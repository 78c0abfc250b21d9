"""Powder, gas and heat. test_dots.py holds their kernel to the plain step."""

import base64
import hashlib
import json
import zlib
from collections import Counter

import numpy as np
import pytest

from puzzlecore.dots.arrays import MAX_BLACK_IN_AIR
from puzzlecore.dots.kinds import BLACK, BLUE, FILTER, FORMS, GREEN, LIQUIDS, RED, Material
from puzzlecore.dots.layers import NAMES, checksum, compressed
from puzzlecore.dots.scene import open_scene, save_scene
from puzzlecore.dots.world import World
from puzzlecore.errors import InputError
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from tests.puzzlecore.test_dots import WALL, assert_alike, cells_with, fill, random_pair
from tests.support import ROOT, run, run_json


def column(*dots):
    """A field one cell wide, with a (kind, form) or None for each row."""
    world = World(Size(len(dots), 1), 1)
    for row, dot in enumerate(dots):
        if dot:
            fill(world, dot[0], row, 0, form=dot[1])
    return world


def by_colour(world):
    return sum((Counter(world.counts(form)) for form in FORMS), Counter())


@pytest.fixture
def scene(tmp_path):
    def write(**fields):
        (path := tmp_path / "scene.json").write_text(json.dumps({"schema": 2, **fields}))
        return str(path)

    return write


@pytest.mark.parametrize("seed", range(4))
def test_each_colour_is_conserved(seed):
    world, _ = random_pair(Size(31, 77), seed, 1500, forms=FORMS, heat=200)
    before, powders = by_colour(world), world.counts("powder")
    world.advance(300)
    assert by_colour(world) == before
    assert world.counts("powder") != powders


@pytest.mark.parametrize("kinds", [LIQUIDS, [RED]])
def test_no_dot_moves_more_than_two_rows_and_a_column_in_a_step(kinds):
    world, plain = random_pair(Size(25, 12), 3, 500, kinds, forms=FORMS, heat=20)
    for _ in range(40):
        before = [(dot, dot.row, dot.col) for dot in plain.dots]
        plain.step()
        assert all(abs(d.row - row) <= 2 and abs(d.col - col) <= 1 for d, row, col in before)
    world.advance(40)
    assert_alike(world, plain)


@pytest.mark.parametrize("form", ["powder", "gas"])
@pytest.mark.parametrize("mirrored", [False, True])
def test_no_form_leaks_through_a_diagonal_wall(form, mirrored):
    def placed(row, col):
        return 19 - row if form == "gas" else row, 19 - col if mirrored else col

    world = World(Size(20, 20), 3)
    for row in range(20):
        fill(world, WALL, *placed(row, row))
    for row, col in Size(6, 8).cells():
        fill(world, RED, *placed(row, 12 + col), form=form)
    world.advance(300)
    cells = [placed(*cell) for cell in cells_with(world, RED, form)]
    assert len(cells) == 48
    assert all(col > row for row, col in cells)
    assert (18, 19) in cells


@pytest.mark.parametrize("form", ["powder", "gas"])
def test_no_form_drifts_to_one_side(form):
    leads = []
    for seed in range(60):
        world = World(Size(40, 101), seed)
        fill(world, BLUE, 0, 48, 40, 5, form=form)
        world.advance(40)
        left, right = (world.count(BLUE, form, (0, col, 40, 50)) for col in (0, 51))
        leads.append(left - right)
    assert abs(np.mean(leads)) < 3 * np.std(leads) / np.sqrt(len(leads))


def test_powder_piles_where_gas_spreads():
    world = World(Size(30, 25), 1)
    fill(world, RED, 2, 12, 25, 1, form="powder")
    fill(world, BLUE, 2, 12, 25, 1, form="gas")
    world.advance(400)
    heights = [world.count(RED, "powder", (0, col, 30, 1)) for col in range(25)]
    assert max(heights) >= 4
    assert max(abs(np.diff(heights))) == 1
    assert world.count(BLUE, "gas", (0, 0, 1, 25)) == 25


@pytest.mark.parametrize(("kind", "row"), [(GREEN, 2), (RED | GREEN, 1)])
def test_a_pile_is_a_filter(kind, row):
    world = column((kind, "liquid"), None, (RED, "powder"))
    world.advance(5)
    assert cells_with(world, kind) == [(row, 0)]


@pytest.mark.parametrize("forms", [("powder", "liquid"), ("powder", "gas"), ("liquid", "gas")])
@pytest.mark.parametrize(("lower", "row"), [(RED, 1), (RED | BLUE, 0)])
def test_the_heavier_form_sinks_only_in_its_own_colour(forms, lower, row):
    world = column((RED, forms[0]), (lower, forms[1]))
    world.advance()
    assert cells_with(world, RED, forms[0]) == [(row, 0)]


def test_no_exchange_puts_two_powders_in_a_cell():
    world = column((RED, "powder"), (RED, "liquid"))
    fill(world, BLACK, 1, 0, form="powder")
    world.advance(3)
    assert cells_with(world, RED, "powder") == [(0, 0)]


@pytest.mark.parametrize("kind", [BLACK, RED | BLUE])
@pytest.mark.parametrize(("fitting", "way"), [("heater", 1), ("chiller", -1)])
def test_heat_changes_one_stage_a_step(kind, fitting, way):
    first, *later = ("powder", "liquid", "gas")[::way]
    world = column((kind, first))
    fill(world, 0, 0, 0, role=fitting)
    for form in (*later, later[-1]):
        world.advance()
        assert world.counts(form) == by_colour(world) == {kind: 1}


def test_a_chiller_makes_one_powder_in_a_cell():
    world = World(Size(1, 1), 1)
    for kind in (BLACK, BLUE, RED):
        fill(world, kind, 0, 0)
    fill(world, 0, 0, 0, role="chiller")
    world.advance(3)
    assert (world.counts("powder"), world.counts()) == ({RED: 1}, {BLACK: 1, BLUE: 1})


def test_black_passes_walls_and_only_its_powder_piles():
    powder, gas = (BLACK, "powder"), (BLACK, "gas")
    world = column(powder, powder, (WALL, "liquid"), gas, gas)
    world.advance(6)
    assert cells_with(world, BLACK, "powder") == [(3, 0), (4, 0)]
    assert world.dots_at((0, 0), "gas") == {BLACK: 2}


def test_boiling_more_black_than_a_count_holds_loses_none():
    world = World(Size(3, 1), 1)
    world.arrays.black.floor[:] = 2**40
    fill(world, 0, 2, 0, role="heater")
    world.advance()
    assert world.counts("gas") == {BLACK: 2 * MAX_BLACK_IN_AIR}
    assert by_colour(world) == {BLACK: 2**41}


def test_counting_in_a_rectangle_agrees_with_a_list_of_the_dots():
    world, plain = random_pair(Size(6, 1100), 2, 5000, forms=FORMS)
    rng = Rng(1)
    for _ in range(30):
        top, left, form = rng.below(6), rng.below(1100), rng.choice(FORMS)
        rect = top, left, rng.below(7 - top), rng.below(1101 - left)
        rows, cols = range(top, top + rect[2]), range(left, left + rect[3])
        kinds = [d.kind for d in plain.dots if d.form == form and d.row in rows and d.col in cols]
        assert [world.count(k, form, rect) for k in LIQUIDS] == [kinds.count(k) for k in LIQUIDS]


def test_the_eraser_leaves_nothing_of_schema_2(tmp_path):
    world, _ = random_pair(Size(9, 70), 1, 600, fittings=60, forms=FORMS, heat=30)
    for form in ("liquid", "gas"):
        fill(world, BLACK, 0, 0, 9, 1, form=form)
    assert set(compressed(world)) == set(NAMES)
    fill(world, 0, 0, 0, 9, 70, role="eraser")
    assert checksum(world) == checksum(World(world.size, 1))
    save_scene(str(path := tmp_path / "a.json"), world)
    assert json.loads(path.read_text())["schema"] == 1


def test_a_cell_lists_its_fittings_and_the_later_heat_wins():
    world = World(Size(1, 1), 1)
    fittings = [Material("source", RED, "gas"), Material("drain", BLUE), Material("chiller")]
    for material in (Material("heater"), *fittings):
        world.paint(material, (0, 0), np.ones((1, 1), bool))
    assert world.fittings_at((0, 0)) == fittings


@pytest.mark.parametrize("seed", range(3))
def test_saving_and_resuming_is_exact(tmp_path, seed):
    world, _ = random_pair(Size(150, 70), seed, 900, fittings=60, forms=FORMS, heat=100)
    world.advance(37)
    save_scene(path := str(tmp_path / "a.json"), world)
    copy, before = open_scene(path).build(), checksum(world)
    for each in (world, copy):
        each.advance(100)
    assert checksum(copy) == checksum(world) != before


def test_the_checksum_has_the_documented_bytes():
    world = column((BLACK, "gas"), (RED | FILTER, "liquid"))
    fill(world, BLUE, 1, 0, role="source", form="powder")
    fill(world, 0, 0, 0, role="chiller")
    layers = (
        b"planes" + bytes(18) + bytes([0, 1, 0, 0, 0, 0, 0, 1]),
        b"black_gas_on_ceiling" + world.arrays.black_gas.floor.astype("<u8").tobytes(),
        b"powder_sources\0\2",
        b"heat\2\0",
    )
    assert checksum(world) == hashlib.sha256(b"2x1 1 0" + b"".join(layers)).hexdigest()


def entry(**fields):
    return {"paint": [{"dot": "0100", "rect": [0, 0, 1, 1]}, {"rect": [0, 0, 1, 1], **fields}]}


def state(**layers):
    packed = {
        name: base64.b64encode(zlib.compress(bytes(data))).decode() for name, data in layers.items()
    }
    return {"size": [1, 1], "state": packed}


RED_AND_GREEN, YELLOW = [1, 1] + [0] * 11, [1, 1, 0, 0, 0, 0, 1] + [0] * 6


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (entry(dot="0100", form="powdr"), "entry 2: .*did you mean 'powder'"),
        (entry(dot="0100", form=1), 'entry 2: "form" must be a word'),
        (entry(dot="1100", form="gas"), 'entry 2: a filter has no "form"'),
        (entry(drain="0100", form="gas"), 'entry 2: a drain has no "form"'),
        (entry(fitting="heater", form="gas"), 'entry 2: a heater has no "form"'),
        (entry(fitting="oven"), "entry 2: unknown fitting"),
        (entry(fitting="heater", dot="0100"), "entry 2: it needs exactly one"),
        ({**entry(fitting="heater"), "schema": 1}, 'entry 2: "fitting" needs "schema": 2'),
        ({**entry(dot="0100", form="gas"), "schema": 1}, 'entry 2: "form" needs "schema": 2'),
        ({**state(heat=[1]), "schema": 1}, '"heat" needs "schema": 2'),
        (state(heat=[3]), "above 2"),
        (state(forms=[1, 0, 0, 0, 0, 0, 0, 0]), "overlap"),
        (state(forms=[0, 0, 0, 0, 0, 0, 1, 1]), "overlap"),
        (state(forms=[0, 0, 0, 0, 0, 0, 2, 0]), "overlap"),
        (state(planes=RED_AND_GREEN, forms=[1, 1, 0, 0, 0, 0, 0, 0]), "overlap"),
        (state(planes=RED_AND_GREEN, forms=[1, 0, 0, 1, 0, 0, 0, 0]), "overlap"),
        (state(planes=RED_AND_GREEN, forms=[1, 0, 0, 0, 0, 0, 1, 0]), "overlap"),
        (state(planes=YELLOW, forms=[0, 0, 0, 1, 0, 0, 0, 0]), "overlap"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_scene_of_schema_2_is_refused_with_its_cause(scene, fields, cause):
    with pytest.raises(InputError, match=cause):
        open_scene(scene(**fields))


def test_the_record_counts_each_form_apart(scene):
    path = scene(**entry(dot="0010", form="powder"))
    command = "sandbox", "--headless", "--steps", 1, "--scene", path
    record = run_json(*command)
    assert (record["dots"], record["powders"]) == ({"0100": 1}, {"0010": 1})
    assert "gases" not in record
    assert "green powder" in run(*command).stdout


def test_a_scene_of_schema_1_is_saved_with_the_same_layers(tmp_path):
    stored = ROOT / "tests/stored/scene-1.json"
    save_scene(str(path := tmp_path / "a.json"), open_scene(str(stored)).build())
    old, new = (json.loads(each.read_text()) for each in (stored, path))
    for fields in (old, new):  # The packed bytes depend on the build of zlib.
        fields["state"] = [
            (k, zlib.decompress(base64.b64decode(v))) for k, v in fields["state"].items()
        ]
    assert new == old


def test_the_still_parts_blue_from_red():
    world = open_scene("still").build()
    world.advance(3000)
    assert world.counts("liquid", (60, 128, 32, 44)) == {BLUE: 928}
    assert world.counts("gas") == world.counts("gas", (42, 22, 50, 58)) == {RED: 928}


def test_the_sandglass_runs_out():
    world = open_scene("sandglass").build()
    sand = world.counts("powder", (0, 0, 50, 200))
    world.advance(700)
    assert world.counts("powder", (50, 72, 48, 56)) == sand != {}


def test_the_rain_goes_on():
    world = open_scene("rain").build()
    world.advance(5000)
    sky = 15, 0, 30, 200
    assert all(world.count(GREEN | BLUE, form, sky) for form in ("liquid", "gas"))
