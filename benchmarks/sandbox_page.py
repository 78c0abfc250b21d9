"""The sandbox's page at 200 x 100, in Chromium with the processor slowed four times.

A frame's work is all the time that the page's main thread is busy: script, layout and paint.
It is measured, and not the frame rate alone, since other programs take frames from a busy machine.
"""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.measure import Figure, puzzlecli
from puzzlecore.dots.kinds import FORMS, LIQUIDS, bits

SLOWDOWN, FRAMES, ROUNDS = 4, 60, 5
FRAME_MS = 1000 / 60
DEVICES: dict[str, dict[str, Any]] = {
    "a phone": {"viewport": {"width": 360, "height": 560}, "device_scale_factor": 3},
    "a desktop": {"viewport": {"width": 1440, "height": 900}},
}

WAIT_FOR_FRAMES = """async (count) => {
    const start = await new Promise(requestAnimationFrame);
    let now = start;
    while (count--) now = await new Promise(requestAnimationFrame);
    return now - start;
}"""


def busy_scene() -> dict[str, object]:
    """Every colour in every form, over heaters and under chillers so that it never settles."""
    dots = [
        {"dot": bits(kind), "form": form, "rect": [0, 0, 100, 200], "density": 0.06}
        for kind in LIQUIDS
        for form in FORMS
    ]
    heat = [
        {"fitting": "heater", "rect": [90, 0, 10, 200], "density": 0.5},
        {"fitting": "chiller", "rect": [0, 0, 10, 200], "density": 0.5},
    ]
    return {"schema": 2, "size": [100, 200], "seed": 1, "paint": dots + heat}


def frame_work(
    browser: Browser, device: dict[str, Any], file: Path, slowdown: int
) -> tuple[float, float]:
    """The milliseconds of work in a frame, and the frames a second, in the middle round."""
    with browser.new_context(**device) as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        page.goto(file.as_uri())
        page.wait_for_selector('#sandbox[data-state="running"]')
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        # The slowing is done by spinning in the thread, so its processor time includes it.
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy_ms() -> float:
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            return 1000 * float(next(m["value"] for m in metrics if m["name"] == "TaskDuration"))

        rounds = []
        for _ in range(ROUNDS):
            before = busy_ms()
            elapsed = page.evaluate(WAIT_FOR_FRAMES, FRAMES)
            rounds.append(((busy_ms() - before) / FRAMES, 1000 * FRAMES / elapsed))
    return sorted(rounds)[ROUNDS // 2]


def figures(folder: Path) -> Iterator[Figure]:
    scene, file = folder / "busy.json", folder / "busy.html"
    scene.write_text(json.dumps(busy_scene()))
    made = puzzlecli("sandbox", "--headless", "--scene", scene, "--output", file, "--json")
    record = json.loads(made.output)
    dots = sum(sum(record[form].values()) for form in ("dots", "powders", "gases"))
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        for name, device in DEVICES.items():
            work, rate = frame_work(browser, device, file, SLOWDOWN)
            unslowed, _ = frame_work(browser, device, file, 1)
            yield Figure(
                f"{dots:,} dots of all forms on {name}, slowed {SLOWDOWN} times",
                f"{work:.1f} ms of work a frame ({unslowed:.1f} unslowed), {rate:.0f} a second",
                f"a frame at 60 a second: {FRAME_MS:.1f} ms",
                work / FRAME_MS,
                "below 1",
                work < FRAME_MS,
            )
