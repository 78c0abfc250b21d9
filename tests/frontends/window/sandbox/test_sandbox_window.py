import io

import pygame
import pytest
from PIL import Image

from frontends.sandbox.pictures import picture
from frontends.web.document import write_world_page
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Ui
from puzzlecore.dots.kinds import FORMS, Material
from puzzlecore.dots.layers import checksum
from puzzlecore.dots.scene import open_scene
from puzzlecore.games.grid import Size
from tests.frontends.driver import Driver
from tests.puzzlecore.test_dots import fill


class Painter(Driver):
    @property
    def world(self):
        return self.screen.world

    def stroke(self, *cells, button=1):
        self.drag(*map(self.screen.canvas.centre_of, cells), button=button)

    def answer(self, *texts):
        """Type over each of a dialog's fields, and accept."""
        for at, text in enumerate(texts):
            self.press(*["Tab"] * bool(at), "Backspace")
            self.post(pygame.TEXTINPUT, text=text)
        self.press("Enter")


@pytest.fixture
def painter(main_window, tmp_path, monkeypatch, kernels_in_process):
    monkeypatch.chdir(tmp_path)
    main_window.show_sandbox(open_scene("empty"), "mine")
    painter = Painter(main_window.app)
    painter.until(lambda: painter.screen.ready)
    painter.press("Space")
    return painter


@pytest.mark.parametrize(
    "masks", [(0xFF0000, 0xFF00, 0xFF, 0), (0xFF, 0xFF00, 0xFF0000, 0xFF000000), None]
)
@pytest.mark.parametrize("cut", [0, 200])
def test_the_field_is_drawn_alike_before_and_after_compiling(painter, masks, cut):
    for n, form in enumerate(FORMS):
        fill(painter.world, 3 + n, 10 * n, 0, 15, painter.world.size.cols, form=form)
    fill(painter.world, 0, 20, 5, 30, 9, role="heater")
    canvas, pictures = painter.screen.canvas, []
    size = canvas.field.right + 3 - cut, canvas.field.bottom + 3
    for compiled in (False, True):
        surface = pygame.Surface(size, 0, 32, masks) if masks else pygame.Surface(size, 0, 24)
        canvas.draw_field(Ui(surface), compiled=compiled)
        pictures.append(pygame.image.tobytes(surface, "RGBA"))
    assert len(set(pictures[0])) > 8
    assert pictures[0] == pictures[1]


def test_a_fast_stroke_holds_water(painter):
    painter.click_button("1111")
    painter.click_button("Thinner")
    painter.click_button("Thinner")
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
    assert (
        painter.screen.describe_cell(pointer)
        == "Row 3, column 7:  magenta liquid,  magenta liquid source"
    )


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


def test_save_asks_for_a_name_and_open_browses(painter, tmp_path):
    painter.stroke((5, 5), (9, 60))
    saved = checksum(painter.world)
    painter.press("Ctrl+S")
    painter.answer("mine")
    painter.press("C", "Ctrl+O")
    painter.click_button("mine.json")
    assert checksum(painter.world) == saved
    painter.press("Ctrl+S")
    assert painter.app.dialog.field.text == "mine.json"
    painter.press("Esc", "N")
    painter.post(pygame.DROPFILE, file="mine.json")
    assert checksum(painter.world) == saved
    painter.press("P", "Enter", "P", "Enter")
    assert {path.name for path in tmp_path.glob("*.png")} == {"sandbox-1.png", "sandbox-2.png"}


def test_saving_asks_before_replacing_a_scene_and_never_replaces_anything_else(painter, tmp_path):
    (path := tmp_path / "mine.json").write_text("my notes")
    for key in ("P", "V", "Ctrl+S"):
        painter.press(key)
        painter.answer("mine.json")
        painter.press("Enter")
        assert path.read_text() == "my notes"
        painter.press("Esc")
    path.write_text('{"size": [3, 3]}')
    painter.press("Ctrl+S")
    painter.answer("mine")
    assert open_scene(str(path)).base.size == Size(3, 3)
    painter.press("Enter")
    assert open_scene(str(path)).base.size == Size(100, 200)


@pytest.mark.parametrize("ending", ["V", "Esc"])
def test_a_recording_has_the_moving_frames_however_it_ends(painter, tmp_path, ending):
    painter.stroke((5, 5))
    painter.press("V")
    painter.answer("film")
    world = painter.world
    painter.press(*"TTTTT", ending)
    with Image.open(tmp_path / "film.gif") as film:
        assert (film.n_frames, film.size) == (4, (800, 400))
        film.seek(3)
        assert film.convert("RGB").tobytes() == picture(world, 4).convert("RGB").tobytes()


