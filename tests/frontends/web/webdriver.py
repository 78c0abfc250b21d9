"""Firefox and WebKit, each driven by the WebDriver commands that it has built in."""

import base64
import http.client
import io
import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, closing, contextmanager, suppress

import pytest
from PIL import Image

from tests.support import wait_until

LOOPBACK = "127.0.0.1"
SECONDS = 60
KEYS = dict(
    zip(("Tab", "Enter", "L", "U", "R", "D"), "\ue004\ue006\ue012\ue013\ue014\ue015", strict=True)
)
COMMANDS = {
    "Navigate": ("POST", "url"),
    "ExecuteScript": ("POST", "execute/sync"),
    "PerformActions": ("POST", "actions"),
    "TakeScreenshot": ("GET", "screenshot"),
}
"""Marionette's name for each command, and its method and path over HTTP."""


class Browser:
    def __init__(self, send, zoom=1):
        self._send, self._zoom = send, zoom

    def open(self, url):
        for each in ("about:blank", url):  # A change of fragment alone would not load the page.
            self._send("Navigate", {"url": each})

    def evaluate(self, body):
        return self._send("ExecuteScript", {"script": body, "args": []})

    def press(self, key):
        self._act("key", [{"type": way, "value": KEYS[key]} for way in ("keyDown", "keyUp")])

    def point(self, x, y):
        """In the page's pixels, although WebKit's driver counts those of the screen."""
        x, y = round(x * self._zoom), round(y * self._zoom)
        self._act("pointer", [{"type": "pointerMove", "x": x, "y": y}])

    def click(self, x, y):
        self.point(x, y)
        self._act("pointer", [{"type": way, "button": 0} for way in ("pointerDown", "pointerUp")])

    def screenshot(self):
        png = base64.b64decode(self._send("TakeScreenshot", {"full": False}))
        return Image.open(io.BytesIO(png)).convert("RGB")

    def _act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._send("PerformActions", {"actions": [source]})


@contextmanager
def firefox(home):
    program, port = _installed("firefox-esr", "firefox"), _free_port()
    settings = {"marionette.port": port, "network.dns.disabled": True, "network.proxy.type": 0}
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items()]
    (home / "user.js").write_text("".join(lines))
    options = ["--headless", "--offline", "--marionette", "--no-remote", "--profile", home]
    with _running([program, *options], home):
        _wait_for(port)
        with (
            socket.create_connection((LOOPBACK, port), SECONDS) as link,
            link.makefile("rb") as got,
        ):

            def receive():
                length = b"".join(iter(lambda: got.read(1) or b":", b":"))
                return json.loads(got.read(int(length)))

            def send(command, arguments):
                message = json.dumps([0, 0, f"WebDriver:{command}", arguments]).encode()
                link.sendall(b"%d:%s" % (len(message), message))
                _, _, error, result = receive()
                assert not error, error
                return result and result.get("value")

            receive()  # The greeting.
            send("NewSession", {})
            yield Browser(send)


@contextmanager
def webkit(home, zoom):
    program, port = _installed("WebKitWebDriver"), _free_port()
    with ExitStack() as stack:
        display = stack.enter_context(_display(home))
        # WebKitGTK zooms its pages by the desktop's scale for text.
        settings = {"DISPLAY": display, "GDK_BACKEND": "x11", "GDK_DPI_SCALE": str(zoom)}
        command = [program, f"--host={LOOPBACK}", f"--port={port}"]
        stack.enter_context(_running(command, home, settings))
        _wait_for(port)

        def request(method, path, arguments):
            with closing(http.client.HTTPConnection(LOOPBACK, port, timeout=SECONDS)) as link:
                link.request(method, path, json.dumps(arguments) if method == "POST" else None)
                response = link.getresponse()
                value = json.load(response)["value"]
            assert response.status == 200, value
            return value

        def send(command, arguments):
            method, path = COMMANDS[command]
            return request(method, f"{session}/{path}", arguments)

        session = "/session/" + request("POST", "/session", {"capabilities": {}})["sessionId"]
        request("POST", f"{session}/window/rect", {"width": 1500, "height": 1100})
        yield Browser(send, zoom)


def _installed(*names):
    """Without the program the test is skipped, unless the checks require it."""
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        give_up = pytest.fail if os.environ.get("PUZZLECLI_REQUIRE_BROWSER") else pytest.skip
        give_up(f"the web page is not played, since there is no {names[0]} on PATH")
    return path


@contextmanager
def _display(home):
    command = [_installed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with _running([*command, "-screen", "0", "1600x1200x24"], home, stdout=subprocess.PIPE) as xvfb:
        yield f":{int(xvfb.stdout.readline())}"


@contextmanager
def _running(command, home, settings=(), **options):
    """A program and its children, kept apart from the user's own desktop and files."""
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "NO_AT_BRIDGE": "1"}
    env |= dict.fromkeys(("DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"), "disabled:")
    env.update(settings)
    with subprocess.Popen(command, env=env, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _free_port():
    with socket.create_server((LOOPBACK, 0)) as server:
        return server.getsockname()[1]


def _wait_for(port):
    def listening():
        with socket.socket() as link:
            return link.connect_ex((LOOPBACK, port)) == 0

    wait_until(listening, SECONDS)
