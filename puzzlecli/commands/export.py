"""`puzzlecli export`"""

import click

from puzzlecli.commands import options
from puzzlecli.records import Exit
from puzzlecli.settings import Settings
from puzzlecli.terminal import Progress, Warnings, tell
from puzzlecore.errors import InputError
from puzzlecore.running.parallel import Cores

MAX_SHEETS = 1_000


@click.command("export")
@options.game()
@options.gameid
@options.input_file
@click.option("--campaigns", is_flag=True, help="Export the campaigns, or that of GAME.")
@click.option(
    "--output",
    type=options.PATH,
    metavar="FILE",
    required=True,
    help="FILE.pdf gives sheets to print, and FILE.html a page to play.",
)
@click.option("--title", metavar="TEXT", help="[default: the pack's title, or its file's name]")
@click.option("--no-answers", is_flag=True, help="Leave the solutions out.")
@click.option("--per-page", type=click.IntRange(1, 12), metavar="N", help="For sheets: 1 to 12.")
@click.option(
    "--paper", type=options.Name("paper", ("a4", "letter")), help="For sheets. [default: a4]"
)
@click.option(
    "--sheets",
    type=click.IntRange(1, MAX_SHEETS),
    metavar="N",
    help="Deal the pack into N sheets of like difficulty, each of which stands alone.",
)
@click.option(
    "--key",
    type=options.PATH,
    metavar="FILE.pdf",
    help="Write the answers here, and leave them out of the sheets.",
)
@click.option("--large-print", is_flag=True, help="For sheets: 18 point text, and larger boards.")
@options.time_limit("For each puzzle (default: a fixed amount of work, so that the bytes repeat).")
@options.strict
@options.cores
def command(
    game: str | None,
    gameid: str | None,
    input_path: str | None,
    campaigns: bool,
    output: str,
    title: str | None,
    no_answers: bool,
    per_page: int | None,
    paper: str | None,
    sheets: int | None,
    key: str | None,
    large_print: bool,
    time_limit: float | None,
    strict: bool,
    jobs: int | None,
    scheduler: str | None,
) -> Exit:
    """Publish puzzles on paper, or as a page for any browser.

    \b
    Examples:
      puzzlecli export --input pack.json --output sheet.pdf --per-page 6 --title "Year 5"
      puzzlecli export --input pack.json --output class.pdf --sheets 4 --key key.pdf
      puzzlecli export --input pack.json --output pack.html --no-answers
      puzzlecli export --campaigns --output puzzles.html
    """
    if (gameid is not None) + (input_path is not None) + campaigns != 1:
        raise click.UsageError("Give one of --gameid, --input and --campaigns.")
    from puzzlecli.tasks.export import Export, kind_of  # Help does not wait for it.

    if kind_of(output) != "pdf" and (per_page or paper):
        tell("--per-page and --paper are for a PDF, and make no difference to a page", "warning")
    paths = [] if input_path is None else [input_path]
    export = Export(
        output,
        _campaign_paths(game, with_classics=kind_of(output) != "pdf") if campaigns else paths,
        gameid,
        title or ("The puzzlecli campaigns" if campaigns and not game else None),
        not no_answers,
        per_page,
        paper or "a4",
        Settings(game, None, time_limit, strict),
        Cores(jobs, scheduler),
        sheets,
        key,
        large_print,
        with_sandbox=campaigns and not game,
    )
    with Progress("Solving", lambda: None) as progress:
        warnings = export.run(progress.count)
    with Warnings() as shown:
        for warning in warnings:
            shown.tell(warning)
    return Exit.DONE


def _campaign_paths(game: str | None, *, with_classics: bool) -> list[str]:
    from generators.packs import CAMPAIGNS, classic_names, pack_path

    if game is not None and game not in CAMPAIGNS:
        raise InputError(f"{game} has no campaign")
    games = [game] if game else CAMPAIGNS
    return [pack_path(name) for name in (*games, *(classic_names(*games) if with_classics else ()))]
