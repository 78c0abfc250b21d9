"""What every game shares in the window: questions, keyboards, the timer, size, zoom and labels."""

import pygame
import pytest

from frontends.art import art_for, artwork_for
from frontends.art.geometry import Box
from frontends.art.labels import draw_labels, room_for_board
from frontends.play.history import Bests
from frontends.play.session import Session
from frontends.play.setup import Setup
from frontends.play.solutions import checked_win
from frontends.window.main_window import MainWindow
from frontends.window.raster import RasterCanvas
from puzzlecore.games import GAMES
from puzzlecore.games.notation import read_gameid
from tests.frontends.driver import Driver
from tests.support import NO_WIN, ONE_MOVE, Clock

CORRIDOR = "getitout:o..:R0"
FULL = "/".join(["o" * 30] * 20)
WIDE_BLOBS = f"blobs:{FULL}:{FULL[:-1]}."


class Player(Driver):
    @property
    def in_play(self):
        return self.screen.session.in_play

    def strike(self, letter, place, mod=0):
        """A key as SDL reports it while text input is off."""
        typed = letter if letter.isascii() else ""
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.post(kind, key=ord(letter), scancode=place, mod=mod, unicode=typed)


@pytest.fixture
def playing(main_window, monkeypatch):
    def start(gameid, solution=None):
        """Best is the solution given, so that no search is started."""
        monkeypatch.setattr("frontends.play.jobs.BackgroundJobs.start", lambda *_: None)
        session = main_window.show_game("icecream")
        session.clock = Clock()
        session.load(gameid)
        if solution:
            session.in_play.solutions.set_answer(checked_win(session.in_play.puzzle, solution))
        main_window.app.tick()
        return Player(main_window.app)

    return start


def watch_to_the_end(player):
    while player.in_play.showing_solution:
        player.screen.session.clock.now += 5
        player.app.tick()


def test_a_stray_s_changes_nothing_even_if_it_is_held(playing):
    player = playing(CORRIDOR, "RRR")
    player.press("Right")
    for kind in (pygame.KEYDOWN, pygame.KEYDOWN, pygame.KEYUP):
        player.post(kind, key=pygame.K_s, mod=0, unicode="s")
    assert "no personal best" in player.app.dialog.text
    player.press("Esc", "Right", "Right")
    assert player.in_play.bests.fewest_moves == 3


@pytest.mark.parametrize("agree", ["S", "Enter"])
def test_a_watched_solution_is_no_win_and_is_not_forgotten(playing, agree):
    player = playing(CORRIDOR, "RRR")
    player.press("S", agree)
    watch_to_the_end(player)
    player.press("Z", "Y", "Space", "Z")
    assert (player.in_play.attempt.won, player.in_play.bests) == (True, Bests())
    player.press("S")
    assert (player.app.dialog, player.in_play.showing_solution) == (None, True)
    watch_to_the_end(player)
    player.press("G", "Enter", "Right", "Right", "Right")
    assert player.in_play.bests == Bests(won=True)


def test_undo_brings_back_what_restart_cleared(playing):
    player = playing(NO_WIN)
    player.press("Left", "Up")
    player.screen.session.clock.now += 30
    player.press("Space", "Space", "Z")
    assert (player.in_play.attempt.moves, player.in_play.attempt.seconds) == (["L", "U"], 30)
    player.press("Z", "Z", "Z")
    assert player.in_play.attempt.moves == []


@pytest.mark.parametrize("rounds", [0, 1])
def test_undo_brings_back_a_half_made_round(playing, rounds):
    player = playing("blobs:.oo/o.o/oo.")
    player.press(*["Tab", "Down", "K", "Enter"] * rounds, "Tab", "Down")
    goals = dict(player.screen.controls.draft.goals)
    player.press("Space", "Z")
    assert (len(player.in_play.attempt.moves), player.screen.controls.draft.goals) == (
        rounds,
        goals,
    )


@pytest.mark.parametrize("letters", ["янй", "ζυ;"], ids=["Russian", "Greek"])
def test_letter_keys_go_by_their_place_in_another_alphabet(playing, letters):
    player, (z, y, q) = playing(NO_WIN), letters
    player.press("Left")
    player.strike(z, pygame.KSCAN_Z)
    assert player.in_play.attempt.moves == []
    player.strike(y, pygame.KSCAN_Y, pygame.KMOD_LCTRL)
    assert player.in_play.attempt.moves == ["L"]
    player.strike(q, pygame.KSCAN_Q, pygame.KMOD_LCTRL)
    assert not player.app.running


def test_a_latin_letter_goes_by_its_name_wherever_it_is(playing):
    player = playing(NO_WIN)
    player.press("Left")
    player.strike("z", pygame.KSCAN_Y)
    assert player.in_play.attempt.moves == []


@pytest.mark.parametrize(
    ("letter", "place"),
    [("/", pygame.KSCAN_SLASH), ("ß", pygame.KSCAN_MINUS), (",", pygame.KSCAN_M)],
)
def test_the_question_mark_works_with_text_input_off(playing, letter, place):
    player = playing(NO_WIN)
    player.strike(letter, place, pygame.KMOD_LSHIFT)
    assert player.app.dialog.title == "Eat Ice Cream"


def test_text_input_is_on_only_while_a_field_has_the_focus(playing, main_window, monkeypatch):
    player, switched = playing(NO_WIN), []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    player.press("Left", "G", "Esc")
    player.click_button("GameID")
    player.post(pygame.TEXTINPUT, text="日本")  # An input method sends no keys first.
    assert player.screen.field.text == "日本"
    main_window.show_chooser()
    player.app.tick()
    assert switched == ["on", "off", "on", "off"]


