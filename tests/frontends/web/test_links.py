"""The page's links, and the page where it is not alone: on disk, in a frame, or with no scripts."""

import html
from urllib.parse import quote

from tests.frontends.web.browser import BALLS, BLOBS, CLOTH, ICE_CREAM
from tests.support import ONE_MOVE

DOORS = "getitout:o./..:L0,T1"


def test_links_are_read_as_chat_programs_leave_them(visit):
    player = visit()
    for fragment, gameid in [
        (quote(BLOBS.upper(), safe=""), BLOBS),
        (f"{ICE_CREAM}.", ICE_CREAM),
        (f"{BLOBS}.", BLOBS),
        (f"{DOORS}).", DOORS),
        (BLOBS.replace("...", "\u2026"), BLOBS),
        (f"{BALLS}\u2026", BALLS),
        ("blobs:o.%2E.", "blobs:o.."),
        ("4", CLOTH),
        ("1!", ICE_CREAM),
    ]:
        player.page.goto(f"{player.url}#{fragment}")
        assert (player.data("gameid"), player.text("problem")) == (gameid, "")
    for fragment, problem in [
        (BLOBS.rstrip("."), "cut short"),
        (ONE_MOVE[:9], "29 digits"),
        ("5", "no level 5"),
        ("%E0%A4%A", "not a valid GameID"),
        ("constructor:1", "not a valid GameID"),
        ("blobs:<img src=x>", "not a valid GameID"),
    ]:
        player.page.goto(f"{player.url}#{fragment}")
        assert problem in player.text("problem")
    player.page.reload()
    assert (player.data("screen"), player.page.is_visible("#problem")) == ("front", True)


def test_a_key_on_the_front_screen_is_played(visit):
    player = visit()
    player.page.goto(player.url)
    player.keys("Tab", "q")
    assert player.data("screen") == "front"
    player.keys(*"URR")
    assert (player.data("gameid"), player.state) == (ICE_CREAM, "won")


def test_keys_for_blobs_may_start_with_tab_on_the_front_screen(visit, publish, four_levels):
    player = visit(file=publish(four_levels[1:]))
    player.page.goto(player.url)
    player.keys("Tab", "Tab", *"RRR", "Tab", *"DDD", "Enter")
    assert (player.data("gameid"), player.state) == (BLOBS, "won")


def test_a_link_is_copied_only_where_it_would_work(visit, four_games):
    player = visit()
    player.open(DOORS)
    player.press("Copy link")
    player.page.wait_for_selector("#link[open]")
    assert "a file on this device" in player.text("link-why")
    assert player.page.evaluate("navigator.clipboard.readText()") == DOORS
    player.keys("Escape", "n", "l")
    player.page.fill("#search", DOORS)
    player.keys("Enter")
    assert (player.data("screen"), player.data("gameid")) == ("play", DOORS)

    # The test answers this address itself, so nothing leaves the browser.
    player.url = "https://puzzles.invalid/pack.html"
    player.page.route("**/*", lambda route: route.fulfill(path=four_games))
    for gameid, fragment in ((BLOBS, f"{BLOBS[:-1]}%2E"), (DOORS, DOORS.replace(",", "%2C"))):
        player.open(gameid)
        player.press("Copy link")
        player.wait_for("The link is copied")
        assert player.page.evaluate("navigator.clipboard.readText()") == f"{player.url}#{fragment}"


def test_in_a_frame_it_leaves_the_focus_and_gives_the_gameid(visit, four_games):
    page = visit().page
    page.set_content("<input><div></div>")
    page.focus("input")
    frame = f'<iframe width="400" height="600" srcdoc="{html.escape(four_games.read_text())}">'
    page.evaluate("frame => (document.querySelector('div').innerHTML = frame)", frame)
    inside = page.frame_locator("iframe")
    inside.locator("#continue").wait_for()
    assert page.evaluate("document.activeElement.tagName") == "INPUT"
    inside.locator("#continue").click()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("c")
    assert "inside another page" in inside.locator("#link[open]").inner_text()
    assert inside.locator("#link-text").input_value() == ICE_CREAM
    assert inside.locator("body").get_attribute("data-moves") == "U"


def test_with_no_scripts_it_says_what_to_do(browser, four_games):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(four_games.as_uri())
        assert "open it in a web browser" in page.inner_text("body")
        assert page.get_by_role("button").count() == 0
