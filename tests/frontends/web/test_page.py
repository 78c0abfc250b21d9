"""The exported page, played in a real browser: its games, screens and layout."""

import itertools
import json
import re
import shutil
from pathlib import Path

import pytest

from frontends.play.stars import stars
from frontends.publication import MAX_PUZZLES
from frontends.web.linking import ROOT, Linker
from tests import support
from tests.frontends.web.browser import (
    BALLS,
    BLOBS,
    CLOTH,
    DESKTOP,
    ICE_CREAM,
    MARKUP,
    PHONE,
    WAYS,
    level,
    triangle,
)
from tests.support import NO_WIN, ONE_MOVE, run


def win_by_keys(player, gameid):
    keys = {
        ICE_CREAM: "URR",
        BALLS: "DRDRD",
        BLOBS: ["Enter", "Tab", *"DDD", "Tab", *"RRR", "Enter"],
        CLOTH: [*"UU", "Enter", *"DD", "Enter"],
    }
    player.keys(*keys[gameid])


def win_by_pointing(player, gameid):
    if gameid == ICE_CREAM:
        for key in "URR":
            player.press(WAYS[key])
    elif gameid == BALLS and player.hand == "touch":
        player.swipe("DRDRD")
    elif gameid == BALLS:
        for key in "DRDRD":
            player.press(WAYS[key])
    elif gameid == BLOBS:
        player.press("Split")
        for point in ((0.26, 0.32), (0.5, 3.5), (0.66, 0.74), (3.5, 0.5)):
            player.hit_board(*point)
        player.press("Grow")
    else:
        player.hit_board(*triangle(0, 0))
        player.hit_board(*triangle(2, 0))


@pytest.mark.parametrize(
    ("hand", "device", "scheme"),
    [("keyboard", DESKTOP, "dark"), ("mouse", DESKTOP, "light"), ("touch", PHONE, "dark")],
)
def test_every_game_is_won(visit, hand, device, scheme):
    motion = "no-preference" if hand == "touch" else "reduce"
    player = visit(hand, device, color_scheme=scheme, reduced_motion=motion)
    for gameid in (ICE_CREAM, BALLS, BLOBS, CLOTH):
        player.open(gameid)
        assert player.state == "playing"
        (win_by_keys if hand == "keyboard" else win_by_pointing)(player, gameid)
        assert player.state == "won", gameid
        assert "Won in" in player.text("announcer")
        size = player.page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
        assert size == [*device["viewport"].values()]
    assert player.reading("Score") == "20"
    background = player.page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert (background == "rgb(21, 24, 34)") == (scheme == "dark")


def test_the_board_the_moves_and_undo_fit_every_phone(visit):
    player = visit("touch", PHONE)
    for gameid in (ICE_CREAM, BLOBS, CLOTH):
        player.open(gameid)
        for width, height in ((360, 560), (375, 553), (640, 280), (667, 331)):
            player.page.set_viewport_size({"width": width, "height": height})
            board, *buttons = player.page.evaluate(
                """[...document.querySelectorAll("#board, #tools button, #moves button")]
                    .filter(each => !each.hidden)
                    .map(each => each.getBoundingClientRect().toJSON())"""
            )
            assert min(board["width"], board["height"]) >= min(310, height - 10)
            assert len(buttons) >= 8
            for box in buttons:
                assert min(box["width"], box["height"]) >= 40
                assert 0 <= box["left"] < box["right"] <= width
                assert 0 <= box["top"] < box["bottom"] <= height


def test_the_readings_are_whole_on_a_short_desktop(visit):
    player = visit()
    player.open(CLOTH)
    assert player.page.evaluate("readings.scrollHeight <= readings.clientHeight")
    assert player.page.evaluate("document.body.scrollHeight") == DESKTOP["viewport"]["height"]


