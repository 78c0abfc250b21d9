import json
import shutil
from pathlib import Path

import numpy as np
import pygame
import pytest

from frontends.play.history import History, default_path
from frontends.sandbox.placing import rectangles
from frontends.window.main_window import MainWindow
from puzzlecore.dots.challenges.fields import challenge_of
from puzzlecore.dots.challenges.run import Run
from puzzlecore.dots.kinds import Material
from puzzlecore.dots.layers import checksum
from puzzlecore.dots.scene import open_scene
from puzzlecore.dots.scenes import CHALLENGES
from tests.frontends.window.sandbox.test_sandbox_window import Painter
from tests.support import ROOT

pytestmark = pytest.mark.usefixtures("kernels_in_process")

WALL = Material("dot", 0b1111)
SHELF = {
    "schema": 2,
    "size": [20, 20],
    "paint": [{"dot": "0100", "form": "powder", "rect": [2, 10, 1, 1]},
              {"dot": "0001", "rect": [0, 0, 1, 1]}],
    "challenge": {
        "within": 30,
        "budget": [{"dot": "1111", "cells": 8}],
        "goals": [{"dot": "0100", "form": "powder", "rect": [9, 10, 1, 1], "at_least": 1},
                  {"dot": "0001", "rect": [0, 0, 15, 20], "at_most": 0}],
        "solution": [{"dot": "1111", "rect": [10, 9, 1, 3]}],
    },
}  # fmt: skip


class Player(Painter):
    def run(self):
        self.press(*">>>>", "Space")
        while not self.screen.placing.run.over:
            self.app.tick()
        return self.screen.placing.run

    def says(self, words):
        return any(words in text for text in self.texts())


def at_shelf(window):
    Path("shelf.json").write_text(json.dumps(SHELF))
    window.show_sandbox(open_scene("shelf.json"), "shelf.json")
    window.app.tick()
    return Player(window.app)


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


def test_every_challenge_is_won_by_its_stored_solution(main_window):
    main_window.app.window.size = (800, 544)
    main_window.show_chooser()
    player = Player(main_window.app)
    player.press("6", "Enter")
    for at, name in enumerate(CHALLENGES):
        screen = player.screen
        challenge = screen.placing.challenge
        assert screen.at == at
        player.press("R")
        for material, top, left, height, width, _ in challenge.solution:
            if material != screen.material:
                player.press(str([*challenge.budget].index(material) + 1))
            start, end = map(
                screen.canvas.centre_of, [(top, left), (top + height - 1, left + width - 1)]
            )
            pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1))
            player.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
        screen.pace.speed = 200  # Drawing every frame would take most of the time.
        player.press("Space")
        while not screen.placing.run.over:
            main_window.app.tick()
        assert (screen.won, screen.progress.stars) == (True, 3), name
        player.press("Enter")
    count = len(CHALLENGES)
    assert main_window.app.dialog.map.stars == [3] * count
    player.press("T")
    row = main_window.app.dialog.rows["dots"]
    assert (row.played, row.won, row.perfect, row.campaign.stars) == (*[count] * 3, 3 * count)
    player.press("Esc", "Esc", "Esc")
    assert player.says(f"{3 * count} / {3 * count}")


def test_a_loss_says_why_and_rewinding_keeps_the_pieces(main_window):
    player = at_shelf(main_window)
    player.stroke((15, 2), (15, 5))
    still = checksum(player.world)
    assert {"4 / 8", "0 / 1", "1 / none"} <= set(player.texts())
    assert not player.run().won
    assert "goal 1 wants at least 1 red powder and has 0" in player.screen.status((0, 0)).text
    assert player.says("0 / none met")
    screen = player.screen
    player.press("Enter", "X")
    assert player.screen is screen
    assert checksum(player.world) == still


