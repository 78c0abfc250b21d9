import pygame
import pytest

from puzzlecore.dots.layers import checksum
from puzzlecore.dots.scene import open_scene
from puzzlecore.games.grid import Size
from tests.frontends.driver import Driver


class Painter(Driver):
    @property
    def world(self):
        return self.screen.editor.world

    def stroke(self, *cells, button=1):
        self.drag(*map(self.screen.canvas.centre_of, cells), button=button)


@pytest.fixture
def painter(main_window, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    main_window.show_sandbox(open_scene("empty"), "mine")
    painter = Painter(main_window.app)
    painter.until(lambda: painter.screen.ready)
    painter.press("Space")
    return painter


def test_a_fast_stroke_holds_water(painter):
    painter.click_button("1111")
    painter.click_button("0")
    painter.stroke((40, 20), (80, 97), (35, 180))
    painter.press("F", "4", "R")
    painter.stroke((10, 90), (19, 109))
    assert painter.world.counts() == {0b0100: 200, 0b1111: 161}
    painter.world.advance(400)
    assert not painter.world.arrays.has_liquid[81:].any()


def test_clear_erase_and_strokes_can_be_undone_and_redone(painter):
    painter.press("L")
    painter.stroke((5, 5), (50, 120))
    painted = checksum(painter.world)
    painter.stroke((5, 5), (20, 40), button=3)
    erased = checksum(painter.world)
    painter.press("C")
    assert painter.world.counts() == {}
    painter.press("Z", "Z")
    assert checksum(painter.world) == painted != erased
    painter.press("Y")
    assert checksum(painter.world) == erased


def test_a_source_pours_on_each_single_step_and_the_pointer_reads_the_cell(painter):
    painter.press("S", "5", "Q", "Q")
    painter.stroke((3, 7))
    painter.press("T", "T", "T")
    assert painter.world.counts() == {0b0101: 3}
    pointer = painter.screen.canvas.centre_of((3, 7))
    assert painter.screen.describe_cell(pointer) == "Row 3, column 7:  0101,  source of 0101"


def test_painting_past_the_edge_is_clipped(painter):
    painter.press("R")
    painter.stroke((98, 197), (400, 900))
    assert painter.world.counts() == {0b0011: 6}


def test_zooming_keeps_the_cell_under_the_pointer_and_panning_moves_it(painter):
    canvas = painter.screen.canvas
    painter.press("=", "=", "=")
    painter.point(pointer := canvas.centre_of((55, 110)))
    painter.post(pygame.MOUSEWHEEL, x=0, y=1)
    assert canvas.cell_at(pointer) == (55, 110)
    painter.press("Right")
    assert canvas.cell_at(pointer)[1] > 110
    painter.press("H")
    assert not canvas.camera.zoomed_in


def test_save_load_and_screenshot(painter, tmp_path):
    painter.stroke((5, 5), (9, 60))
    saved = checksum(painter.world)
    painter.press("Ctrl+S", "P", "P", "N")
    painter.post(pygame.DROPFILE, file="mine.json")
    assert checksum(painter.world) == saved
    assert {path.name for path in tmp_path.glob("*.png")} == {"sandbox-1.png", "sandbox-2.png"}


def test_saving_asks_before_replacing_a_scene_and_never_replaces_anything_else(painter, tmp_path):
    (path := tmp_path / "mine.json").write_text("my notes")
    painter.press("Ctrl+S", "Ctrl+S")
    assert path.read_text() == "my notes"
    path.write_text('{"size": [3, 3]}')
    painter.press("Ctrl+S")
    assert open_scene(str(path)).base.size == Size(3, 3)
    painter.press("Ctrl+S")
    assert open_scene(str(path)).base.size == Size(100, 200)


def test_it_idles_when_paused_and_is_kept_behind_the_chooser(painter):
    painter.stroke((5, 5))
    painter.until(lambda: painter.screen.pace.dots)
    assert not painter.screen.update()
    world = painter.world
    painter.press("Esc", "5")
    assert painter.world is world


def test_no_two_actions_share_a_key(painter):
    keys = [key for action in painter.screen.actions() for key in action.keys.split()]
    assert len(keys) == len(set(keys))
