"""Flipping, turning and shifting a board."""

import pytest

import puzzlecli
from frontends.editor.levels import StoredLevel
from frontends.editor.tools import Editing, editing_for
from frontends.editor.tools.grids import FLIP_ACROSS
from puzzlecore.errors import InputError
from puzzlecore.games.grid import STEPS, SYMMETRIES, transformed
from puzzlecore.games.icecream import FACINGS, IceCream
from puzzlecore.games.notation import read_gameid
from tests.frontends.driver import Driver
from tests.support import TWO_BALLS

ICE_CREAM = IceCream.build("left", frozenset({5, 45}), (72, 27)).gameid


@pytest.fixture
def editing(window, no_search):
    def start(gameid):
        window.app.window.size = 500, 340  # Small frames are quick to draw.
        return Driver(window.app), window.editor.show(StoredLevel(gameid), None).drawing

    return start


@pytest.mark.parametrize(
    ("before", "key", "after"),
    [
        ("getitout:ox./...:R0,T0", "H", "getitout:.xo/...:L0,T2"),
        ("getitout:ox./...:R0,T0", "V", "getitout:.../ox.:B0,R1"),
        ("getitout:ox./...:R0,T0", "R", "getitout:.o/.x/..:B1,R0"),
        ("getitout:ox./...:R0,T0", "Ctrl+Shift+Right", "getitout:.ox/...:R0,T1"),
        ("getitout:ox./xxx:R0,T0", "Ctrl+Shift+Down", "getitout:xxx/ox.:R1,T0"),
        ("blobs:oo./...", "R", "blobs:.o/../..:.o/.o/.."),
        ("blobs:oo./...", "Ctrl+Shift+Down", "blobs:.../o..:.../oo."),
        (ICE_CREAM, "H", IceCream.build("right", frozenset({4, 44}), (77, 22)).gameid),
        (ICE_CREAM, "Ctrl+Shift+Left", IceCream.build("left", frozenset({4, 44}), (71, 26)).gameid),
        ("cloth:able:1:2:1:112/234", "H", "cloth:able:1:2:1:211/432"),
        ("cloth:able:1:2:1:112/234", "V", "cloth:able:1:2:1:234/112"),
    ],
)
def test_each_is_one_step_of_undo(editing, before, key, after):
    user, drawing = editing(before)
    user.press(key)
    assert drawing.puzzle.gameid == after
    user.press("Z")
    assert (drawing.puzzle.gameid, drawing.earlier) == (before, [])


@pytest.mark.parametrize(
    ("gameid", "button", "why"),
    [
        ("getitout:o../...:R1", "Shift left", "a ball off"),
        ("getitout:o../...:R1", "Shift down", "a door off"),
        ("getitout:o.x/...:R1", "Shift right", "a dark square off"),
        ("blobs:oo/..", "Shift right", "a ring off"),
        ("blobs:.o/..", "Shift left", "a blob off"),
        (ICE_CREAM, "Shift up", "a black square off"),
        ("cloth:able:1:2:1:1123", "Flip across", "odd number of columns"),
        ("cloth:able:1:2:1:1123", "Flip down", "even number of rows"),
        ("cloth:able:1:2:1:1123", "Turn", "point up or down"),
        ("cloth:able:1:2:1:1123", "Shift up", "no gaps"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(editing, gameid, button, why):
    user, drawing = editing(gameid)
    user.click_button(button)
    assert why in user.screen.message().text
    assert (drawing.puzzle.gameid, drawing.earlier) == (gameid, [])
    assert all(each.why for _, each in user.app.ui.clickable if not each.enabled)


@pytest.mark.parametrize(
    "gameid",
    [TWO_BALLS, *(IceCream.build(f, frozenset({42, 54, 35}), (55, 43)).gameid for f in FACINGS)],
)
def test_the_solution_flipped_or_turned_likewise_still_wins(gameid):
    puzzle, solution = read_gameid(gameid), puzzlecli.solve(gameid)["solution"]
    key_of = {step: key for key, step in STEPS.items()}
    for symmetry in SYMMETRIES:
        other = editing_for(puzzle.game).transformed(puzzle, symmetry)
        assert read_gameid(other.gameid) == other
        state, (top, left) = other.start, transformed((0, 0), puzzle.size, symmetry)
        for key in solution:
            row, col = transformed(STEPS[key], puzzle.size, symmetry)
            state = other.step(state, key_of[row - top, col - left])
        assert other.won(state)


def test_a_game_need_not_supply_them():
    editing = editing_for("blobs")
    with pytest.raises(InputError, match="cannot be flipped"):
        Editing.transformed(editing, editing.blank(), FLIP_ACROSS)
    with pytest.raises(InputError, match="cannot be shifted"):
        Editing.shifted(editing, editing.blank(), STEPS["U"])