def test_pieces_keep_to_the_budget_and_only_they_can_be_taken_back(main_window):
    player = at_shelf(main_window)
    placing, start = player.screen.placing, checksum(player.world)
    player.stroke((2, 5), (2, 14))
    assert player.says("That takes 9 cells of wall, and the budget has 8 left")
    assert not placing.pieces
    player.stroke((2, 5), (2, 13))  # The powder's cell is skipped, and is free.
    assert (placing.left[WALL], placing.skipped.count) == (0, 1)
    player.stroke((2, 0), (2, 19), button=3)
    assert checksum(player.world) == start
    player.press("Z")
    assert placing.cells == 8
    player.press("C", "Z", "Y")
    assert placing.cells == 0


def test_it_is_played_by_keys_alone_and_stars_only_rise(main_window):
    player = at_shelf(main_window)
    player.press("Left", "A", *["Right"] * 4, "A")
    for cells, stars in ((5, 1), (4, 2), (3, 3)):
        run = player.run()
        assert (run.won, run.cells, player.screen.progress.stars) == (True, cells, stars)
        player.press("Delete", "Delete", "Left")
    player.press("Z", "Z", "Z")
    assert (player.run().cells, player.screen.progress.fewest_cells) == (5, 3)


@pytest.mark.parametrize("released", ["history-1.sqlite", "history-2.sqlite"])
def test_pieces_and_stars_join_a_released_history_and_outlast_the_window(released):
    Path(default_path()).parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(ROOT / "tests/stored" / released, default_path())
    history = History(default_path())
    wins = history.wins()
    history.close()
    with MainWindow() as window:
        window.grader.look_for_work = bool
        player = at_shelf(window)
        player.stroke((10, 9), (10, 11))
        player.run()
        player.stroke((1, 1), (1, 2))
    with MainWindow() as window:
        window.grader.look_for_work = bool
        screen = at_shelf(window).screen
        assert (screen.placing.cells, screen.progress.stars) == (5, 3)
        assert [win for win in window.history.wins() if win.game != "dots"] == wins != []


def test_a_drawing_becomes_a_challenge_only_with_a_winning_solution(main_window):
    main_window.show_sandbox(open_scene("empty"))
    player = Player(main_window.app)
    player.press("Space", "R", "4", "M")
    player.stroke((2, 10))
    player.press("G", "Enter")
    assert player.says("set a goal first")
    player.press("4", "M")
    player.stroke((9, 0), (9, 30))
    player.answer("2", "1")
    assert main_window.app.dialog.note.tone == "bad"
    player.press("Tab")
    player.answer("1", "")
    player.press("U", "B")
    player.answer("5")
    player.press("T")
    player.answer("40", "Shelf", "Catch it.")
    player.press("Enter", "Enter")
    assert player.says("first win it")
    assert player.run().won  # It falls through the goal.
    player.press("Enter")
    assert main_window.app.dialog is None
    player.stroke((10, 9), (10, 11))
    player.press("Esc", "Enter")
    assert player.run().won
    player.press("Enter")
    player.answer("shelf")
    start = open_scene("shelf.json").build()
    challenge = challenge_of(start)
    assert (challenge.within, challenge.par) == (40, 3)
    assert challenge.budget == {WALL: 40, Material("heater"): 5}
    assert (start.remarks, start.counts()) == ({"name": "Shelf", "note": "Catch it."}, {})
    assert Run(start, challenge, challenge.solution).finish().won
    player.post(pygame.DROPFILE, file="shelf.json")
    player.press("G")
    assert player.screen.draft.goals == challenge.goals
    for size, rects in ((("110", "40"), [(19, 0, 1, 31)]), (("110", "30"), [])):
        player.press("Esc", "A")
        player.answer(*size)
        player.press("G")
        assert [goal.rect for goal in player.screen.draft.goals] == rects


@pytest.mark.parametrize("seed", range(5))
def test_rectangles_cover_a_mask_once(seed):
    mask, covered = np.random.default_rng(seed).random((9, 7)) < 0.7, np.zeros((9, 7), int)
    for top, left, height, width in rectangles(mask):
        covered[top : top + height, left : left + width] += 1
    assert (covered == mask).all()
    assert rectangles(np.ones((3, 4), bool)) == [(0, 0, 3, 4)]
