"""Driving the exported page in Chromium as a player would."""

import os
import shutil
import time

import pytest

from frontends.publication import Item
from puzzlecore.answer import solved, unsolvable
from puzzlecore.games.notation import read_gameid

PHONE = {"viewport": {"width": 360, "height": 560}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 960, "height": 640}}
WAYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}

ICE_CREAM = "15543545454545454545454545454"
BALLS = "getitout:xxxx/oxxx/.oxx/...x:B2"
BLOBS = "blobs:...o/..../..../o..."
CLOTH = "cloth:able:2:6:2:2222234/3434343/1111111"
MARKUP = "</script><img src=x><!-- $title \u03a9\u0416"


def level(gameid, solution, **fields):
    """A level whose solution is Best, or makes Par. With none, it cannot be won."""
    puzzle = read_gameid(gameid)
    if solution is None:
        return Item(puzzle, unsolvable("bfs", "no state wins"), **fields)
    moves, scored = puzzle.read_moves(solution), "par" in fields
    return Item(puzzle, solved(None, moves, optimal=not scored), by_solver=not scored, **fields)


def triangle(row, col):
    return (col + 1) / 2, (row + 0.5) * 0.866


def launch(playwright):
    """The installed browser. Without one the test is skipped, unless the checks require it."""
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if not path:
        give_up = pytest.fail if os.environ.get("PUZZLECLI_REQUIRE_BROWSER") else pytest.skip
        give_up("the web page is not played, since there is no chromium on PATH")
    return playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


class Player:
    """Uses the page by "keyboard", "mouse" or "touch", and notes any error or request."""

    def __init__(self, context):
        self.page, self.url, self.hand, self.faults = context.new_page(), "", "keyboard", []
        self.devtools, self.clock = context.new_cdp_session(self.page), 0
        self.page.set_default_timeout(20_000)
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", lambda message: self.faults.append(message.text))
        self.page.on("request", self._note_request)

    def _note_request(self, request):
        if request.url.partition("#")[0] != self.url:
            self.faults.append(request.url)

    def open(self, gameid):
        self.page.goto(f"{self.url}#{gameid}")
        self.page.wait_for_selector(f'body[data-gameid="{gameid}"]')

    @property
    def state(self):
        return self.page.get_attribute("body", "data-state")

    def data(self, name):
        return self.page.get_attribute("body", f"data-{name}")

    def wait_for(self, words):
        self.page.locator("#status", has_text=words).wait_for(state="attached")

    def take_hint(self):
        self.keys("i")
        self.page.wait_for_selector("#question[open]")
        self.keys("Enter")

    def hold(self, key):
        for _ in range(4):
            self.page.keyboard.down(key)
        self.page.keyboard.up(key)

    def text(self, name):
        return self.page.text_content(f"#{name}")

    def reading(self, label):
        return self.page.text_content(f'#readings dt:text-is("{label}") + dd')

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(f"Arrow{WAYS[key]}" if key in WAYS else key)

    def press(self, label, times=1):
        """Press a button, by way of the menu if that is where it is."""
        button = self.page.get_by_role("button", name=label, exact=isinstance(label, str))
        if not button.count():
            assert label != "Menu"
            self.press("Menu")
        box = button.evaluate(
            "b => (b.scrollIntoView({block: 'nearest'}), b.getBoundingClientRect().toJSON())"
        )
        assert min(box["width"], box["height"]) >= 44
        self.hit(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, times)

    def hit_board(self, x, y, times=1):
        self.hit(*self.on_screen(x, y), times)

    def on_screen(self, x, y):
        return self.page.evaluate(
            """([x, y]) => {
                const at = new DOMPoint(x, y).matrixTransform(picture.getScreenCTM());
                return [at.x, at.y];
            }""",
            [x, y],
        )

    def centre(self, target):
        box = target.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def piece(self, name):
        """Where on the screen the first piece with this sprite is drawn."""
        return self.centre(self.page.locator(f'#picture [data-piece="{name}"]').first)

    def touch(self, *frames):
        """Put fingers down at the first frame's points, take them through the rest, and lift."""
        before = []
        for points in [*frames, []]:
            fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
            if len(fingers) < len(before):
                self._send("touchEnd", before[len(fingers) :] if fingers else [])
            else:
                self._send("touchStart" if len(fingers) > len(before) else "touchMove", fingers)
            before = fingers

    def swipe(self, keys):
        x, y = self.centre(self.page.locator("#board"))
        for right, down in map(STEPS.get, keys):
            self._pause()
            self.touch([(x, y)], [(x + 40 * right, y + 40 * down)])

    def drag(self, start, end):
        self._pause()
        path = [[a + (b - a) * n / 2 for a, b in zip(start, end, strict=True)] for n in range(3)]
        if self.hand == "touch":
            self.touch(*([point] for point in path))
        else:
            self._mouse("mousePressed", *start)
            for point in path:
                self._mouse("mouseMoved", *point)
            self._mouse("mouseReleased", *end)

    def hit(self, x, y, times=1):
        """Tap or click. Events carry times of their own, so a double tap is one under any load."""
        self._pause()
        for _ in range(times):
            if self.hand == "touch":
                self.touch([(x, y)])
            else:
                for phase in ("mouseMoved", "mousePressed", "mouseReleased"):
                    self._mouse(phase, x, y)
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def _pause(self):
        self.clock = max(self.clock + 0.5, time.time())

    def _dispatch(self, kind, event):
        self.clock += 0.05
        self.devtools.send(f"Input.dispatch{kind}Event", {**event, "timestamp": self.clock})

    def _send(self, phase, fingers):
        self._dispatch("Touch", {"type": phase, "touchPoints": fingers})

    def _mouse(self, phase, x, y):
        self._dispatch("Mouse", {"type": phase, "x": x, "y": y, "button": "left", "clickCount": 1})