@pytest.mark.parametrize("keys", [[], ["?"], ["G"]])
def test_the_timer_stops_while_another_window_has_the_focus(playing, keys):
    player = playing(NO_WIN)
    player.press("Left", *keys)
    for kind in ("FOCUSLOST", "MINIMIZED", "RESTORED", "FOCUSGAINED"):
        player.post(getattr(pygame, f"WINDOW{kind}"))
        player.screen.session.clock.now += 10
    assert player.in_play.attempt.seconds == 10


@pytest.mark.parametrize("saved_before", [False, True])
def test_options_that_give_no_puzzle_are_not_remembered(main_window, saved_before):
    hopeless = Setup(moves="9", options={"size": [2, 2]})
    session, player = main_window.show_game("blobs"), Player(main_window.app)
    if saved_before:
        main_window.history.save_setting("setup.blobs", hopeless._asdict())
        player.press("N")
    else:
        session.change_setup(hopeless)
    player.until(lambda: "allow none" in player.screen.message().text)
    assert Session("blobs", main_window.history).maker.setup("blobs") == Setup()


@pytest.mark.parametrize(
    ("gameid", "reason"),
    [
        ("05505" + "99" * 12, "mouth would leave"),
        ("00555" + "99" * 12, "cone would leave"),
        ("07755" + "45" * 12, "black square"),
    ],
)
def test_a_refused_move_says_why(playing, gameid, reason):
    player = playing(gameid)
    player.press("Up")
    assert reason in player.screen.message().text
    player.press("Down")
    assert player.screen.message().text == ""


def test_the_window_suits_its_desktop_and_keeps_its_size(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    sizes = []
    for desktop, resized in (
        ((3840, 2160), (3000, 900)),
        ((1024, 768), None),
        ((3840, 2160), None),
    ):
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda desktop=desktop: [desktop])
        with MainWindow() as opened:
            sizes.append(opened.app.window.size)
            opened.app.window.size = resized or sizes[-1]
    assert sizes == [(2280, 1440), (984, 698), (3000, 900)]


def test_the_mouse_is_followed_where_a_point_is_two_pixels(playing, monkeypatch):
    player = playing(ONE_MOVE)
    window, (x, y) = player.app.window, player.buttons()["Left"].center

    class DenseWindow:
        size = window.size[0] // 2, window.size[1] // 2

        def __getattr__(self, name):
            return getattr(window, name)

    monkeypatch.setattr(player.app, "window", DenseWindow())
    player.click((x / 2, y / 2))
    assert player.in_play.attempt.won


def test_the_wheel_zooms_about_the_pointer_and_hidden_cells_take_no_clicks(playing):
    player = playing(WIDE_BLOBS)
    controls, viewport = player.screen.controls, player.screen.viewport
    side, point = controls.squares.side, controls.squares.centre((9, 20))
    player.point(point)
    player.post(pygame.MOUSEWHEEL, x=0, y=2)
    assert (controls.squares.side >= 2 * side, controls.squares.cell_at(point)) == (True, (9, 20))
    player.post(pygame.MOUSEBUTTONDOWN, pos=point, button=pygame.BUTTON_RIGHT)
    player.point(point, buttons=(0, 0, 1), rel=(3 * controls.squares.side, 0))
    assert controls.squares.cell_at(point) == (9, 17)
    player.click((2, viewport.view.centery))
    assert not controls.draft.is_split
    player.click(point)
    assert controls.draft.is_split


def test_keys_zoom_and_pan_as_far_as_the_edge_and_the_view_follows_a_choice(playing):
    player = playing(WIDE_BLOBS)
    viewport = player.screen.viewport

    def shows(cell):
        return viewport.view.collidepoint(viewport.grid.centre(cell))

    player.press("+", "=", *["Shift+Right", "Shift+Down"] * 6)
    assert (shows((0, 0)), shows((19, 29))) == (False, True)
    assert viewport.grid.frame.right == pytest.approx(viewport.view.right, abs=1)
    player.press("Tab")
    assert (shows((0, 0)), shows((19, 29))) == (True, False)
    player.press("0")
    assert (shows((0, 0)), shows((19, 29))) == (True, True)


@pytest.fixture
def labels(monkeypatch):
    written = []
    monkeypatch.setattr(
        RasterCanvas, "text", lambda _, __, text, at, ___: written.append((text, at))
    )
    return written


@pytest.mark.parametrize("game", GAMES)
def test_any_canvas_can_have_the_labels_of_any_game(game, labels):
    puzzle, area = read_gameid(artwork_for(game).sample), pygame.Rect(0, 0, 300, 300)
    canvas = RasterCanvas(pygame.Surface(area.size))
    board = room_for_board(Box(*area), 10)
    draw_labels(canvas, art_for(puzzle).grid(board), board, 10)
    assert [int(text) for text, _ in labels] == [*range(puzzle.size.cols), *range(puzzle.size.rows)]
    assert all(area.collidepoint(at) for _, at in labels)


def test_a_zoomed_boards_labels_stay_in_sight_beside_their_cells(playing, labels):
    player = playing(WIDE_BLOBS)
    player.press("+", "+")
    labels.clear()
    player.point((0, 0))
    view, squares = player.screen.viewport.view, player.screen.controls.squares
    assert 0 < len(labels) < 50
    for text, (x, y) in labels:
        assert squares.cell_at((x, y))[y < view.top] == int(text)
        assert player.app.ui.rect.collidepoint(x, y)
