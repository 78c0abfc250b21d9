"""Hints, dead ends and Best, as the page gives them."""

import dataclasses

from frontends.web.views import icecream
from tests.frontends.web.browser import BALLS, BLOBS, CLOTH, ICE_CREAM, level
from tests.support import NO_WIN, ONE_MOVE

DEAD_END = "35441555555555555555555555555"


def test_hints_win_from_off_the_solution_and_count_as_help(visit):
    player = visit()
    player.open(ICE_CREAM)
    player.keys("D")
    player.take_hint()
    while player.state == "playing":
        player.wait_for("Hint: go")
        player.keys(player.page.text_content("#arrows .lit span")[0], "i")
    assert (len(player.data("moves")), player.text("stars")) == (5, "★☆☆")
    assert "with help" in player.text("status")


def test_cloth_and_blobs_hint_only_along_their_solution(visit):
    player = visit()
    player.open(CLOTH)
    player.keys("U", "Enter", "i")
    player.wait_for("undo 1 click to rejoin it")
    player.keys("z")
    player.take_hint()
    player.keys("Enter", "i")
    player.wait_for("Hint: cut at row 2, column 0")
    player.keys("Enter")
    assert (player.state, player.text("stars")) == ("won", "★★☆")
    player.open(BLOBS)
    player.take_hint()
    player.keys("Enter")
    assert (player.state, player.text("stars")) == ("won", "★★☆")


def test_a_linked_puzzle_gets_its_best_and_word_of_a_dead_end(visit):
    player = visit()
    player.open(ONE_MOVE)
    player.page.wait_for_selector('body[data-best="1"]')
    player.keys("L")
    assert player.text("stars") == "★★★"
    player.open(NO_WIN)
    player.wait_for("This puzzle cannot be won")
    assert (player.reading("Best"), player.data("best")) == ("unsolvable", "")
    player.open(DEAD_END)
    player.keys("L")
    player.wait_for("can no longer be won")
    assert player.state == "playing"


def test_the_page_says_when_its_search_gave_up(visit, publish, tmp_path, monkeypatch):
    (script := tmp_path / "game.js").write_text(
        """import * as real from "puzzlecli/views/icecream.js";
export const parse = real.parse;
export const makeView = real.makeView;
export function* search() { return { status: "unknown" }; }"""
    )
    part = dataclasses.replace(icecream.WEB, script=script)
    monkeypatch.setattr(icecream, "WEB", part)
    player = visit(file=publish([level(ONE_MOVE, "L")]))
    player.open(ICE_CREAM)
    player.wait_for("The search for Best gave up")
    assert (player.reading("Best"), player.data("best")) == ("unknown", "")
    player.keys("U", "i")
    player.wait_for("The search gave up, so there may still be a win")


def test_no_answers_leaves_no_hint_or_solution(visit, publish):
    player = visit(file=publish([level(BALLS, "DRDRD")], with_answers=False))
    for gameid, best in ((BALLS, 5), (ICE_CREAM, 3)):
        player.open(gameid)
        player.page.wait_for_selector(f'body[data-best="{best}"]')
        before = player.text("status")
        player.keys("i", "i", "s", "s")
        assert (player.text("status"), player.data("moves")) == (before, "")
    assert player.page.locator("#play button, #menu button").filter(has_text="Hint").count() == 0
    assert (
        player.page.locator("#play button, #menu button").filter(has_text="Solution").count() == 0
    )
