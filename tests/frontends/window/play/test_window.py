"""Each game, through the real window."""

import dataclasses
import itertools
import random
import sys

import pygame
import pytest

import puzzlecli
from frontends.art import artwork_for
from frontends.art.cloth.lattice import Lattice
from frontends.art.geometry import Box
from frontends.window.controls import ArrowControls
from puzzlecore.games import GAMES
from puzzlecore.games.grid import Size
from puzzlecore.games.notation import read_gameid, read_solution
from tests.frontends.driver import ARROWS, Driver
from tests.support import BEST_152, NO_WIN, ONE_MOVE, TWO_BALLS, Clock, run

KNOT = "blobs:.oo/o.o/oo."
SMALL_CLOTH = "cloth:able:7:8:4:11223/31A24/44213"


class Player(Driver):
    @property
    def in_play(self):
        return self.screen.session.in_play

    @property
    def controls(self):
        return self.screen.controls

    def click_mover(self, blob, axis):
        layout = self.controls.layout(self.controls.squares)
        placed = itertools.chain(*layout.values())
        self.click(next(centre for mover, centre, _ in placed if mover == (blob, axis)))


@pytest.fixture
def playing(main_window):
    def start(gameid):
        """The solution comes along, as from a pack."""
        record = puzzlecli.solve(gameid)
        main_window.show_game(record["game"]).load(f"{gameid} {record['solution'] or ''}")
        main_window.app.tick()
        return Player(main_window.app), read_solution(read_gameid(gameid), record["solution"] or "")

    return start


@pytest.mark.parametrize("gameid", [BEST_152, TWO_BALLS])
def test_arrow_keys_win(playing, gameid):
    player, moves = playing(gameid)
    player.press(*(ARROWS[move] for move in moves))
    assert player.in_play.bests.fewest_moves == len(moves)


def test_arrow_buttons_win_and_a_loss_can_be_undone(playing):
    player, moves = playing(TWO_BALLS)
    player.click_button("Right")
    assert "the ball at row 1, column 3 hits the wall" in player.in_play.status.note.text
    player.click_button("Undo")
    for move in moves:
        player.click_button(ARROWS[move])
    assert player.in_play.attempt.won


def test_blobs_are_won_with_the_mouse(playing):
    player, rounds = playing(KNOT)
    for move in rounds:
        player.click_button("Split")
        for axis, index in player.controls.draft.lines:
            if move[axis][index] != index:
                blob = min(each for each in player.in_play.attempt.state if each[axis] == index)
                player.click_mover(blob, axis)
                assert player.controls.chosen == (blob, axis)
                goal = (blob[0], move[1][index]) if axis else (move[0][index], blob[1])
                player.click(player.controls.squares.centre(goal))
        player.click_button("Leave the rest")
        player.click_button("Grow")
    assert player.in_play.attempt.won


def test_blobs_are_won_with_keys_and_undone_a_step_at_a_time(playing):
    player, _ = playing("blobs:.o/o.")
    player.press("Enter", "Tab", "Down", "Enter")
    assert not player.in_play.attempt.moves, "Grow must wait for every small blob"
    player.press("Right", "Enter")
    assert player.in_play.attempt.won
    player.press("Z", "Z")
    assert player.controls.draft.goals == {(0, 0): 1}
    player.press("Y", "Y")
    assert player.in_play.attempt.won


def test_redo_does_not_throw_away_a_changed_round(playing):
    player, _ = playing(KNOT)
    player.press("Tab", "Down", "K", "Enter", "Z", "Tab", "Down", "Y")
    assert (player.in_play.attempt.moves, player.controls.draft.goals[0, 0]) == ([], 2)
    player.press("Z", "Y", "Z")
    assert player.controls.draft.goals[0, 0] == 1


def test_the_solution_clears_a_round_that_was_begun(playing):
    player, _ = playing(KNOT)
    player.press("Tab", "Down")
    player.in_play.toggle_solution()
    player.controls.refresh()
    assert not player.controls.draft.is_split


def test_each_of_a_crowd_of_small_blobs_can_be_chosen(playing):
    player, _ = playing("blobs:ooo/ooo/ooo:ooo/ooo/oo.")
    player.press("Enter")
    for line in player.controls.draft.lines:
        player.controls.draft.send(line, 0)
    crowd = [mover for mover, *_ in player.controls.layout(player.controls.squares)[0, 0]]
    assert len(crowd) == 6
    for mover in crowd:
        player.click_mover(*mover)
        assert player.controls.chosen == mover


