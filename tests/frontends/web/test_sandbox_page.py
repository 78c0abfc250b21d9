"""The sandbox in Chromium, alone and in the campaigns' page, and the command that writes it."""

import io
import json

import pytest

from frontends.web import write_sandbox_page
from frontends.web.scenes import MAX_PAGE_CELLS
from puzzlecore.dots import scenes
from puzzlecore.dots.challenges.campaign import built_in
from puzzlecore.dots.challenges.fields import open_solution
from puzzlecore.dots.challenges.run import Run
from puzzlecore.dots.kinds import Material
from puzzlecore.dots.layers import checksum
from puzzlecore.dots.scene import open_scene
from puzzlecore.errors import InputError
from tests.frontends.web.browser import DESKTOP, MARKUP, PHONE
from tests.support import run, run_json

SIZE = [10, 12]
BLANK = {"schema": 2, "size": SIZE, "seed": 2**64 - 1, "name": MARKUP, "note": MARKUP}
BOIL = {
    **BLANK,
    "paint": [{"source": "0100", "rect": [2, 6, 1, 1]}, {"dot": "1111", "rect": [5, 0, 1, 1]}],
    "challenge": {
        "within": 8,
        "budget": [{"dot": "1111", "cells": 3}, {"fitting": "heater", "cells": 2}],
        "goals": [{"dot": "0100", "form": "gas", "rect": [0, 0, 2, 12], "at_least": 3}],
        "solution": [{"fitting": "heater", "rect": [2, 6, 1, 1]}],
    },
}


class Sandbox:
    def __init__(self, player, folder, size=SIZE):
        self.player, self.page, self.folder, self.size = player, player.page, folder, size

    def wait_for(self, state):
        self.page.wait_for_selector(f'#sandbox[data-scene][data-state="{state}"]')

    def reload(self, state="paused"):
        self.page.reload()
        self.wait_for(state)

    def place_of(self, row, col):
        box, (rows, cols) = self.page.locator("#field-picture").bounding_box(), self.size
        return box["x"] + box["width"] * (col + 0.5) / cols, box["y"] + box["height"] * (
            row + 0.5
        ) / rows

    def draw(self, start, end=None):
        if end:
            self.player.drag(self.place_of(*start), self.place_of(*end))
        else:
            self.player.hit(*self.place_of(*start))

    def choose(self, title):
        self.player.hit(*self.player.centre(self.page.locator(f'#choices [title^="{title}"]')))

    def left(self):
        return self.page.locator("#choices b").all_text_contents()

    def saved(self):
        with self.page.expect_download() as download:
            self.player.keys("s")
        download.value.save_as(path := self.folder / "saved.json")
        return str(path)


@pytest.fixture
def sandbox(visit, tmp_path):
    def open_page(scene, hand):
        with (path := tmp_path / "scene.html").open("wb") as file:
            write_sandbox_page(file, json.dumps(scene), MARKUP)
        player = visit(hand, PHONE if hand == "touch" else DESKTOP, path)
        player.page.goto(player.url)
        player.page.wait_for_selector("#sandbox[data-scene]")
        return Sandbox(player, tmp_path)

    return open_page


@pytest.mark.parametrize("hand", ["touch", "mouse"])
def test_a_drawing_survives_a_reload_and_is_saved_as_a_scene(sandbox, hand):
    box = sandbox(BLANK, hand)
    assert [box.player.text(f"sandbox-{part}") for part in ("name", "status")] == [MARKUP] * 2
    box.player.press("Pause")
    box.page.select_option("#brush-size", "1 wide")
    box.page.select_option("#sort", "Powder")
    box.choose("Green")
    box.draw((1, 2), (1, 8))
    box.draw((3, 3))
    box.player.press("Undo")
    box.player.press("Eraser")
    box.draw((1, 5))
    box.page.select_option("#sort", "Heater")
    box.draw((9, 11))
    box.reload()
    world = open_scene(box.saved()).build()
    assert world.counts("powder") == world.counts("powder", (1, 2, 1, 7)) == {2: 6}
    assert world.fittings_at((9, 11)) == [Material("heater")]
    assert (world.seed, world.remarks["note"]) == (BLANK["seed"], MARKUP)
    box.player.keys(*"....")
    world.advance(4)
    assert checksum(open_scene(box.saved()).build()) == checksum(world)


def test_a_pinch_zooms_and_paints_nothing(sandbox):
    box = sandbox(BLANK, "touch")
    (x, y), width = box.place_of(5, 6), box.page.locator("#field-picture").bounding_box()["width"]
    box.player.touch(
        [(x, y)], [(x - 30, y)], [(x - 30, y), (x + 30, y)], [(x - 45, y), (x + 45, y)]
    )
    assert box.page.locator("#field-picture").bounding_box()["width"] > 1.3 * width
    assert open_scene(box.saved()).build().counts() == {}