def test_a_page_holds_the_drawing_unless_the_field_is_too_large(painter, tmp_path):
    painter.stroke((5, 5))
    painter.press("Ctrl+P")
    painter.answer("mine")
    write_world_page(expected := io.BytesIO(), painter.world, "mine")
    assert (tmp_path / "mine.html").read_bytes() == expected.getvalue()
    painter.press("A")
    painter.answer("1000", "1000")
    painter.press("Ctrl+P")
    assert painter.app.dialog is None
    assert "limit for a page" in painter.screen.note.text


def test_every_form_and_fitting_can_be_painted(painter):
    painter.press("R", "4")
    for row, keys in enumerate(["M", "M", "S", "X", "U", "I", "F"]):
        painter.press(keys)
        painter.stroke((row, 0), (row, 1))
    world = painter.world
    assert [world.counts(form) for form in FORMS] == [{0b1100: 2}, {4: 2}, {4: 2}]
    assert [world.fittings_at((row, 1)) for row in range(2, 6)] == [
        [Material("source", 4, "gas")],
        [Material("drain", 4)],
        [Material("heater")],
        [Material("chiller")],
    ]


def test_no_button_is_named_like_a_colours_key(painter):
    assert not painter.buttons().keys() & set("01234567")


def test_a_wall_through_liquid_shows_its_holes_and_replace_fills_them(painter):
    painter.press("R")
    painter.stroke((40, 50), (59, 59))
    painter.press("7", "F")

    def shown_at(cell):
        painter.point((0, 0))
        x, y = map(int, painter.screen.canvas.centre_of(cell))
        return {painter.app.ui.surface.get_at((x + n, y))[:3] for n in (-1, 0, 1)}

    for _ in range(2):  # A wall over a wall is no hole.
        painter.stroke((50, 40), (50, 79))
        assert any(text.startswith("Skipped 10 striped cells") for text in painter.texts())
    assert [theme.RED in shown_at((50, col)) for col in (49, 50, 59, 60)] == [0, 1, 1, 0]
    painter.press("O")
    painter.stroke((50, 40), (50, 79))
    assert painter.world.counts() == {0b0011: 190, 0b1111: 40}
    assert theme.RED not in shown_at((50, 50))


def test_the_field_is_resized_about_its_bottom_left_and_that_is_undone(painter):
    painter.press("R")
    for keys in ("3", "0", "M", "M", "U"):
        painter.press(keys)
        painter.stroke((90, 0), (99, 99))
    before = checksum(painter.world)
    painter.press("A")
    painter.answer("0", "9")
    assert painter.app.dialog.note.tone == "bad"
    painter.press("Tab")
    painter.answer("300", "70")
    rect = (290, 0, 10, 70)
    assert painter.world.size == Size(300, 70)
    assert [painter.world.counts(f, rect) for f in FORMS] == [{0: 700, 3: 700}, {0: 700}, {0: 700}]
    assert painter.world.fittings_at((290, 69)) == [Material("heater")]
    painter.press("Z", "Y", "Z")
    assert checksum(painter.world) == before


def test_a_frame_that_redraws_only_the_field_equals_a_whole_one(painter):
    painter.press("Space")
    painter.stroke((5, 5), (30, 90))
    for cell in ((20, 20), (0, 199), (60, 60)):
        painter.point(painter.screen.canvas.centre_of(cell))
    ui = painter.app.ui
    painter.point(painter.screen.canvas.centre_of((70, 70)))
    assert painter.app.ui is ui
    whole = Ui(ui.surface.copy(), ui.pointer)
    whole.surface.fill(theme.BACKGROUND)
    painter.screen.draw(whole)
    assert pygame.image.tobytes(whole.surface, "RGB") == pygame.image.tobytes(ui.surface, "RGB")


def test_it_idles_when_paused_and_is_kept_behind_the_chooser(painter):
    painter.stroke((5, 5))
    painter.until(lambda: painter.screen.pace.dots)
    assert not painter.screen.update()
    world = painter.world
    painter.press("Esc", "5")
    assert painter.world is world


@pytest.mark.parametrize("way_in", [[], ["G"], ["J", "Enter"]])
def test_no_two_actions_share_a_key(painter, way_in):
    painter.press(*way_in)
    keys = [key for action in painter.screen.actions() for key in action.keys.split()]
    assert len(keys) == len(set(keys))
