"""`puzzlecli census`"""

import click

from puzzlecli.commands import options
from puzzlecli.packs.writing import Destination, Writer
from puzzlecli.records import Exit
from puzzlecli.terminal import tell
from puzzlecore.errors import InputError
from puzzlecore.games.grid import Size, read_size
from puzzlecore.running.budget import Budget
from puzzlecore.running.files import same_file
from puzzlecore.running.parallel import Cores
from solvers.blobs.census.sizes import MAX_SHORT_SIDE, MAX_SQUARE, is_long
from solvers.blobs.facts import BFS_LIMIT, fits_bfs

SIZES = (
    f"up to {MAX_SQUARE}x{MAX_SQUARE}, or to any length with a short side up to {MAX_SHORT_SIDE}"
)

EXITS = {"holds": Exit.DONE, "fails": Exit.NO, "unknown": Exit.UNDECIDED}


@click.command("census")
@click.option("--size", required=True, metavar="ROWSxCOLS", help=f"The grid: {SIZES}.")
@click.option(
    "--method",
    type=options.Name("method", ("bfs", "cores")),
    help=f"bfs counts configurations by Best, {BFS_LIMIT}. cores proves the verdict by "
    "induction. [default: bfs where it fits]",
)
@click.option(
    "--checkpoint",
    type=options.PATH,
    metavar="FILE",
    help="For cores: save progress here, and resume from it.",
)
@options.time_limit("For the whole run.")
@options.formats
@options.output_file
@options.cores
def command(
    size: str,
    method: str | None,
    checkpoint: str | None,
    time_limit: float | None,
    format: str | None,
    as_json: bool,
    output: str | None,
    jobs: int | None,
    scheduler: str | None,
) -> Exit:
    """Decide whether every valid blob picture can be reached.

    \b
    Examples:
      puzzlecli census --size 4x4
      puzzlecli census --size 6x20 --json
      puzzlecli census --size 7x35 --checkpoint 7x35.json --time-limit 60
    """
    budget = Budget.starting_now(time_limit)
    grid = _read_grid(size)
    method = _choose_method(grid, method)
    destination = Destination.choose(format, as_json, output)
    if checkpoint is not None:
        _check_checkpoint_path(checkpoint, destination.path)
        if method == "bfs":
            tell("bfs takes seconds and keeps no checkpoint; --method cores does", "warning")
    if scheduler is not None and method == "bfs":
        tell("bfs takes seconds and runs here; --method cores uses the cluster", "warning")

    # Help and refusals do not wait for numba to load.
    from puzzlecli.reports.census import census_text
    from puzzlecli.tasks.census import census_by_bfs, census_by_cores

    with Writer(destination, census_text, many=False) as writer:
        if method == "bfs":
            record = census_by_bfs(grid, budget)
        else:
            record = census_by_cores(grid, budget, Cores(jobs, scheduler), checkpoint)
        writer.write(record)
    return EXITS[record["verdict"]]


def _read_grid(text: str) -> Size:
    grid = read_size(text)
    if min(grid) < 1:
        raise InputError(f"the size is {grid}, but each side must be at least 1")
    if is_long(grid) and min(grid) > MAX_SHORT_SIDE:
        raise InputError(f"the size is {grid}, but the census goes {SIZES}")
    return grid


def _choose_method(grid: Size, asked: str | None) -> str:
    fits = fits_bfs(grid)
    if asked == "bfs" and not fits:
        raise InputError(f"the size is {grid}, but bfs goes {BFS_LIMIT}; try --method cores")
    return asked or ("bfs" if fits else "cores")


def _check_checkpoint_path(checkpoint: str, output: str | None) -> None:
    if checkpoint == "-":
        raise InputError("--checkpoint needs a file, because it is both read and written")
    if output is not None and same_file(checkpoint, output):
        raise InputError("--checkpoint and --output name the same file")
