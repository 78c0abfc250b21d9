"""Running the sandbox with no window, and its record."""

import os
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, NotRequired, TypedDict

from click import style

from frontends.imagefiles import Frame, write_gif, write_png
from frontends.sandbox.pictures import picture
from puzzlecli.records import SCHEMA
from puzzlecli.terminal import Progress, tell
from puzzlecore.dots import scenes
from puzzlecore.dots.challenges.campaign import campaign
from puzzlecore.dots.challenges.fields import challenge_of, open_solution, solution_json
from puzzlecore.dots.challenges.rules import cells_of
from puzzlecore.dots.challenges.run import Run
from puzzlecore.dots.kinds import FORMS, bits, describe
from puzzlecore.dots.layers import checksum
from puzzlecore.dots.scene import open_scene, save_scene
from puzzlecore.dots.world import World
from puzzlecore.errors import InputError
from puzzlecore.running.files import replacing
from puzzlecore.words import counted

FRAME_SECONDS = 0.03
STEPS_AT_ONCE = 16


class SandboxRecord(TypedDict):
    """See docs/sandbox.md for the meaning of each field."""

    schema: int
    size: list[int]
    seed: int
    steps: int
    dots: dict[str, int]
    powders: NotRequired[dict[str, int]]
    gases: NotRequired[dict[str, int]]
    checksum: str
    won: NotRequired[bool]
    cells: NotRequired[int]
    reason: NotRequired[str]


class Listing(TypedDict):
    """A built-in scene. Only a challenge has the fields after `size`."""

    schema: int
    name: str
    size: list[int]
    title: NotRequired[str]
    note: NotRequired[str]
    cells: NotRequired[int]
    solution: NotRequired[list[dict[str, Any]]]


class Output(NamedTuple):
    path: str
    scale: int = 1
    every: int = 1

    @property
    def kind(self) -> str:
        return os.path.splitext(self.path)[1].lower()

    def write_last(self, world: World) -> None:
        if self.kind == ".html":
            from frontends.sandbox.remarks import title_of
            from frontends.web.document import write_world_page

            stem = os.path.splitext(os.path.basename(self.path))[0]
            with replacing(self.path) as file:
                write_world_page(file, world, title_of(world, stem))
        elif self.kind == ".png":
            write_png(self.path, picture(world, self.scale).convert("RGB"))
        elif notice := save_scene(self.path, world):
            tell(notice, "warning")


def run_headless(world: World, steps: int, output: Output | None) -> SandboxRecord:
    return _run(world, world.advance, steps, output)


def run_solution(
    start: World, path: str, steps: int | None, output: Output | None
) -> SandboxRecord:
    """Play a solution file until it wins or loses, or for `steps` if that is sooner."""
    if (challenge := challenge_of(start)) is None:
        raise InputError('--solution needs a scene with a "challenge"; --list names some')
    if steps is not None:
        challenge = challenge._replace(within=min(steps, challenge.within))
    run = Run(start, challenge, open_solution(path, start.size))
    record = _run(run.world, run.advance, challenge.within, output, lambda: run.over)
    record["won"], record["cells"] = run.won, run.cells
    if not run.won:
        record["reason"] = run.reason or "no step was taken"
    return record


def _run(
    world: World,
    advance: Callable[[int], None],
    steps: int,
    output: Output | None,
    is_over: Callable[[], bool] = lambda: False,
) -> SandboxRecord:
    with Progress("Running", lambda: steps, " steps") as progress:

        def run_to(goal: int) -> None:
            while progress.done < goal and not is_over():
                advance(some := min(STEPS_AT_ONCE, goal - progress.done))
                progress.done += some

        def frames(output: Output) -> Iterator[Frame]:
            for goal in range(0, steps + output.every, output.every):
                run_to(min(goal, steps))
                yield Frame(picture(world, output.scale), FRAME_SECONDS)
                if is_over():
                    return

        if output and output.kind == ".gif":
            write_gif(output.path, frames(output))
        run_to(steps)
    if output and output.kind != ".gif":
        output.write_last(world)
    return record_of(world)


def record_of(world: World) -> SandboxRecord:
    dots, powders, gases = (
        {bits(kind): count for kind, count in world.counts(form).items()} for form in FORMS
    )
    record: SandboxRecord = {
        "schema": SCHEMA,
        "size": list(world.size),
        "seed": world.seed,
        "steps": world.steps,
        "dots": dots,
        "checksum": checksum(world),
    }
    if powders:
        record["powders"] = powders
    if gases:
        record["gases"] = gases
    return record


def sandbox_text(record: SandboxRecord) -> str:
    size, steps = "x".join(map(str, record["size"])), counted(record["steps"], "step")
    lines = [f"{style('Sandbox', bold=True)}  {size}, seed {record['seed']}, after {steps}", ""]
    by_form = record["dots"], record.get("powders", {}), record.get("gases", {})
    for form, counts in zip(FORMS, by_form, strict=True):
        for digits, count in counts.items():
            lines.append(f"{digits}  {describe(int(digits, 2), form):<15}{count:>12,}")
    lines.append(f"{'all':<21}{sum(sum(counts.values()) for counts in by_form):>12,}")
    lines += ["", f"checksum {record['checksum']}"]
    if "won" in record:
        verdict = style("Won", "green") if record["won"] else style("Not won", "red")
        reason = f": {record['reason']}" if "reason" in record else ""
        lines += ["", f"{verdict} with {counted(record['cells'], 'cell')}{reason}"]
    return "\n".join(lines)


def listings() -> Iterator[Listing]:
    for name in scenes.NAMES:
        size = open_scene(scenes.path_of(name)).base.size
        yield {"schema": SCHEMA, "name": name, "size": list(size)}
    for name, title, note, start, challenge in campaign():
        solution = challenge.solution or []
        yield {
            "schema": SCHEMA,
            "name": name,
            "size": list(start.size),
            "title": title,
            "note": note,
            "cells": cells_of(solution),
            "solution": solution_json(solution),
        }


def listing_text(listing: Listing) -> str:
    line = f"{listing['name']:<12}{'x'.join(map(str, listing['size'])):>7}"
    if "title" not in listing:
        return line
    return f"{line}  challenge: {listing['title']}, par {counted(listing['cells'], 'cell')}"
