"""The exported page, played in a real browser."""

import itertools
import json
import shutil
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import sync_playwright

from frontends.play.stars import stars
from frontends.publication import MAX_PUZZLES, Item, Publication
from frontends.web import write_html
from frontends.web.linking import ROOT, Linker
from puzzlecore.answer import solved
from puzzlecore.games.notation import read_gameid
from tests import support
from tests.frontends.web.browser import DESKTOP, PHONE, WAYS, Player, launch
from tests.support import NO_WIN, ONE_MOVE, run

ICE_CREAM = "15543545454545454545454545454"
BALLS = "getitout:xxxx/oxxx/.oxx/...x:B2"
BLOBS = "blobs:...o/..../..../o..."
CLOTH = "cloth:able:2:6:2:2222234/3434343/1111111"
MARKUP = "</script><img src=x><!-- $title \u03a9\u0416"


def triangle(row, col):
    return (col + 1) / 2, (row + 0.5) * 0.866


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="module")
def pack(browser, tmp_path_factory):
    """Only ice cream is in it, so that the other games are opened by links alone."""
    folder = tmp_path_factory.mktemp("page")
    labels = dict.fromkeys(("name", "notes", "author"), MARKUP)
    levels = [{"gameid": ICE_CREAM}, {"gameid": ONE_MOVE, **labels}, {"gameid": NO_WIN}]
    (folder / "pack.json").write_text(json.dumps(levels))
    run("export", "--input", "pack.json", "--output", "pack.html", "--title", MARKUP, cwd=folder)
    return folder / "pack.html"


@pytest.fixture
def visit(browser, pack):
    players = []

    def visit(hand="keyboard", device=DESKTOP, file=pack, **options):
        players.append(Player(browser.new_context(**device, **options), file.as_uri(), hand))
        return players[-1]

    yield visit
    for player in players:
        player.page.context.close()
    assert [fault for player in players for fault in player.faults] == []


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
    player = visit(hand, device, color_scheme=scheme)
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


def test_undo_restart_stars_and_progress(visit):
    player = visit()
    player.open(BALLS)
    player.keys("U")
    assert (player.state, player.text("status")[:5]) == ("lost", "Lost:")
    player.keys("z", "D", "R", "z", "y", "Space")
    assert (player.state, player.reading("Moves")) == ("playing", "0")
    player.keys("z")
    player.page.reload()
    assert player.reading("Moves") == "2"

    player.open(ICE_CREAM)
    player.keys(*"UUUUU")
    assert player.text("status") == "Nothing moves: the mouth would leave the board."
    player.keys("s")
    assert "would replace your moves" in player.text("status")
    player.keys("s")
    player.page.wait_for_selector("body[data-state=won]")
    assert (player.reading("Best"), player.text("stars")) == ("3", "☆☆☆")
    player.keys("Space", *"URR")
    assert player.text("stars") == "★★☆"
    player.keys("Space", *"URR", "n", "n")
    player.page.goto(player.url)
    assert player.reading("Best") == "unsolvable"
    player.keys("l")
    assert player.text("tally") == "3 of 9 stars"
    player.keys("L", "L", "Enter")
    assert player.text("stars") == "★★★"


def test_links_and_users_text(visit):
    player = visit(permissions=["clipboard-read", "clipboard-write"])
    page = player.page
    page.goto(f"{player.url}#blobs:<img src=x>")
    assert "not a valid GameID" in player.text("problem")
    for bad in (ONE_MOVE[:9], "%E0%A4%A", "constructor:1"):
        player.open(ONE_MOVE)
        assert player.text("problem") == ""
        page.goto(f"{player.url}#{bad}")
        page.wait_for_selector("#problem:not(:empty)")
    assert player.text("name") == player.text("notes") == page.text_content("h1") == MARKUP
    player.press("Levels")
    assert MARKUP in player.text("level-list")
    assert page.locator("img").count() == 0
    player.keys("Escape")

    page.goto(f"{player.url}#{quote(BLOBS.upper(), safe='')}")
    page.wait_for_selector(f'body[data-gameid="{BLOBS}"]')
    player.press("Copy link")
    page.wait_for_selector("#status:text('copied')")
    assert page.evaluate("navigator.clipboard.readText()") == f"{player.url}#{BLOBS[:-1]}%2E"
    player.keys("Enter", "Tab", "Tab", "Tab")
    assert page.evaluate("document.activeElement.tagName") == "BUTTON"
    player.keys("?")
    assert "ringed squares" in page.inner_text("#rules")


def test_it_plays_with_no_storage_no_clipboard_and_no_motion(visit):
    player = visit("touch", PHONE, reduced_motion="reduce", color_scheme="light")
    player.page.add_init_script(
        """for (const [owner, name] of [[window, "localStorage"], [navigator, "clipboard"]])
            Object.defineProperty(owner, name, { get() { throw new Error("refused"); } });
        Element.prototype.animate = () => console.error("motion");"""
    )
    player.open(ICE_CREAM)
    player.swipe("URR")
    assert (player.state, player.text("stars")) == ("won", "★★★")
    assert player.page.is_visible("#unsaved")
    player.press("Copy link")
    player.page.wait_for_selector("#link[open]")
    assert player.page.input_value("#link-text") == f"{player.url}#{ICE_CREAM}"


def test_the_largest_pack_is_listed_a_page_at_a_time(visit, tmp_path):
    item = Item(read_gameid(ICE_CREAM), solved("bfs", "URR", optimal=True))
    with (tmp_path / "large.html").open("wb") as file:
        write_html(file, Publication("Large", [item] * MAX_PUZZLES, with_answers=False))
    player = visit(file=tmp_path / "large.html")
    player.open(ICE_CREAM)
    assert player.page.get_by_role("button", name="Solution").count() == 0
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
    player.keys(*"RR")
    assert (player.state, player.text("stars")) == ("won", "★★★")


@pytest.mark.parametrize("device", [PHONE, DESKTOP])
def test_long_words_can_be_read_whole_and_leave_room_to_play(visit, tmp_path, device):
    name, notes = "N\xa0\u3000\u200d\xad" + "n" * 500, "One\n\n  two\n" * 200 + "end"
    level = Item(read_gameid(ONE_MOVE), solved(None, "L", optimal=True), None, name, notes, name)
    with (path := tmp_path / "long.html").open("wb") as file:
        write_html(file, Publication(name, [level], True, "Class 5\u202e", f"Pack\n{notes}"))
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
