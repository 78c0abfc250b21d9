"""`puzzlecli analyze`"""

import functools

import click

from puzzlecli.commands import options
from puzzlecli.packs.writing import Destination, print_text
from puzzlecli.records import Exit
from puzzlecli.reports import analysis as analysis_text
from puzzlecli.reports import describe
from puzzlecli.settings import Settings
from puzzlecli.tasks.analyze import analyze_entry
from puzzlecli.tasks.batch import Task, run
from puzzlecore.running.parallel import Cores


@click.command("analyze")
@options.game()
@options.gameid
@options.input_file
@options.time_limit("For each puzzle (default: a fixed amount of work, so that figures repeat).")
@options.strict
@options.output
@options.cores
def command(
    game: str | None,
    gameid: str | None,
    input_path: str | None,
    time_limit: float | None,
    strict: bool,
    format: str | None,
    as_json: bool,
    output: str | None,
    jobs: int | None,
    scheduler: str | None,
) -> Exit:
    """Judge puzzles: solutions, spare pieces, twins and effort.

    \b
    Examples:
      puzzlecli analyze --gameid 32993764061346864856512150156
      puzzlecli analyze --input pack.json
      puzzlecli analyze --input pack.json --format csv --output figures.csv
    """
    source = options.source(gameid, input_path)
    work = functools.partial(analyze_entry, Settings(game, None, time_limit, strict))
    destination, cores = Destination.choose(format, as_json, output), Cores(jobs, scheduler)
    summary = analysis_text.Summary()
    listeners = [summary.add] if (destination.format == "text" and input_path is not None) else []
    task = Task("Analyzing", work, analysis_text.in_full, describe.batch_line, listeners)
    code = run(task, source, destination, cores)
    if lines := summary.lines():  # As comments, so that the whole of the text reads back.
        print_text("\n".join(line and f"# {line}" for line in lines))
    return code
