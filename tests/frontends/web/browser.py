"""Driving the exported page in Chromium as a player would."""

import os
import shutil

import pytest

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
WAYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


def launch(playwright):
    """The installed browser. Without one the test is skipped, unless the checks require it."""
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if not path:
        give_up = pytest.fail if os.environ.get("PUZZLECLI_REQUIRE_BROWSER") else pytest.skip
        give_up("the web page is not played, since there is no chromium on PATH")
    return playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


class Player:
    """Uses the page by "keyboard", "mouse" or "touch", and notes any error or request."""

    def __init__(self, context, url, hand):
        self.page, self.url, self.hand, self.faults = context.new_page(), url, hand, []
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

    def text(self, name):
        return self.page.text_content(f"#{name}")

    def reading(self, label):
        return self.page.text_content(f'#readings dt:text-is("{label}") + dd')

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(f"Arrow{WAYS[key]}" if key in WAYS else key)

    def press(self, label):
        box = self.page.get_by_role("button", name=label, exact=True).bounding_box()
        assert min(box["width"], box["height"]) >= 44
        self._hit(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def hit_board(self, x, y):
        self._hit(*self.on_screen(x, y))

    def on_screen(self, x, y):
        return self.page.evaluate(
            """([x, y]) => {
                const at = new DOMPoint(x, y).matrixTransform(picture.getScreenCTM());
                return [at.x, at.y];
            }""",
            [x, y],
        )

    def swipe(self, keys):
        (x, y), touch = self.on_screen(2, 2), self.page.context.new_cdp_session(self.page)
        for right, down in map(STEPS.get, keys):
            path = [[{"x": x + far * right, "y": y + far * down}] for far in (0, 40)]
            for phase, points in zip(("Start", "Move", "End"), [*path, []], strict=True):
                event = {"type": f"touch{phase}", "touchPoints": points}
                touch.send("Input.dispatchTouchEvent", event)

    def _hit(self, x, y):
        (self.page.touchscreen.tap if self.hand == "touch" else self.page.mouse.click)(x, y)
