"""`puzzlecli analyze`"""

import functools

import click

from puzzlecli.commands import options
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.writing import Destination, print_text
from puzzlecli.records import Exit, gravest
from puzzlecli.reports import analysis as analysis_text
from puzzlecli.reports import describe
from puzzlecli.settings import Settings
from puzzlecli.tasks.analyze import analyze_entry
from puzzlecli.tasks.batch import ignore, run_batch, run_one
from puzzlecli.terminal import tell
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
    options.check_one_source(gameid, input_path)
    work = functools.partial(analyze_entry, Settings(game, None, time_limit, strict))
    destination, cores = Destination.choose(format, as_json, output), Cores(jobs, scheduler)
    if input_path is None:
        return run_one(work, Entry(gameid or ""), destination, cores, analysis_text.in_full)
    summary = analysis_text.Summary()
    on_report = summary.add if destination.format == "text" else ignore
    outcomes = run_batch(
        "Analyzing", work, input_path, destination, cores, describe.batch_line, on_report
    )
    if not outcomes:
        tell("the input holds no puzzles", "warning")
    if lines := summary.lines():  # As comments, so that the whole of the text reads back.
        print_text("\n".join(line and f"# {line}" for line in lines))
    return gravest(outcomes)
