"""`puzzlecli sandbox`"""

import os

import click

from puzzlecli.commands import options
from puzzlecli.packs.writing import Destination, Writer
from puzzlecli.records import Exit
from puzzlecore.dots.scenes import NAMES
from puzzlecore.games.grid import read_size
from puzzlecore.running.files import PartialFile

MAX_STEPS = 10**12
MAX_SCALE = 64


@click.command("sandbox")
@options.once(
    "--scene",
    type=options.PATH,
    metavar="FILE|NAME",
    default=NAMES[:1],
    help=f"A file, a challenge, or one of {', '.join(NAMES)}. [default: {NAMES[0]}]",
)
@click.option("--list", "listing", is_flag=True, help="List the built-in scenes and challenges.")
@click.option("--size", metavar="ROWSxCOLS", help="Stretch the scene to this size.")
@options.seed
@click.option("--headless", is_flag=True, help="Open no window: run --steps and print the record.")
@click.option("--steps", type=click.IntRange(0, MAX_STEPS), metavar="N", help="With --headless.")
@options.once(
    "--solution",
    type=options.PATH,
    metavar="FILE",
    help="With --headless: place these pieces, and run the challenge until it is won or lost.",
)
@click.option(
    "--output",
    type=options.PATH,
    metavar="FILE",
    help="At the end, save the scene (.json) or a picture (.png); headless, an animation (.gif). "
    "FILE.html is a page to play, and opens no window.",
)
@click.option(
    "--every",
    type=click.IntRange(1, MAX_STEPS),
    default=1,
    metavar="N",
    help="Steps to a GIF frame.",
)
@click.option(
    "--scale", type=click.IntRange(1, MAX_SCALE), default=1, metavar="N", help="Pixels to a cell."
)
@options.formats
def command(
    scene: str,
    listing: bool,
    size: str | None,
    seed: int | None,
    headless: bool,
    steps: int | None,
    solution: str | None,
    output: str | None,
    every: int,
    scale: int,
    format: str | None,
    as_json: bool,
) -> Exit:
    """Paint powders, liquids and gases, or play their challenges.

    \b
    Examples:
      puzzlecli sandbox
      puzzlecli sandbox --scene empty --size 300x600
      puzzlecli sandbox --headless --scene mixer --steps 500 --json
      puzzlecli sandbox --headless --steps 600 --every 3 --scale 3 --output sorter.gif
      puzzlecli sandbox --scene rain --output rain.html
      puzzlecli sandbox --list
      puzzlecli sandbox --headless --scene bridge --solution mine.json
    """
    destination = Destination.choose(format, as_json, None)
    if listing:
        return _list_scenes(destination)
    as_page = output is not None and os.path.splitext(output)[1].lower() == ".html"
    if as_page and solution is not None:
        raise click.UsageError("A page holds a challenge unsolved, so it takes no --solution.")
    if as_page and headless:
        steps = steps or 0
    if headless != (steps is not None or solution is not None):
        raise click.UsageError("--headless goes together with --steps or --solution.")
    if solution and output and os.path.realpath(solution) == os.path.realpath(output):
        raise click.UsageError("--output would replace the solution with a scene.")

    # Help does not wait for numpy.
    from frontends.sandbox.pictures import check_scale
    from puzzlecli.tasks.sandbox import Output, run_headless, run_solution, sandbox_text
    from puzzlecore.dots.scene import open_scene
    from puzzlecore.dots.scene_fields import check_field_size

    out = None if output is None else Output(output, scale, every)
    if out and out.kind not in (".json", ".png", ".html", *[".gif"] * headless):
        raise click.UsageError(
            "--output must end in .html, .json or .png, or with --headless in .gif."
        )
    opened = open_scene(scene, None if size is None else check_field_size(read_size(size)), seed)
    if as_page:
        from frontends.web.scenes import check_page_size

        check_page_size(opened.base.size)
    if out:
        check_scale(opened.base.size, scale)
        PartialFile(
            out.path
        ).discard()  # A file that cannot be written is better found before the run.
    if solution is not None:
        with Writer(destination, sandbox_text, many=False) as writer:
            writer.write(record := run_solution(opened.build(), solution, steps, out))
        return Exit.DONE if record["won"] else Exit.NO
    if steps is not None:
        with Writer(destination, sandbox_text, many=False) as writer:
            writer.write(run_headless(opened.build(), steps, out))
        return Exit.DONE
    if out and as_page:
        out.write_last(opened.build())
        return Exit.DONE

    from frontends.window.main_window import MainWindow
    from puzzlecli.commands.edit import open_pack_file, print_lost_levels
    from puzzlecli.packs.playing import read_pack

    with MainWindow(read_pack, open_pack_file) as main_window:
        name = out.path if (out and out.kind == ".json") else scene
        screen = main_window.show_sandbox(opened, name)
        try:
            main_window.app.run()
        finally:
            if out:
                out.write_last(screen.world)
    print_lost_levels(main_window.lost_levels())
    return Exit.DONE


def _list_scenes(destination: Destination) -> Exit:
    context = click.get_current_context()
    for name in context.params.keys() - {"listing", "format", "as_json"}:
        if context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE:
            raise click.UsageError("--list takes only --format or --json.")

    from puzzlecli.tasks.sandbox import listing_text, listings

    with Writer(destination, listing_text, many=True) as writer:
        for listing in listings():
            writer.write(listing)
    return Exit.DONE