def test_cloth_is_won_with_the_mouse_after_a_preview(playing):
    player, clicks = playing(SMALL_CLOTH)
    player.point(player.controls.lattice.centroid((0, 0)))
    assert player.controls.prompt() == "2 triangles: 2 points."
    for cell in clicks:
        player.click(player.controls.lattice.centroid(cell))
    assert player.in_play.bests.highest_score == 20


def test_cloth_is_won_with_the_cursor(playing):
    player, clicks = playing(SMALL_CLOTH)
    player.press("Up")
    for cell in clicks:
        for axis, key in enumerate(("Down", "Right")):
            while player.controls.cursor[axis] != cell[axis]:
                player.press(key)
        player.press("Enter")
    assert player.in_play.attempt.won


def test_cloth_warns_before_a_tear_and_plays_on_after_it(playing):
    player, _ = playing("cloth:able:1:9:1:1234/2341")
    player.press("Up", "Enter")
    assert "tears its row" in player.controls.prompt()
    player.press("Enter")
    assert player.in_play.attempt.state.board[1] == "XXXX"
    assert "play on" in player.in_play.status.note.text


def test_a_cloth_hint_leaves_the_preview_working_and_can_be_returned_to(playing):
    player, _ = playing("cloth:able:1:2:1:11/23")
    player.press("I")
    player.until(lambda: player.in_play.hint)
    player.press("Down")
    assert player.controls.prompt() == "1 triangle: 0 points."
    player.press("I", "Enter")
    assert player.in_play.attempt.won


def test_hit_testing_follows_the_triangles_edges():
    lattice = Lattice.fit(Size(3, 5), Box.at(10, 20, 500, 400))
    for cell in lattice.size.cells():
        middle = pygame.Vector2(lattice.centroid(cell))
        for corner, other in itertools.combinations(map(pygame.Vector2, lattice.corners(cell)), 2):
            for share in (0.05, 0.5, 0.95):
                on_edge = corner.lerp(other, share)
                inward = (middle - on_edge).normalize()
                assert lattice.cell_at(on_edge + inward) == cell
                assert lattice.cell_at(on_edge - inward) != cell


@pytest.mark.parametrize("gameid", [TWO_BALLS, "blobs:oo/o.", SMALL_CLOTH])
def test_the_solution_plays_itself(playing, gameid):
    player, moves = playing(gameid)
    player.press("S", "S")
    player.until(lambda: player.in_play.attempt.won)
    assert (len(player.in_play.attempt.moves), player.in_play.bests.fewest_moves) == (
        len(moves),
        None,
    )


@pytest.mark.parametrize("gameid", ["blobs:.o/o.", "cloth:able:1:2:1:11/23"])
def test_a_hint_then_enter_makes_the_move(playing, gameid):
    player, _ = playing(gameid)
    player.press("I")
    player.until(lambda: player.in_play.hint)
    player.press("Enter")
    assert player.in_play.attempt.won


@pytest.mark.parametrize("game", GAMES)
def test_every_action_has_a_button_and_keys_of_its_own(playing, game):
    player, _ = playing(artwork_for(game).sample if game != "cloth" else SMALL_CLOTH)
    actions, buttons = player.screen.actions(), player.buttons()
    assert {action.label for action in actions} - buttons.keys() == {"Type a GameID"}
    keys = [key for action in actions if action.enabled for key in action.keys.split()]
    assert all(action.keys for action in actions)
    assert len(keys) == len(set(keys))
    assert all(player.app.ui.rect.contains(rect) for rect in buttons.values())


def test_typing_a_bad_gameid_gets_a_message_and_plays_no_move(playing):
    player, _ = playing(NO_WIN)
    player.press("G", *"blobs:ox", "Left", "Enter")
    assert "is 'x'" in player.screen.message().text
    assert player.in_play.attempt.moves == []
    player.press("Delete", "o", "Enter")
    assert (player.in_play.puzzle.gameid, player.screen.title) == ("blobs:oo", "Blobs - puzzlecli")


def test_the_field_keeps_its_keys_until_a_button_is_clicked(playing):
    player, _ = playing(NO_WIN)
    player.press("Left", "G", "Ctrl+Z")
    assert player.in_play.attempt.moves == ["L"]
    player.click_button("Restart")
    player.press("Right")
    assert player.in_play.attempt.moves == ["R"]


