"""The art, and the back ends that it draws on. `scenes.py` says how to refresh the references."""

import dataclasses
import os
import subprocess
import sys
from xml.etree import ElementTree

import pygame
import pytest
from PIL import Image

from frontends.art import Moment, art_for
from frontends.art.colours import Role
from frontends.art.geometry import Box, circle, polygon
from frontends.svg import SvgCanvas, svg_picture
from frontends.themes import DARK, Look, Theme
from frontends.window.raster import RasterCanvas
from puzzlecore.games import GAMES
from puzzlecore.games.notation import read_gameid
from tests.frontends.scenes import (
    DOORS,
    ICECREAM,
    REFERENCES,
    SCENES,
    TOLERANCE,
    picture,
    scene,
    worst_block,
)
from tests.support import ROOT

BLACK, WHITE, BLANK = (0, 0, 0, 255), (255, 255, 255, 255), (0, 0, 0, 0)
PRINT = Theme({Role.MARK: Look(BLACK[:3]), Role.WALL: Look(WHITE[:3], Role.MARK, hatching=(0,))})
SHAPES = [Box(10, 10, 50, 50, 8), circle(30, 30, 20), polygon([(10, 10), (50, 10), (30, 58)])]


def distance_from_reference(name, image):
    with Image.open(REFERENCES / f"{name}.png") as reference:
        return worst_block(image, reference)


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_looks_like_its_reference(name):
    assert distance_from_reference(name, picture(*scene(name))) <= TOLERANCE


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_references_for_its_start_a_move_and_its_end(game):
    puzzles = {name: read_gameid(gameid) for name, (gameid, *_) in SCENES.items()}
    shown = [(each, scene(name)[1]) for name, each in puzzles.items() if each.game == game]
    assert any(moment.state == puzzle.start for puzzle, moment in shown)
    assert any(moment.step for _, moment in shown)
    assert any(puzzle.over(moment.state) and not moment.step for puzzle, moment in shown)


@pytest.mark.parametrize(("gameid", "parts"), [(DOORS, "doors"), (ICECREAM, "walls")])
def test_the_tolerance_lets_no_door_or_wall_go_missing(gameid, parts):
    puzzle = read_gameid(gameid)
    assert len(getattr(puzzle, parts)) > 2
    for part in getattr(puzzle, parts):
        lacking = dataclasses.replace(puzzle, **{parts: getattr(puzzle, parts) - {part}})
        image = picture(art_for(lacking), Moment(puzzle.start))
        assert distance_from_reference(f"{puzzle.game}-start", image) > 2 * TOLERANCE


def test_the_dark_theme_has_every_role():
    assert set(DARK.looks) == set(Role)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_theme_can_outline_and_hatch_a_role(shape):
    surface = pygame.Surface((60, 60), pygame.SRCALPHA)
    RasterCanvas(surface, PRINT).fill(Role.WALL, shape)
    inside = [surface.get_at((30, y)).r for y in range(15, 45)]
    assert surface.get_at((30, 8)) == BLANK
    assert surface.get_at((30, 10)).r < 50  # The outline.
    assert min(inside) < 200 < max(inside)  # The hatching, and the white between.
    canvas = SvgCanvas(PRINT)
    canvas.fill(Role.WALL, shape)
    assert canvas.document(60, 60).count('stroke="#000000"') > 5


@pytest.mark.parametrize("shape", [*SHAPES, Box(10, 10, 50, 50)])
def test_a_clip_holds_until_its_block_ends(shape):
    surface = pygame.Surface((60, 60), pygame.SRCALPHA)
    canvas = RasterCanvas(surface, PRINT)
    with canvas.clipped(shape):
        canvas.fill(Role.MARK, Box(0, 0, 60, 60))
    canvas.line(Role.MARK, [(0, 3), (60, 3)], 4)
    assert [surface.get_at(at) for at in ((30, 30), (5, 30), (30, 3))] == [BLACK, BLANK, BLACK]


def test_an_svg_defines_a_sprite_once_and_escapes_its_text():
    root = ElementTree.fromstring(svg_picture(*scene("getitout-start"), "<a> & b\0"))
    symbols = {f"#{each.get('id')}" for each in root.findall(".//{*}symbol")}
    uses = [each.get("href") for each in root.findall(".//{*}use")]
    assert (len(symbols), len(uses)) == (2, 4 + 2)  # The doors' arrows, and the balls.
    assert set(uses) == symbols
    assert root.find("{*}text").text.startswith("<a> & b")


EVERY_SVG = """
import sys
from frontends.art import Moment, art_for, artwork_for
from frontends.svg import svg_picture
from puzzlecore.games import GAMES
from puzzlecore.games.notation import read_gameid

for game in GAMES:
    puzzle = read_gameid(artwork_for(game).sample)
    print(svg_picture(art_for(puzzle), Moment(puzzle.start)))
assert not {"pygame", "PIL"} & set(sys.modules)
"""


def test_svgs_repeat_and_need_no_pygame():
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", EVERY_SVG], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second
    assert first.count(b"</svg>") == len(GAMES)
