"""A win in each game in Firefox and WebKit, with screenshots to show where the pieces are drawn."""

import itertools
import math
import time

import pytest
from PIL import ImageStat

from tests.frontends.web import webdriver
from tests.support import ONE_MOVE, run, wait_until

pytestmark = pytest.mark.other_browsers

BOARD_ON_SCREEN = """
    const area = (svg) => svg.getBoundingClientRect().width * svg.getBoundingClientRect().height;
    const pictures = [...document.querySelectorAll("svg[viewBox]")];
    const [board] = pictures.sort((a, b) => area(b) - area(a));
    const { x, y, width, height } = board.getBoundingClientRect();
    return [[x, y, width, height], board.getAttribute("viewBox").split(" ").map(Number)];
"""
ALIKE = 25
"""The greatest distance between two colours that are taken for one."""
SECONDS_TO_SETTLE = 10


def square(row, col):
    return col + 0.5, row + 0.5


def triangle(row, col):
    return (col + 1) / 2, (row + 0.5) * 0.866


class Player:
    def __init__(self, browser, url):
        self.browser, self.url = browser, url

    def open(self, gameid):
        self.browser.open(f"{self.url}#{gameid}")
        wait_until(lambda: self._data("gameid") == gameid)
        assert self._data("state") == "playing"

    def keys(self, *keys):
        for key in keys:
            self.browser.press(key)

    def click(self, x, y):
        self.browser.click(*self._on_screen([(x, y)])[0])
        self.browser.point(1, 1)  # What is under the pointer is drawn differently.

    def assert_won(self):
        wait_until(lambda: self._data("state") == "won", SECONDS_TO_SETTLE)

    def assert_sees(self, picture, middle=square):
        """Each piece has the colour of those with its symbol, and of no other cell. `.` is bare."""
        deadline = time.monotonic() + SECONDS_TO_SETTLE
        while (wrong := self._misdrawn(picture, middle)) and time.monotonic() < deadline:
            pass  # Pieces may still be gliding.
        assert not wrong, f"the pieces at {sorted(wrong)} are not drawn there"

    def _misdrawn(self, picture, middle):
        rows = picture.split("/")
        symbols = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
        colours = dict(
            zip(symbols, self._colours([middle(*each) for each in symbols]), strict=True)
        )
        return {
            piece
            for piece, other in itertools.permutations(symbols, 2)
            if symbols[piece] != "."
            and (math.dist(colours[piece], colours[other]) < ALIKE)
            != (symbols[piece] == symbols[other])
        }

    def _colours(self, points):
        image = self.browser.screenshot()
        scale = image.width / self.browser.evaluate("return innerWidth")
        corners = [(x + reach, y + reach) for x, y in points for reach in (-0.1, 0.1)]
        edges = [round(n * scale) for corner in self._on_screen(corners) for n in corner]
        return [ImageStat.Stat(image.crop(edges[n : n + 4])).mean for n in range(0, len(edges), 4)]

    def _on_screen(self, points):
        """From the board's outline alone, so as not to rely on the transforms under test."""
        (x, y, width, height), (left, top, across, down) = self.browser.evaluate(BOARD_ON_SCREEN)
        unit = min(width / across, height / down)
        x, y = x + width / 2 - (left + across / 2) * unit, y + height / 2 - (top + down / 2) * unit
        return [(x + right * unit, y + below * unit) for right, below in points]

    def _data(self, name):
        return self.browser.evaluate(f"return document.body.dataset.{name}")


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    result = run("export", "--gameid", ONE_MOVE, "--output", "page.html", cwd=folder)
    assert result.returncode == 0, result.stderr
    return (folder / "page.html").as_uri()


@pytest.fixture(
    scope="module",
    params=[("firefox", 1), ("webkit", 1), ("webkit", 1.5)],
    ids="{0[0]} at {0[1]:.0%}".format,
)
def player(request, url, tmp_path_factory):
    name, zoom = request.param
    home = tmp_path_factory.mktemp(name)
    with webdriver.firefox(home) if name == "firefox" else webdriver.webkit(home, zoom) as browser:
        browser.open(url)
        scale = browser.screenshot().width / browser.evaluate("return innerWidth")
        assert scale == pytest.approx(zoom, abs=0.02)
        yield Player(browser, url)


def ice_cream(**pieces):
    cells = {cell: name[0] for name, cell in pieces.items()}
    return "/".join("".join(cells.get((r, c), ".") for c in range(10)) for r in range(10))


def test_ice_cream(player):
    player.open("35854" + "00" * 12)
    player.assert_sees(ice_cream(mouth=(5, 4), cone=(5, 8)))
    player.keys("R")
    player.assert_sees(ice_cream(mouth=(5, 5), cone=(5, 7)))
    player.keys("R")
    player.assert_won()


def test_get_it_out(player):
    player.open("getitout:..../o.../.o../....:B2")
    player.assert_sees("..../o.../.o../....")
    player.keys(*"DR")
    player.assert_sees("..../..../.o../..o.")
    player.keys(*"DRD")
    player.assert_won()


def test_blobs(player):
    player.open("blobs:..../..../..../...o:...o/..../..../o...")
    player.assert_sees("..../..../..../...o")
    player.keys("Enter", "Tab", *"UUU", "Tab", *"LLL", "Enter")
    player.assert_won()


def test_cloth(player):
    player.open("cloth:able:2:6:2:2222234/3434343/1111111")
    player.assert_sees("2222234/3434343/1111111", triangle)
    player.click(*triangle(0, 0))
    player.click(*triangle(2, 0))
    player.assert_won()
