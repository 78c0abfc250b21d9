"""Running the sandbox with no window, and its record."""

import os
from collections.abc import Iterator
from typing import NamedTuple, NotRequired, TypedDict

from click import style

from frontends.imagefiles import Frame, write_gif, write_png
from frontends.sandbox.pictures import picture
from puzzlecli.records import SCHEMA
from puzzlecli.terminal import Progress, tell
from puzzlecore.dots.kinds import FORMS, bits, describe
from puzzlecore.dots.layers import checksum
from puzzlecore.dots.scene import save_scene
from puzzlecore.dots.world import World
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


class Output(NamedTuple):
    path: str
    scale: int = 1
    every: int = 1

    @property
    def kind(self) -> str:
        return os.path.splitext(self.path)[1].lower()

    def write_last(self, world: World) -> None:
        if self.kind == ".png":
            write_png(self.path, picture(world, self.scale).convert("RGB"))
        elif notice := save_scene(self.path, world):
            tell(notice, "warning")


def run_headless(world: World, steps: int, output: Output | None) -> SandboxRecord:
    with Progress("Running", lambda: steps, " steps") as progress:

        def run_to(goal: int) -> None:
            while progress.done < goal:
                world.advance(some := min(STEPS_AT_ONCE, goal - progress.done))
                progress.done += some

        def frames(output: Output) -> Iterator[Frame]:
            for goal in range(0, steps + output.every, output.every):
                run_to(min(goal, steps))
                yield Frame(picture(world, output.scale), FRAME_SECONDS)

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
    return "\n".join([*lines, "", f"checksum {record['checksum']}"])