def test_a_challenge_is_lost_rewound_and_won_by_touch(sandbox):
    box = sandbox(BOIL, "touch")
    player = box.player
    box.draw((5, 0), (5, 5))
    assert box.left() == ["0 left", "2 left"]
    player.press("Run")
    box.wait_for("lost")
    assert "goal 1 wants at least 3 red gas and has 0" in player.text("sandbox-status")
    player.press("Rewind")
    assert (box.left()[0], box.page.get_attribute("#sandbox", "data-steps")) == ("0 left", "0")
    box.choose("Heater")
    box.draw((2, 6))
    box.reload()
    assert box.left() == ["0 left", "1 left"]
    player.press("Run")
    box.wait_for("won")
    assert player.text("goal-boxes") == "3 (\u2265 3) \u2713"
    assert player.text("sandbox-stars") == "\u2605\u2606\u2606"
    player.press("Eraser")
    box.draw((5, 0), (5, 5))
    player.press("Run")
    box.wait_for("won")
    box.reload()
    assert player.text("sandbox-stars") == "\u2605" * 3
    player.press("Reset progress")
    player.press("Erase it all")
    box.wait_for("paused")
    assert (player.text("sandbox-stars"), box.left()) == ("\u2606" * 3, ["3 left", "2 left"])


def test_a_challenge_is_won_by_keys_and_damaged_storage_is_passed_over(sandbox):
    box = sandbox(BOIL, "keyboard")
    box.player.keys("2", *"UUU", "Enter", "Space")
    box.wait_for("won")
    assert [piece[:5] for piece in open_solution(box.saved(), open_scene("empty").base.size)] == [
        (Material("heater"), 2, 6, 1, 1)
    ]
    damaged = json.dumps([None, ["heater 0 0", -1], *(["heater 0 0", n] for n in range(9))])
    box.page.evaluate("t => Object.keys(localStorage).forEach(k => localStorage[k] = t)", damaged)
    box.reload()
    assert (box.player.text("sandbox-stars"), box.left()) == ("\u2606" * 3, ["3 left", "0 left"])


def test_the_campaigns_page_leads_through_the_challenges(visit, publish, four_levels, tmp_path):
    file = publish(four_levels, with_sandbox=True)
    assert file.stat().st_size - publish(four_levels).stat().st_size < 130_000
    player, first = visit("mouse", file=file), built_in(scenes.CHALLENGES[0])
    page, box = player.page, Sandbox(player, tmp_path, first.start.size)
    page.goto(player.url)
    for card in ("Challenges", first.title):
        page.locator(".card:visible", has_text=card).scroll_into_view_if_needed()
        player.hit(*player.centre(page.locator(".card:visible", has_text=card)))
    box.wait_for("paused")
    for _, top, left, height, width, _ in first.challenge.solution:
        box.draw((top, left), (top + height - 1, left + width - 1))
    player.keys("f", "Space")
    box.wait_for("won")
    steps = Run(first.start, first.challenge, first.challenge.solution).finish().steps
    assert page.get_attribute("#sandbox", "data-steps") == str(steps)
    player.press("Next")
    page.wait_for_selector(f'#sandbox[data-scene="{scenes.CHALLENGES[1]}"]')
    for _ in range(3):
        page.go_back()
    tally = page.locator("#front .card", has_text="Challenges").locator(".tally")
    assert (player.data("screen"), tally.text_content().split()[1]) == ("front", "3")
    player.press("Reset progress")
    player.press("Erase it all")
    assert tally.text_content().split()[1] == "0"


def test_each_page_carries_only_its_own_code(four_games):
    write_sandbox_page(file := io.BytesIO(), json.dumps(BOIL), "")
    scene, pack = file.getvalue().decode(), four_games.read_text(encoding="utf-8")
    for ours in ("class SandboxScreen", "function flowBlack", 'id="sandbox', "#field"):
        assert (ours in scene, ours in pack) == (True, False)
    for theirs in ("readGameId", "class Progress", 'id="play"', "<symbol"):
        assert (theirs in scene, theirs in pack) == (False, True)


def test_a_field_too_large_is_refused_with_the_limit(tmp_path):
    write_sandbox_page(io.BytesIO(), '{"size": [500, 500]}', "")
    with pytest.raises(InputError, match=f"limit for a page is {MAX_PAGE_CELLS:,} cells"):
        write_sandbox_page(io.BytesIO(), '{"size": [500, 501]}', "")
    done = run("sandbox", "--size", "501x500", "--output", tmp_path / "large.html")
    assert (done.returncode, "250,000" in done.stderr, [*tmp_path.iterdir()]) == (2, True, [])


def test_the_command_writes_the_same_page_with_or_without_headless(tmp_path):
    plain, headless = tmp_path / "plain.html", tmp_path / "headless.html"
    done = run("sandbox", "--scene", "bridge", "--output", plain, env={"SDL_VIDEODRIVER": "none"})
    assert (done.returncode, done.stdout) == (0, "")
    assert (
        run_json("sandbox", "--headless", "--scene", "bridge", "--output", headless)["steps"] == 0
    )
    assert plain.read_bytes() == headless.read_bytes()
    assert f"<title>{built_in('bridge').title}</title>".encode() in plain.read_bytes()
