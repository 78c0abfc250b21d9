"""The play window. It needs a display, which may be a virtual one."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pygame

import puzzlecli
from benchmarks.measure import Figure, quickest
from frontends.window.app import App
from frontends.window.main_window import MainWindow

WINDOW = (1280, 720)
LARGEST: dict[str, dict[str, Any]] = {
    "icecream": {},
    "getitout": {"size": "64x64", "balls": 64, "difficulty": "easy"},
    "blobs": {"size": "32x32", "difficulty": "hard"},
    "cloth": {"size": "32x32", "meter": 100},
}
FIRST_PUZZLE = """
import sys
from frontends.window.app import App
from puzzlecli.main import main

def until_a_puzzle_is_drawn(app):
    while not app.screen.controls:
        app.tick()

App.run = until_a_puzzle_is_drawn
main()
"""
FIRST_SCENE = """
from frontends.window.app import App
from puzzlecli.main import main

App.run = App.tick
main()
"""
FIRST_RUNS = (
    "play cloth --difficulty easy",
    "play cloth --difficulty hard",
    "play blobs --size 4x4",
    "play blobs --difficulty expert",
    "play blobs --size 8x8",
    "sandbox",
    "solve --gameid blobs:oo./o.o/.oo",
    "solve --gameid cloth:able:7:8:4:11223/31A24/44213",
)
BARE_WINDOW = "import pygame; pygame.Window().get_surface()"


def figures(folder: Path) -> Iterator[Figure]:
    os.environ["PUZZLECLI_DATA"] = str(folder)
    yield from (_start_up(game) for game in ("icecream", "getitout"))
    yield from (_first_run(command, folder) for command in FIRST_RUNS)
    with MainWindow() as main_window:
        main_window.app.window.size = WINDOW
        for game, options in LARGEST.items():
            [record] = puzzlecli.generate(game, seed=1, **options)
            session = main_window.show_game(game)
            session.load(f"{record['gameid']} {record['solution']}")
            while session.busy:
                main_window.app.tick()
                time.sleep(0.01)
            assert session.in_play
            session.in_play.toggle_solution()
            yield frame_rate(f"Animating the largest {game} board", main_window.app)
            session.in_play.showing_solution = False
        yield idle_share("An idle window, its timer running", main_window.app)


def _start_up(game: str) -> Figure:
    def python(*args: str) -> None:
        subprocess.run([sys.executable, "-c", *args], check=True, stdout=subprocess.DEVNULL)

    ours, bare = quickest(
        5,
        lambda: python(FIRST_PUZZLE, "play", game, "--difficulty", "medium"),
        lambda: python(BARE_WINDOW),
    )
    what = f"`play {game}` draws a new puzzle and exits"
    return Figure(
        what, f"{ours:.2f} s", f"a bare window: {bare:.2f} s", ours / bare, "1 s", ours <= 1
    )


def _first_run(command: str, folder: Path) -> Figure:
    """A command with nothing compiled. A window is closed as soon as it shows a board."""

    def run(words: str) -> None:
        script = FIRST_PUZZLE if words.startswith("play") else FIRST_SCENE
        with tempfile.TemporaryDirectory(dir=folder) as empty:
            env = {**os.environ, "NUMBA_CACHE_DIR": empty, "PUZZLECLI_DATA": empty}
            args = [sys.executable, "-c", script, *words.split()]
            subprocess.run(args, check=True, stdout=subprocess.DEVNULL, env=env)

    baseline = "play icecream --difficulty medium"
    if command.startswith("solve"):
        baseline = "solve --gameid 01703041322272830324251617290"
    ours, plain = quickest(3, lambda: run(command), lambda: run(baseline))
    what, against = f"`{command}`, with nothing compiled", f"ice cream: {plain:.2f} s"
    return Figure(what, f"{ours:.2f} s", against, ours / plain, "1.5 s more", ours <= plain + 1.5)


def frame_rate(what: str, app: App, seconds: float = 4, least_share: float = 0) -> Figure:
    """Without the wait between frames. The rate is that of the slowest frame in twenty.

    The target is 60 a second, and `least_share` of the rate of blank frames.
    """
    times, deadline = [], time.perf_counter() + seconds
    while (started := time.perf_counter()) < deadline:
        pygame.event.post(pygame.event.Event(pygame.WINDOWEXPOSED))
        app.tick()
        times.append(time.perf_counter() - started)
    slow = sorted(times)[len(times) * 19 // 20]

    def draw_nothing() -> None:
        app.window.get_surface().fill(0)
        app.window.flip()

    [blank] = quickest(50, draw_nothing)
    baseline = f"blank frames: {1 / blank:,.0f}/s"
    target = f"60/s and {least_share}" if least_share else "60/s"
    met = slow <= 1 / 60 and blank / slow >= least_share
    return Figure(what, f"{1 / slow:,.0f} frames/s", baseline, blank / slow, target, met)


def idle_share(what: str, app: App, seconds: float = 5) -> Figure:
    shares = []
    for duration in (1, seconds):  # The first spell lets any animation end.
        pygame.time.set_timer(pygame.QUIT, round(duration * 1000), loops=1)
        app.running, before = True, time.process_time()
        app.run()
        shares.append((time.process_time() - before) / duration)
    return Figure(what, f"{shares[-1]:.1%}", "one core", shares[-1], "5%", shares[-1] < 0.05)
