"""`puzzlecli validate`"""

import contextlib
import functools

import click

from puzzlecli.commands import options
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.writing import Destination
from puzzlecli.records import Exit, Report, gravest
from puzzlecli.reports import describe
from puzzlecli.settings import Settings
from puzzlecli.tasks.batch import Listener, Task, run, run_batch
from puzzlecli.tasks.validate import validate_entry
from puzzlecli.terminal import tell
from puzzlecore.errors import InputError
from puzzlecore.running.files import same_file
from puzzlecore.running.parallel import Cores, Work
from puzzlecore.words import counted

OUTCOMES = {
    Exit.DONE: "valid",
    Exit.NO: "not valid",
    Exit.UNDECIDED: "undecided",
    Exit.BAD_INPUT: "unreadable",
}


@click.command("validate")
@options.game()
@options.gameid
@options.solution
@options.input_file
@click.option("--optimal", is_flag=True, help="Also require that no solution is better.")
@click.option("--require-solution", is_flag=True, help="Fail an entry that has no solution.")
@click.option("--replay-only", is_flag=True, help="The same, and never search: only replay.")
@click.option("--unique", is_flag=True, help="Require just one shortest solution.")
@click.option("--tight", is_flag=True, help="Require that no piece is spare.")
@click.option("--moves", metavar="N|MIN-MAX", help="Require a Best in this range.")
@click.option("--ramp", is_flag=True, help="Require that Best never falls.")
@click.option("--distinct", is_flag=True, help="Allow no twin of an earlier puzzle.")
@options.exclude
@options.time_limit("For each puzzle that needs a search (default: a fixed amount of work).")
@options.strict
@options.output
@click.option("--junit", type=options.PATH, metavar="FILE", help="Also write a JUnit XML report.")
@options.cores
def command(
    game: str | None,
    gameid: str | None,
    solution: str | None,
    input_path: str | None,
    optimal: bool,
    require_solution: bool,
    replay_only: bool,
    unique: bool,
    tight: bool,
    moves: str | None,
    ramp: bool,
    distinct: bool,
    exclude: tuple[str, ...],
    time_limit: float | None,
    strict: bool,
    format: str | None,
    as_json: bool,
    output: str | None,
    junit: str | None,
    jobs: int | None,
    scheduler: str | None,
) -> Exit:
    """Check solutions by the rules, and what records claim.

    Any solution that wins is valid. With none, the puzzle must be solvable.

    \b
    Examples:
      puzzlecli validate --gameid 30002999999999999999999999999 --solution L
      puzzlecli validate --input pack.json --optimal --junit report.xml
      puzzlecli validate --input pack.json --unique --tight --distinct --ramp
    """
    source = options.source(gameid, input_path, solution)
    settings = Settings(game, None, time_limit, strict, optimal, require_solution, replay_only)
    settings.check()
    work: Work[Entry, Report] = functools.partial(validate_entry, settings)
    listeners: list[Listener] = []
    checker = report = None
    if unique or tight or ramp or distinct or exclude or moves is not None:
        # A plain check does not wait for these to load.
        from generators.request import read_band
        from puzzlecli.packs.excluding import excluded_families
        from puzzlecli.tasks.design import Design, PackChecker, check_entry

        design = Design(unique, tight, None if moves is None else read_band(moves), ramp, distinct)
        design.check(settings)
        work = functools.partial(check_entry, settings, design)
        checker = PackChecker(design, excluded_families(exclude))
        listeners.append(checker.review)

    destination, cores = Destination.choose(format, as_json, output), Cores(jobs, scheduler)
    with contextlib.ExitStack() as stack:
        if junit is not None:
            others = [0 if path == "-" else path for path in (input_path, output, *exclude) if path]
            if junit == "-" or any(same_file(other, junit) for other in others):
                raise click.UsageError("--junit needs a file of its own.")
            from puzzlecli.reports.junit import JUnitReport  # XML is slow to import.

            report = stack.enter_context(JUnitReport(junit, input_path or "gameid"))
            listeners.append(report.add)
        task = Task("Validating", work, describe.verdict, describe.batch_line, listeners)
        task = task._replace(preview=checker.preview if checker else None)
        if isinstance(source, Entry):
            return run(task, source, destination, cores)
        outcomes = run_batch(task._replace(replays=True), source, destination, cores)
        if checker and (note := checker.passed_over()):
            tell(note, "note")
        if unchecked := checker and checker.unchecked():
            tell(unchecked, "error")
            if report:
                report.add_undecided(unchecked)
    if not outcomes:
        # An empty pack that passed would hide whatever emptied it.
        raise InputError("the input holds no puzzles")
    if destination.format == "text":
        tally = [f"{outcomes[code]:,} {word}" for code, word in OUTCOMES.items() if outcomes[code]]
        tell(f"{counted(outcomes.total(), 'puzzle')}: {', '.join(tally)}")
    return gravest([*outcomes, Exit.UNDECIDED if unchecked else Exit.DONE])
