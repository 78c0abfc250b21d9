"""The sandbox's step, beside the plain per-dot step and a copy of the state."""

import json
import os
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.measure import Figure, peak_megabytes, quickest, seconds_for
from benchmarks.window import WINDOW, frame_rate, idle_share
from frontends.window.main_window import MainWindow
from puzzlecore.dots.kinds import BLACK, BLUE, FORMS, GREEN, RED, WHITE, Material, bits
from puzzlecore.dots.plain import PlainWorld
from puzzlecore.dots.scene import open_scene
from puzzlecore.dots.world import World
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng

KINDS = (RED, GREEN, BLUE, RED | GREEN, GREEN | BLUE)
STEPS = 400
"""From a cloud that fills the field, so that dots are falling, landing and sliding throughout."""


def figures(folder: Path) -> Iterator[Figure]:
    screen, huge = Size(1080, 1920), Size(4096, 4096)
    scenes = {size: _cloud(folder, size) for size in (screen, huge)}
    (dots, step), (many, long_step) = (_step_seconds(scenes[size]) for size in (screen, huge))
    measured, plain = f"{1 / step:,.0f} steps/s", _plain_step_seconds(screen, dots)
    what = f"{dots:,} dots on 1920 x 1080"
    yield Figure(
        what, measured, f"per-dot step: {1 / plain:.2f}/s", plain / step, "200", plain >= 200 * step
    )
    planes = open_scene(scenes[screen]).build().arrays.planes
    spare = planes.copy()
    [copy] = quickest(50, lambda: np.copyto(spare, planes))
    yield Figure(
        "The same",
        measured,
        f"a copy: {1 / copy:,.0f}/s",
        step / copy,
        "about 12",
        step <= 12 * copy,
    )
    pool = open_scene(scenes[screen]).build()
    pool.advance(screen.rows)
    [sliding] = quickest(3, lambda: pool.advance(STEPS))
    sliding /= STEPS
    measured = f"{1 / sliding:,.0f} steps/s"
    baseline = f"a copy: {1 / copy:,.0f}/s"
    yield Figure(
        "Once they are a pool", measured, baseline, sliding / copy, "about 12", sliding <= 12 * copy
    )
    rate, small_rate = many / long_step, dots / step
    yield Figure(
        f"{many:,} dots on 4096 x 4096",
        f"{rate / 1e6:,.0f} million dots/s",
        f"the smaller field: {small_rate / 1e6:,.0f}",
        rate / small_rate,
        "0.5",
        rate >= small_rate / 2,
    )
    yield from _with_fittings(folder, screen, huge, small_rate)
    yield from _in_every_form(folder, screen, huge)
    peak, least = (
        peak_megabytes(
            "sandbox", "--headless", "--steps", 20, "--scene", each, "--output", folder / "o.json"
        )
        for each in (scenes[huge], "empty")
    )
    yield Figure(
        "Its memory, saving included",
        f"{peak:.0f} MB",
        f"an empty scene: {least:.0f} MB",
        peak / least,
        "500 MB",
        peak < 500,
    )
    sparse = World(huge, 1)
    sparse.paint(Material("dot", RED), (huge.rows - 1, 0), np.ones((1, huge.cols // 2), bool))
    [idle] = quickest(3, lambda: sparse.advance(STEPS))
    yield Figure(
        "4096 x 4096, all rows but one empty",
        f"{STEPS / idle:,.0f} steps/s",
        f"full: {1 / long_step:,.0f}/s",
        long_step * STEPS / idle,
    )
    yield from _in_a_window(folder, scenes[screen])


def _with_fittings(folder: Path, small: Size, large: Size, bare_rate: float) -> Iterator[Figure]:
    timed = (_step_seconds(_cloud(folder, size, fittings=True)) for size in (small, large))
    small_rate, rate = (dots / step for dots, step in timed)
    for what, baseline, name in (
        ("4096 x 4096, with a row of sources and a row of drains", small_rate, "with its own"),
        ("The same", bare_rate, "with none"),
    ):
        yield Figure(
            what,
            f"{rate / 1e6:,.0f} million dots/s",
            f"the smaller field, {name}: {baseline / 1e6:,.0f}",
            rate / baseline,
            "0.8",
            rate >= 0.8 * baseline,
        )


def _in_every_form(folder: Path, size: Size, huge: Size) -> Iterator[Figure]:
    liquids, mixed = _cloud(folder, size), _cloud_of_forms(folder, size, KINDS)
    for what, settling in (
        ("dots of all three forms, with heaters", 1),
        (f"of the same, {3 * size.rows:,} steps later", 3 * size.rows),
    ):
        (_, baseline), (dots, step) = (_step_seconds(each, settling) for each in (liquids, mixed))
        yield Figure(
            f"{dots:,} {what}",
            f"{1 / step:,.0f} steps/s",
            f"liquids alone: {1 / baseline:,.0f}/s",
            baseline / step,
            "0.33",
            step <= 3 * baseline,
        )
    # Black is included, since its counts are the largest arrays.
    peak, least = (
        peak_megabytes(
            "sandbox", "--headless", "--steps", 20, "--scene", each, "--output", folder / "o.json"
        )
        for each in (_cloud_of_forms(folder, huge, (*KINDS[:4], BLACK)), "rain")
    )
    yield Figure(
        "Memory at 4096 x 4096 with every form, saving included",
        f"{peak:.0f} MB",
        f"a small scene: {least:.0f} MB",
        peak / least,
        "500 MB",
        peak < 500,
    )


def _cloud_of_forms(folder: Path, size: Size, kinds: tuple[int, ...]) -> str:
    """As many dots as `_cloud` has, a third in each form, over a floor that is half heaters."""
    paint = [
        {"dot": bits(kind), "form": form, "rect": [0, 0, *size], "density": 0.0375}
        for kind in kinds
        for form in FORMS
    ]
    paint.append({"fitting": "heater", "rect": [size.rows - 1, 0, 1, size.cols // 2]})
    (path := folder / f"{size}-forms.json").write_text(
        json.dumps({"schema": 2, "size": size, "paint": paint})
    )
    return str(path)


def _cloud(folder: Path, size: Size, *, fittings: bool = False) -> str:
    paint = [{"dot": bits(kind), "rect": [0, 0, *size], "density": 0.109} for kind in KINDS]
    if fittings:
        top, floor = [0, 0, 1, size.cols], [size.rows - 1, 0, 1, size.cols]
        paint += [{"source": bits(kind), "rect": top, "density": 0.109} for kind in KINDS]
        paint.append({"drain": bits(WHITE), "rect": floor})
    (path := folder / f"{size}-{len(paint)}.json").write_text(
        json.dumps({"size": size, "paint": paint})
    )
    return str(path)


def _step_seconds(scene: str, settling: int = 1) -> tuple[int, float]:
    times = []
    for _ in range(3):
        world = open_scene(scene).build()
        world.advance(settling)
        times.append(seconds_for(lambda: world.advance(STEPS)) / STEPS)  # noqa: B023
    return sum(sum(world.counts(form).values()) for form in FORMS), min(times)


def _plain_step_seconds(size: Size, dots: int) -> float:
    world, rng = PlainWorld(size, 1), Rng(1)
    while len(world.dots) < dots:
        # Row by row, which is kinder to the processor's caches than any other order.
        row = len(world.dots) * size.rows // dots
        world.place(rng.choice(KINDS), row, rng.below(size.cols))
    return quickest(3, world.step)[0]


def _in_a_window(folder: Path, scene: str) -> Iterator[Figure]:
    os.environ["PUZZLECLI_DATA"] = str(folder)
    with MainWindow() as main_window:
        main_window.app.window.size = WINDOW
        screen = main_window.show_sandbox(open_scene(scene))
        while not screen.ready:
            main_window.app.tick()
            time.sleep(0.01)
        app = main_window.app
        yield frame_rate("The smaller field in a window", app, least_share=0.1)
        screen = main_window.show_sandbox(open_scene(scene))
        app.background = lambda: True  # As a key, or the pointer over the panel, would ask.
        yield frame_rate("The same, redrawing the panel in every frame", app)
        app.background = bool
        screen.pace.toggle()
        yield idle_share("Paused", main_window.app)
