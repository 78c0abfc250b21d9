"""`puzzlecli solve`"""

import functools

import click

from puzzlecli.commands import options
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.writing import Destination
from puzzlecli.records import Exit, gravest
from puzzlecli.reports import describe
from puzzlecli.reports.stats import Stats, measured_entry
from puzzlecli.settings import Settings
from puzzlecli.tasks.batch import ignore, run_batch, run_one
from puzzlecli.tasks.solve import solve_entry
from puzzlecli.terminal import tell
from puzzlecore.errors import one_of
from puzzlecore.games import GAMES, working_games
from puzzlecore.running.parallel import Cores
from solvers import solver_for


def _algorithms(game: str | None) -> list[str]:
    games = [game] if game else working_games()
    return sorted({name for each in games for name in solver_for(each).ALGORITHMS})


def _complete_algorithm(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    # While an option lacks its value, click leaves the arguments unparsed.
    game = ctx.params.get("game") or next((word for word in ctx.args if word in GAMES), None)
    return [name for name in _algorithms(game) if name.startswith(typed)]


class _AlgorithmOption(click.Option):
    """Its help is made when it is asked for, since that imports every game's solver."""

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        lists = (f"{game}: {', '.join(solver_for(game).ALGORITHMS)}." for game in working_games())
        self.help = f"{' '.join(lists)} By default the solver picks."
        return super().get_help_record(ctx)


@click.command("solve")
@options.game()
@options.gameid
@options.input_file
@click.option(
    "--algorithm",
    metavar="NAME",
    shell_complete=_complete_algorithm,
    cls=_AlgorithmOption,
)
@options.time_limit("For each puzzle (default: a fixed amount of work, so that answers repeat).")
@options.strict
@click.option(
    "--stats", is_flag=True, help="Report positions searched and seconds on standard error."
)
@options.output
@options.cores
def command(
    game: str | None,
    gameid: str | None,
    input_path: str | None,
    algorithm: str | None,
    time_limit: float | None,
    strict: bool,
    stats: bool,
    format: str | None,
    as_json: bool,
    output: str | None,
    jobs: int | None,
    scheduler: str | None,
) -> Exit:
    """Find the best solution, or prove that there is none.

    \b
    Examples:
      puzzlecli solve --gameid 01703041322272830324251617290
      puzzlecli solve --gameid getitout:.o.x/x..o/xx..:B3,T0 --json
      puzzlecli solve --input ids.txt --output solved.jsonl
    """
    options.check_one_source(gameid, input_path)
    if algorithm is not None:
        algorithm = one_of(algorithm, _algorithms(game), "algorithm")
    settings = Settings(game, algorithm, time_limit, strict)
    work = functools.partial(measured_entry if stats else solve_entry, settings)
    destination, cores = Destination.choose(format, as_json, output), Cores(jobs, scheduler)
    totals = Stats()
    on_report = totals.add if stats else ignore
    if input_path is None:
        return run_one(work, Entry(gameid or ""), destination, cores, describe.in_full, on_report)

    from puzzlecli.tasks.solve_many import run_work_for  # One GameID must start fast.

    run_work = None if stats else run_work_for(settings)
    outcomes = run_batch(
        "Solving",
        work,
        input_path,
        destination,
        cores,
        describe.batch_line,
        on_report,
        run_work=run_work,
    )
    if stats:
        totals.tell_total()
    if not outcomes:
        tell("the input holds no puzzles", "warning")
    return gravest(outcomes)
