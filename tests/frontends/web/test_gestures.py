"""The page in impatient hands: double taps, held keys, pinches and drags."""

import re

import pytest

from tests.frontends.web.browser import BALLS, BLOBS, DESKTOP, ICE_CREAM, PHONE, level, triangle

LONG_CLOTH = "cloth:able:2:90:20:2222234/3434343/1111111"
WIDE_CLOTH = f"cloth:able:2:90:20:{'/'.join(['1234' * 8] * 4)}"
FIELD = f"getitout:o{'.' * 63}/{'/'.join(['.' * 64] * 63)}:R0"
HANDS = [("touch", PHONE), ("mouse", DESKTOP)]


def shown(player):
    return [float(each) for each in player.page.get_attribute("#picture", "viewBox").split()]


@pytest.mark.parametrize(("hand", "device"), HANDS)
def test_a_double_tap_or_a_held_key_acts_once(visit, publish, hand, device):
    player = visit(hand, device, publish([level(LONG_CLOTH, "0,0", par=1)] * 30))
    player.open(LONG_CLOTH)
    player.hit_board(*triangle(2, 0), times=2)
    assert player.data("moves") == "2,0"
    player.keys("U")
    player.press("Cut", times=2)
    player.hold("Enter")
    assert player.reading("Clicks left") == "17"
    player.press("Undo", times=3)
    assert player.data("moves") == ""

    tile = re.compile("^11\\. " if hand == "touch" else "^26\\. ")
    player.keys("l")
    x, y = player.centre(player.page.get_by_role("button", name=tile))
    player.hit(x, y, times=2)
    assert (player.data("screen"), player.data("moves")) == ("play", "")
    player.hit(x, y)
    assert player.data("moves")


def test_a_double_tap_does_not_answer_its_own_question(visit):
    player = visit("touch", PHONE)
    player.open(BALLS)
    player.keys("s")
    yes = player.centre(player.page.locator("#yes"))
    player.keys("Escape")
    player.press("Menu")
    # Wherever the two buttons are, one comes to lie on the other.
    player.page.get_by_role("button", name="Solution").evaluate(
        "(b, [x, y]) => (b.style.cssText = `position: fixed; left: ${x - 20}px; top: ${y - 20}px`)",
        yes,
    )
    player.hit(*yes, times=2)
    assert player.page.is_visible("#question")


@pytest.mark.parametrize(("hand", "device"), HANDS)
def test_a_drag_on_a_zoomed_board_pans_and_makes_no_move(visit, hand, device):
    player = visit(hand, device)
    for gameid in (ICE_CREAM, WIDE_CLOTH):
        player.open(gameid)
        (x, y), whole = player.centre(player.page.locator("#board")), shown(player)
        if hand == "touch":
            apart = [[(x - far, y), (x + far, y)] for far in (20, 40, 60)]
            player.touch(apart[0][:1], *apart, [(x - 60, y)], [(x - 60, y - 50)])
        else:
            player.keys("+", "+")
        zoomed = shown(player)
        assert zoomed[2] < 0.6 * whole[2]
        player.drag((x, y), (x - 60, y))
        assert shown(player)[0] > zoomed[0]
        assert player.data("moves") == ""
        player.press("Fit")
        assert shown(player) == pytest.approx(whole)


def test_a_zoomed_board_follows_the_balls_and_the_cursor(visit, publish):
    player = visit("touch", PHONE, publish([level(FIELD, "R" * 64)]))
    player.open(FIELD)
    player.keys(*"++++++", *"RD" * 6)
    left, top, width, height = shown(player)
    assert width < 7
    assert left < 6.5 < left + width
    assert top < 6.5 < top + height
    player.open(WIDE_CLOTH)
    player.keys(*"++++", *"L" * 10)
    left, _, width, _ = shown(player)
    assert left < triangle(2, 7)[0] < left + width < 8


@pytest.mark.parametrize(("hand", "device"), HANDS)
def test_blobs_are_dragged_and_kept_where_they_are(visit, hand, device):
    player = visit(hand, device)
    player.open(BLOBS)
    player.drag(player.on_screen(0.5, 0.5), player.on_screen(0.6, 3.5))
    player.hit(*player.piece("waiting 1"))
    player.hit_board(0.26, 0.32)
    assert player.text("status") == "Now Grow."
    player.press("Undo", times=2)
    player.hit(*player.piece("waiting 0"))
    player.hit(*player.piece("waiting 1"))
    assert player.page.locator('[data-piece="settled 0"]').count() == 1
    player.drag(player.piece("settled 0"), player.on_screen(0.5, 3.5))
    player.drag(player.piece("waiting 1"), player.on_screen(3.5, 0.9))
    player.press("Grow")
    assert player.state == "won"


def test_a_double_tap_in_blobs_acts_once(visit):
    player = visit("touch", PHONE)
    player.open(BLOBS)
    player.press("Split")
    player.hit(*player.piece("waiting 0"), times=2)
    assert player.text("status").startswith("Choose a blue square")
    player.hit_board(0.5, 1.5, times=2)
    assert player.text("status").startswith("Drag or choose")
    player.press("Leave the rest")
    player.press("Grow", times=2)
    assert player.text("status").endswith("Split to begin a round.")


def test_tab_and_enter_keep_working_in_blobs(visit):
    player = visit("mouse")
    player.open(BLOBS)
    player.page.click("#name")
    player.keys("Tab", "Tab", "Tab", *"DDD", "Escape", "Tab")
    assert player.page.evaluate("document.activeElement.tagName") == "BUTTON"
    player.keys("z", "y", "Shift+Tab", *"RRR", "Tab", "Tab", "Tab", "Enter")
    assert player.state == "won"
