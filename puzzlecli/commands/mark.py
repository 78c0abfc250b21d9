"""`puzzlecli mark`"""

import click

from puzzlecli.commands import options
from puzzlecli.packs.writing import Destination
from puzzlecli.records import Exit
from puzzlecli.settings import Settings
from puzzlecore.running.parallel import Cores


@click.command("mark")
@options.game()
@options.once(
    "--input",
    "input_path",
    type=options.PATH,
    metavar="ANSWERS",
    required=True,
    help="A table, a workbook, JSON, or a GameID and its answer on each line; - is standard input.",
)
@options.once(
    "--pack",
    type=options.PATH,
    metavar="FILE",
    help="The puzzles, for rows or columns that name one by its number or its name.",
)
@options.once(
    "--answer",
    metavar="FIELD",
    help="The field to mark. [default: answer, response, reply, completion or output]",
)
@click.option(
    "--by",
    metavar="FIELD",
    multiple=True,
    help="Give totals for each value of this field, the row's or the pack's. May be repeated.",
)
@options.time_limit("For solving each puzzle (default: a fixed amount of work).")
@options.strict
@options.output
@options.cores
def command(
    game: str | None,
    input_path: str,
    pack: str | None,
    answer: str | None,
    by: tuple[str, ...],
    time_limit: float | None,
    strict: bool,
    format: str | None,
    as_json: bool,
    output: str | None,
    jobs: int | None,
    scheduler: str | None,
) -> Exit:
    """Mark the answers of a class or a language model.

    \b
    Examples:
      puzzlecli mark --input answers.xlsx --pack pack.json
      puzzlecli mark --input answers.csv --pack pack.json --by pupil
      puzzlecli mark --input replies.jsonl --by model --by difficulty --json
    """
    # Help does not wait for these.
    from puzzlecli.reports.marks import MarkSheet
    from puzzlecli.tasks.mark.run import Marking

    settings, cores = Settings(game, None, time_limit, strict), Cores(jobs, scheduler)
    destination, fields = Destination.choose(format, as_json, output), [*dict.fromkeys(by)]
    return Marking(input_path, pack, answer, fields, settings, destination, cores).run(MarkSheet)
