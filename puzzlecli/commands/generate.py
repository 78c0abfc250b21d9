"""`puzzlecli generate`"""

import contextlib
import importlib
import signal
import sys
from collections.abc import Callable, Set

import click

from generators.hardest import Hunt
from generators.variety import Variety
from puzzlecli.commands import options
from puzzlecli.commands.recipe_options import RecipeCommand, recipe_options
from puzzlecli.packs.line import beyond_doubt
from puzzlecli.packs.writing import Destination, Writer
from puzzlecli.records import Exit, Record
from puzzlecli.reports import describe
from puzzlecli.tasks.generate import MAX_COUNT, Order, hardest_records
from puzzlecli.terminal import Progress, tell
from puzzlecore.errors import MachineError, ShortfallError
from puzzlecore.rng import fresh_seed
from puzzlecore.running.budget import Budget
from puzzlecore.running.parallel import Cores


@click.command("generate", cls=RecipeCommand)
@options.game(required=True)
@click.option(
    "--count", type=click.IntRange(1, MAX_COUNT), default=1, metavar="N", help="How many puzzles."
)
@options.seed
@recipe_options
@click.option(
    "--hardest", is_flag=True, help="Hunt for the greatest Best. Ctrl-C gives the best so far."
)
@click.option("--ramp", is_flag=True, help="Climb through --moves, or through the difficulties.")
@click.option("--distinct", is_flag=True, help="Fall short sooner than make twins.")
@options.exclude
@options.time_limit("For the whole run.")
@options.output
@options.cores
def command(
    game: str,
    count: int,
    seed: int | None,
    difficulty: str | None,
    moves: str | None,
    hardest: bool,
    ramp: bool,
    distinct: bool,
    exclude: tuple[str, ...],
    time_limit: float | None,
    format: str | None,
    as_json: bool,
    output: str | None,
    jobs: int | None,
    scheduler: str | None,
    **game_options: object,
) -> Exit:
    """Make distinct puzzles of the difficulty asked for.

    \b
    Examples:
      puzzlecli generate icecream
      puzzlecli generate icecream --moves 40 --facing left --seed 7
      puzzlecli generate getitout --size 8x12 --balls 4 --count 20 --output pack.json
      puzzlecli generate getitout --count 30 --unique --tight --ramp --output pack.json
      puzzlecli generate icecream --hardest --facing up --time-limit 5
    """
    budget = Budget.starting_now(time_limit)
    chosen_seed = fresh_seed() if seed is None else seed
    cores = Cores(jobs, scheduler)
    variety = Variety(distinct, _excluded(exclude), lambda message: tell(message, "warning"))
    order = Order(game, difficulty, moves, game_options, count, chosen_seed, ramp, variety)
    source = order.hunt() if hardest else order.records(budget, cores)
    destination = Destination.choose(format, as_json, output)
    cut_short: BaseException | None = None

    def announce() -> None:
        if seed is None and destination.format == "text":  # Records carry their seed.
            tell(f"seed {chosen_seed}")

    with Writer(destination, _text_form(destination, count), many=True) as writer:
        if isinstance(source, Hunt):
            cut_short = _run_hunt(source, budget, cores, announce)
            writer.spare_target = cut_short is not None
            records = hardest_records(source)
        else:
            announce()
            records = source
        with Progress("Generating", lambda: count) as progress, contextlib.closing(records):
            try:
                for record in records:
                    writer.write(record)
                    progress.done += 1
            except ShortfallError as error:
                cut_short = cut_short or error
                writer.spare_target |= not writer.count
    if cut_short:
        raise cut_short
    return Exit.DONE


def _excluded(paths: tuple[str, ...]) -> Set[int]:
    if not paths:
        return frozenset()
    from puzzlecli.packs.excluding import excluded_families  # Most runs read no file.

    return frozenset(excluded_families(paths))


def _run_hunt(
    hunt: Hunt, budget: Budget, cores: Cores, announce: Callable[[], None]
) -> BaseException | None:
    """Run the hunt. Returns whatever stopped it early, so that the best so far is written."""
    shown = -1

    def show_progress() -> None:
        nonlocal shown
        progress.done += 1
        if hunt.hardest and hunt.hardest[0].best > shown and sys.stderr.isatty():
            shown, gameid = hunt.hardest[0]
            tell(f"Best {shown} so far: {gameid}")

    def likely_runs() -> float | None:
        if not budget.timed:
            return hunt.fixed_runs
        return progress.done * seconds / max(seconds - budget.seconds_left(), 1e-3) or None

    seconds = budget.seconds_left()
    try:
        announce()
        _load_numba()
        with Progress("Hunting", likely_runs, " runs") as progress:
            hunt.run(budget, cores, show_progress)
    except (KeyboardInterrupt, SystemExit, MachineError) as stop:
        if not isinstance(stop, MachineError):
            hunt.find_one_quickly()
        if not hunt.hardest:
            raise
        return stop
    return None


def _load_numba() -> None:
    """Load numba with signals held back: interrupted as it loads, it raises its own errors."""
    if not hasattr(signal, "pthread_sigmask"):  # As on Windows.
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, signal.SIGTERM))
    try:
        importlib.import_module("puzzlecore.compiling.kernels")
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _text_form(destination: Destination, count: int) -> Callable[[Record], str]:
    if not destination.is_terminal:
        return lambda record: beyond_doubt(record["gameid"])
    if count > 1:
        return describe.teaser
    return lambda record: f"{describe.board(record['gameid'])}\n\n{describe.outcome(record)}"