def test_from_the_front_screen_to_the_ending_and_back(visit, publish):
    levels = [
        level(ICE_CREAM, "URR", pack="New"),
        level(ONE_MOVE, "L", pack="New"),
        level(NO_WIN, None, pack="Old"),
        level(BALLS, "DRDRD", pack="Old"),
    ]
    player = visit("touch", PHONE, publish(levels, author="Class 5", notes="Good luck"))
    page = player.page
    page.goto(player.url)
    assert (player.text("author"), player.text("pack-notes")) == ("By Class 5", "Good luck")
    assert (player.data("gameid"), player.state) == (ICE_CREAM, "playing")
    assert page.locator(".card:has(svg use) > small").all_inner_texts() == ["New", "Old", "Old"]
    player.press("About stars")
    assert "within a quarter of Best" in page.inner_text("#star-rules")
    player.press("Close")
    player.press(re.compile("^Play"))
    player.keys(*"DUURR")
    assert player.text("status") == "Won in 5 moves. Three stars need 3 moves."
    player.press("Next level", times=2)
    player.keys("L", "n")
    assert page.inner_text("#ending-title") == "New: complete"
    assert player.text("ending-stars") == "4 of 9 stars"
    player.press("Play on")
    player.keys("l")
    for screen, gameid in [
        ("play", BALLS),
        ("ending", BALLS),
        ("play", ONE_MOVE),
        ("play", ICE_CREAM),
    ]:
        page.go_back()
        page.wait_for_selector(f'body[data-screen="{screen}"][data-gameid="{gameid}"]')
    page.go_back()
    assert page.inner_text("#continue b") == "Continue"
    assert player.text("continue").endswith("4. Get It Out")

    player.press("Reset progress", times=2)
    player.press("Cancel")
    assert "4 of 6" in player.text("sections")
    player.press("Reset progress")
    player.press("Erase it all")
    assert "0 of 6" in player.text("sections")
    assert page.evaluate("localStorage.length") == 0


def test_cloth_says_what_happened(visit):
    player = visit("touch", PHONE)
    player.open("cloth:able:2:90:4:B1123R2/2343434/3A212SX")
    player.hit_board(*triangle(2, 6))
    assert "cannot be clicked" in player.text("status")
    for place, words in [
        ((0, 1), "1 Gold Button multiplied that cut by 2, to 4 points."),
        ((2, 1), "The Autobandana took 3 pieces around it, for 4 points."),
        ((0, 5), "The Color Rotator turned 2 pieces clockwise."),
        (
            (2, 5),
            "Lost: the clicks ran out with the meter at 6 of 90. Undo, or play on for the score.",
        ),
    ]:
        player.hit_board(*triangle(*place))
        assert player.text("status") == words
    assert player.state == "lost"


def test_it_plays_with_no_storage_no_clipboard_and_no_motion(visit):
    player = visit("touch", PHONE)
    refusal = """for (const [owner, name] of [[window, "localStorage"], [navigator, "clipboard"]])
            Object.defineProperty(owner, name, { get() { throw new Error("refused"); } });"""
    player.devtools.send("Page.enable")
    added = player.devtools.send("Page.addScriptToEvaluateOnNewDocument", {"source": refusal})
    player.open(ICE_CREAM)
    player.devtools.send("Page.removeScriptToEvaluateOnNewDocument", added)
    transform = "document.querySelector('#picture [data-piece=mouth]').getAttribute('transform')"
    before, after = player.page.evaluate(
        f"""[{transform}, (document.querySelector("#arrows button").click(), {transform})]"""
    )
    assert (before, after) == ("translate(3.5 4.5) scale(1)", "translate(3.5 3.5) scale(1)")
    player.swipe("RR")
    assert (player.state, player.text("stars")) == ("won", "★★★")
    assert player.page.is_visible("#unsaved")
    player.press("Copy link")
    player.page.wait_for_selector("#link[open]")
    assert player.page.input_value("#link-text") == ICE_CREAM