def test_the_timer_stops_only_while_the_window_is_minimised(main_window):
    session, player = main_window.show_game("icecream"), Player(main_window.app)
    session.clock = clock = Clock()
    session.load(NO_WIN)
    for expected in (0, 10):
        for kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
            player.post(kind)
            clock.now += 10
        assert player.in_play.attempt.seconds == expected
        player.press("Left")


def test_copy_and_paste(playing):
    player, _ = playing(NO_WIN)
    player.click_button("Copy")
    assert pygame.scrap.get_text() == NO_WIN
    pygame.scrap.put_text("")
    player.press("Ctrl+V")
    assert "holds no text" in player.screen.message().text
    pygame.scrap.put_text(f' "{ONE_MOVE}"\r\n')
    player.click_button("Paste")
    player.click_button("Load")
    player.press("B")
    assert player.in_play.puzzle.gameid == NO_WIN
    player.press("F")
    assert player.in_play.puzzle.gameid == ONE_MOVE


def test_the_options_panel_makes_the_puzzle_asked_for(playing):
    player, _ = playing(TWO_BALLS)
    player.press("O", "Left", "Down", "Left", "Left", "Down", "Down", "Left", "Enter")
    player.until(lambda: player.in_play.puzzle.gameid != TWO_BALLS)
    assert (player.in_play.puzzle.size, len(player.in_play.puzzle.start.balls)) == ((8, 10), 4)


def test_the_options_panel_stays_open_on_a_contradiction(playing):
    player, _ = playing(TWO_BALLS)
    player.press("O", "Down", "Shift+Left", "Down", "Shift+Left", "Down", "Right", "Enter")
    assert player.app.dialog is not None
    player.click((1, 1))
    assert player.app.dialog is None


def test_the_chooser_starts_blobs_on_its_levels_in_order(main_window):
    main_window.show_chooser()
    player = Player(main_window.app)
    player.click_button("Blobs")
    assert player.in_play.name == "First split"
    player.press("N", "?", "Esc")
    assert player.in_play.name == "Stay put"
    player.press("L", "Down", "Enter")
    assert player.in_play.name == "Meet halfway"
    player.press("Esc", "3")
    assert player.in_play.name == "Meet halfway"


@pytest.mark.parametrize(
    "gameid",
    [ONE_MOVE, TWO_BALLS, KNOT, "blobs:../..:o./..", "cloth:able:7:20:3:1RS23/3GAB4/44X13"],
)
def test_random_keys_and_clicks_leave_a_game_that_is_saved_as_it_stands(main_window, gameid):
    keys = [*ARROWS.values(), "Enter", "Tab", "Z"] * 4 + [*"YYKISBFHOLG?", "Space", "Esc", "Ctrl+V"]
    rng, player = random.Random(gameid), Player(main_window.app)
    main_window.app.window.size = width, height = 500, 340  # Small frames are quick to draw.
    for _ in range(3):
        session = main_window.show_game("icecream")
        session.load(gameid)
        for _ in range(40):
            if rng.random() < 0.7:
                player.press(rng.choice(keys))
            else:
                player.drag((rng.randrange(width), rng.randrange(height)), button=rng.randint(1, 3))
        session.close()
        puzzle, moves = session.in_play.puzzle, session.in_play.attempt.moves
        assert main_window.history.find(puzzle.gameid).moves == puzzle.write_moves(moves)


def test_an_idle_window_asks_for_no_frames(playing):
    player, _ = playing(TWO_BALLS)
    player.until(lambda: not player.screen.session.busy)
    assert not player.screen.update()


@pytest.mark.parametrize("command", [["play"], ["play", "--gameid", ONE_MOVE]])
@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_there_is_one_line(command):
    result = run(*command, env={"DISPLAY": "", "WAYLAND_DISPLAY": "", "SDL_VIDEODRIVER": ""})
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == "error: there is no display to open a window on\n"


def test_a_game_with_no_controls_is_played_with_the_arrows(playing, monkeypatch):
    plain = dataclasses.replace(GAMES["icecream"], controls=None)
    monkeypatch.setattr("frontends.window.controls.GAMES", {"icecream": plain})
    player, _ = playing(ONE_MOVE)
    player.press("Left")
    assert type(player.controls) is ArrowControls
    assert player.in_play.attempt.won
