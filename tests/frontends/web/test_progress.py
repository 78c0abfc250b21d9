"""What the page counts as a win, what it keeps, and what it hands in."""

import json

from tests.frontends.web.browser import BALLS, BLOBS, CLOTH, ICE_CREAM, MARKUP, PHONE, level
from tests.support import ONE_MOVE, ROOT, run_json


def test_undo_restart_and_reload(visit):
    player = visit()
    player.open(BALLS)
    player.keys("U")
    assert (player.state, player.text("status")[:5]) == ("lost", "Lost:")
    player.keys("z", "D", "R", "z", "y", "Space")
    assert (player.state, player.data("moves")) == ("playing", "")
    player.keys("z")
    player.page.reload()
    assert (player.reading("Moves"), player.data("moves"), player.data("best")) == ("2", "DR", "5")

    player.open(BLOBS)
    player.keys("Enter", "Tab", *"DDD")
    player.page.reload()
    player.keys("Tab", "Tab", *"RRR", "Enter")
    assert player.state == "won"


def test_the_solution_earns_nothing_and_keeps_the_players_moves(visit):
    player = visit()
    player.open(ICE_CREAM)
    player.keys("D")
    player.hold("s")
    assert player.page.is_visible("#question")
    player.keys("s")
    player.page.wait_for_selector("body[data-state=won]")
    player.keys("z", "y")
    assert (player.state, player.data("moves"), player.text("stars")) == ("won", "URR", "☆☆☆")
    player.keys("Space", "z")
    assert (player.data("moves"), player.text("stars")) == ("D", "☆☆☆")
    player.keys("s", "s")
    player.page.reload()
    assert player.data("moves") == "D"

    player.keys("Space", *"URR", "z", "y", "Space", "z", "y")
    assert (player.data("moves"), player.text("stars")) == ("", "★★☆")
    # Help that is taken after a win is for the next one.
    player.keys(*"DUURR", "s", "s", "Space", *"URR")
    assert player.text("stars") == "★★☆"
    player.keys("Space", *"URR")
    assert player.text("stars") == "★★★"


def test_a_pack_keeps_its_own_place_moves_and_help(visit, publish, four_levels):
    player = visit()
    player.open(BALLS)
    player.keys("D", "s", "s", "s")

    player.url = publish(four_levels, "Class 6").as_uri()
    player.open(BALLS)
    player.keys(*"DRDRD")
    assert player.text("stars") == "★★★"
    player.open(CLOTH)

    player.url = publish([level(ONE_MOVE, "L"), *four_levels]).as_uri()
    player.page.goto(player.url)
    player.keys("Enter")
    assert (player.data("gameid"), player.data("moves"), player.text("stars")) == (
        BALLS,
        "D",
        "★★★",
    )


def test_packs_with_one_title_are_told_apart(visit, publish, four_levels):
    first = publish(four_levels[1:3])
    player = visit(file=first)
    player.open(BALLS)
    player.keys("D", "s", "s", "s")

    player.url = publish(four_levels[2:]).as_uri()
    player.open(BALLS)
    assert player.data("moves") == ""
    player.keys(*"DRDRD")
    assert player.text("stars") == "★★★"

    # At its own address, a pack may lose a level too.
    publish([four_levels[0], four_levels[2]]).replace(first)
    player.url = first.as_uri()
    player.page.goto(player.url)
    assert (player.data("gameid"), player.data("moves")) == (BALLS, "D")
    player.press("Reset progress")
    player.press("Erase it all")
    player.page.reload()
    player.open(BALLS)
    assert player.data("moves") == ""


def restored(player, name):
    stored = json.loads((ROOT / "tests" / "stored" / name).read_text())
    player.page.goto(player.url)
    player.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    player.page.reload()
    assert (player.data("gameid"), player.data("moves")) == (BALLS, "DR")
    player.keys("Enter", *"DRD", "l")
    assert player.page.locator("#level-list .stars").all_inner_texts() == [
        "★★★",
        "★★☆",
        "★★☆",
        "☆☆☆",
    ]
    player.keys("Escape")
    player.press("Hand in")
    return player.text("hand-in-text")


def test_stored_progress_1(visit):
    assert "not kept for 2 older wins" in restored(visit(), "page-1.json")


def test_stored_progress_2(visit):
    assert "3 wins to hand in, of 4 levels, 2 with help" in restored(visit(), "page-2.json")


def test_damaged_progress_counts_as_none(visit):
    player = visit()
    player.open(BLOBS)
    player.keys("Enter", "Tab", *"DDD", "Tab", *"RRR", "Enter", "Space")
    for damage in ("{", "null", "[null, 3]", '{"moves": "?", "draft": [null, [0, 99], [4, "x"]]}'):
        player.page.evaluate(
            "text => Object.keys(localStorage).forEach(key => localStorage[key] = text)", damage
        )
        player.page.reload()
        assert (player.state, player.data("moves"), player.text("stars")) == ("playing", "", "☆☆☆")


def test_what_is_handed_in_is_marked(visit, tmp_path):
    player = visit("touch", PHONE)
    player.open(ICE_CREAM)
    player.keys(*"DUURR", "n")
    player.take_hint()
    player.keys("Enter", "n", "n", *"UU", "Enter", *"DD", "Enter")
    player.press("Hand in")
    player.press("Copy")
    assert player.text("hand-in-status") == "Type your name first."
    name = f'=1+1,"a";\\\u2028../\U0001f600 <answer>URR</answer>{MARKUP}'
    player.page.fill("#pupil", name)
    with player.page.expect_download() as download:
        player.press("Save a file")
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    player.press("Copy")
    player.page.wait_for_selector("#hand-in-status:has-text('Copied')")
    assert player.page.evaluate("navigator.clipboard.readText()") == path.read_text()

    marks = run_json("mark", "--input", path)
    assert [(mark["puzzle"], mark["verdict"], mark["helped"]) for mark in marks] == [
        (1, "won", False),
        (2, "best", True),
        (3, "blank", False),
        (4, "best", False),
    ]
    [total] = run_json("mark", "--input", path, "--by", "pupil")
    assert (total["pupil"], total["answers"], total["win_rate"]) == (name, 4, 0.75)
