"""`puzzlecli solve`"""

import functools

import click

from puzzlecli.commands import options
from puzzlecli.packs.writing import Destination
from puzzlecli.records import Exit
from puzzlecli.reports import describe
from puzzlecli.settings import Settings
from puzzlecli.tasks.batch import Task, run
from puzzlecli.tasks.solve import solve_chunk, solve_entry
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
    """An option whose help is made on demand, since that imports every game's solver."""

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
    source = options.source(gameid, input_path)
    if algorithm is not None:
        algorithm = one_of(algorithm, _algorithms(game), "algorithm")
    settings = Settings(game, algorithm, time_limit, strict)
    work = functools.partial(solve_entry, settings)
    task = Task("Solving", work, describe.in_full, describe.batch_line)
    destination, cores = Destination.choose(format, as_json, output), Cores(jobs, scheduler)
    if not stats:
        task = task._replace(chunk_work=functools.partial(solve_chunk, settings))
        return run(task, source, destination, cores)
    from puzzlecli.reports.stats import Stats, measured_entry  # Most runs need none.

    totals = Stats()
    task = task._replace(work=functools.partial(measured_entry, settings), listeners=[totals.add])
    code = run(task, source, destination, cores)
    if input_path is not None:
        totals.tell_total()
    return code