def test_the_largest_pack_is_listed_a_page_at_a_time(visit, publish):
    player = visit(file=publish([level(ICE_CREAM, "URR")] * MAX_PUZZLES))
    player.open(ICE_CREAM)
    player.keys("l")
    assert player.page.locator("#level-list button").count() == 60
    player.page.fill("#search", "20,000")
    player.keys("Enter")
    assert player.text("place") == "20,000 of 20,000"


def test_stars_are_those_of_the_window(visit):
    figures = [0, 1, 4, 5, 6, 7, 8, 10, 13, 14]
    cases = [*itertools.product(figures, [None, *figures], [None, *figures], (False, True))]
    linker = Linker()
    module = linker.add(ROOT / "page" / "stars.js")
    theirs = visit().page.evaluate(
        f"""text => {{ {linker.script}
            const starsOf = each => {module}.stars(...each.map(value => value ?? undefined));
            return JSON.parse(text).map(starsOf); }}""",
        json.dumps(cases),
    )
    assert theirs == [stars(*case[:3], for_score=case[3]) for case in cases]


def test_a_game_from_another_package_can_bring_a_web_part(visit, tmp_path):
    shutil.copytree(support.ROOT / "tests" / "fifth_game", tmp_path, dirs_exist_ok=True)
    shutil.copy(Path(__file__).with_name("walk.js"), tmp_path)
    with (tmp_path / "walk" / "__init__.py").open("a") as package:
        package.write(
            "import dataclasses, pathlib, frontends.web.part\n"
            "part = frontends.web.part.WebPart(script=pathlib.Path('walk.js'), sprites={})\n"
            "GAME = dataclasses.replace(GAME, web=lambda: part)\n"
        )
    env = {"PYTHONPATH": str(tmp_path)}
    run("export", "--gameid", "walk:o.f", "--output", "walk.html", env=env, cwd=tmp_path)
    player = visit(file=tmp_path / "walk.html")
    player.open("walk:o.f")
    player.keys("R")
    player.take_hint()
    player.wait_for("Hint: go right")
    player.keys("R", "Space", *"RR")
    assert (player.state, player.text("stars")) == ("won", "★★★")


@pytest.mark.parametrize("device", [PHONE, DESKTOP])
def test_long_words_can_be_read_whole_and_leave_room_to_play(visit, publish, device):
    name, notes = "N\xa0\u3000\u200d\xad" + "n" * 500, "One\n\n  two\n" * 200 + "end"
    levels = [level(ONE_MOVE, "L", name=name, notes=notes, author=name)]
    path = publish(levels, name, author="Class 5\u202e", notes=f"Pack\n{notes}")
    player = visit("mouse", device, path)
    player.open(ONE_MOVE)
    assert player.page.inner_text("#notes") == notes
    width = player.page.evaluate("document.documentElement.scrollWidth")
    assert width == device["viewport"]["width"]
    assert player.page.locator("#board").bounding_box()["y"] < 300
    player.press("About")
    shown = player.page.locator("#about-body > *").all_inner_texts()
    assert shown == [name, f"By {name}", notes, name, "By Class 5\\u202e", f"Pack\n{notes}"]
    player.page.wait_for_selector("#about-body:focus")
    player.keys("Escape", "L")
    assert player.state == "won"
    for route in ("levels", "end", "home"):
        player.page.goto(f"{player.url}#{route}")
        assert not player.page.evaluate(
            """[...document.querySelectorAll("#screens > *, #screens button, #level-list")]
                .some(each => each.scrollWidth > each.clientWidth)"""
        )


def test_users_text_stays_text(visit, publish):
    labels = dict.fromkeys(("name", "notes", "author", "pack"), MARKUP)
    player = visit(file=publish([level(ONE_MOVE, "L", **labels)], MARKUP, notes=MARKUP))
    for route, name in [
        ("", "sections"),
        ("1", "name"),
        ("levels", "level-list"),
        ("end", "ending"),
    ]:
        player.page.goto(f"{player.url}#{route}")
        assert MARKUP in player.text(name)
    assert player.page.text_content("h1") == player.text("notes") == MARKUP
    assert player.page.locator("img").count() == 0
