"""`puzzlecli show`"""

import functools
from collections.abc import Sequence

import click

from frontends import text
from puzzlecli.commands import options
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.writing import Destination, print_text
from puzzlecli.records import Exit, Record, exit_code
from puzzlecli.reports import describe
from puzzlecli.settings import Settings
from puzzlecli.tasks.batch import Task, run
from puzzlecli.tasks.show import show_entry
from puzzlecli.terminal import tell
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid, read_solution
from puzzlecore.games.puzzle import AnyPuzzle, SomeMove, replay
from puzzlecore.running.parallel import Cores
from puzzlecore.words import counted, printable

PICTURES = (".png", ".svg", ".gif")


@click.command("show")
@options.game()
@options.gameid
@options.solution
@options.input_file
@click.option("--solve", is_flag=True, help="Find the best solution and show that.")
@options.time_limit("For --solve, for each puzzle.")
@options.strict
@options.record_formats
@click.option(
    "--output",
    type=options.PATH,
    metavar="FILE",
    help="Draw into FILE.png or FILE.svg (the position after any moves) or FILE.gif (the moves, "
    "animated), or write records into FILE.json, FILE.jsonl or FILE.xlsx.",
)
@options.cores
def command(
    game: str | None,
    gameid: str | None,
    solution: str | None,
    input_path: str | None,
    solve: bool,
    time_limit: float | None,
    strict: bool,
    format: str | None,
    as_json: bool,
    output: str | None,
    jobs: int | None,
    scheduler: str | None,
) -> Exit:
    """Draw a puzzle, and what a solution does to it.

    Its records add the board as data, the drawing, the rules and a prompt.

    \b
    Examples:
      puzzlecli show --gameid getitout:.o.x/x..o/xx..:B3,T0 --solve
      puzzlecli show --gameid 30002999999999999999999999999 --solution DL
      puzzlecli show --gameid blobs:.oo/o.o/oo. --solve --output knot.gif
      puzzlecli show --input pack.json --output prompts.jsonl
    """
    source = options.source(gameid, input_path, solution)
    if solve and solution is not None:
        raise click.UsageError("Give --solution or --solve, not both.")
    destination, cores = Destination.choose(format, as_json, output), Cores(jobs, scheduler)
    settings = Settings(game, None, time_limit, strict, replay_only=not solve)
    work = functools.partial(show_entry, settings)
    if destination.suffix in PICTURES:
        if not isinstance(source, Entry) or not destination.by_default:
            raise click.UsageError("A picture is of one --gameid, and takes no --format.")
        record, warnings, *_ = work(source, cores.total)
        for warning in warnings:
            tell(str(warning), "warning")
        return _save_picture(record, destination)
    if destination.path is not None and destination.by_default:
        raise click.UsageError("--output must end in .png, .svg, .gif, .json, .jsonl or .xlsx.")
    task = Task("Drawing", work, _as_text, _as_paragraph, judge=_exit_code, replays=not solve)
    return run(task, source, destination, cores)


def _save_picture(record: Record, destination: Destination) -> Exit:
    if record["status"] == "error":
        raise InputError(record["reason"])
    puzzle, moves, ending, code = _outcome(record)
    animated = destination.suffix == ".gif"
    if animated and not ending:
        tell("with no --solution or --solve, the GIF is a still picture", "warning")
    # Imported late, since pygame is slow to import.
    if destination.suffix == ".svg":
        from frontends.svg import save_still as save
    elif animated:
        from frontends.window.pictures import save_animation as save
    else:
        from frontends.window.pictures import save_still as save
    save(str(destination.path), puzzle, moves)
    if ending:
        print_text(ending)
    return code


def _as_text(record: Record) -> str:
    puzzle, moves, ending, _ = _outcome(record)
    parts = [describe.board(puzzle.gameid), *text.playthrough(puzzle, moves), ending]
    return "\n\n".join(filter(None, parts))


def _as_paragraph(entry: Entry, record: Record) -> str:
    if record["status"] == "error":
        return describe.one_line(record) + "\n"
    name = f"{printable(label)}\n" if (label := entry.label("name")) else ""
    return f"{name}{_as_text(record)}\n"


def _exit_code(record: Record) -> Exit:
    return Exit.BAD_INPUT if record["status"] == "error" else _outcome(record)[-1]


def _outcome(record: Record) -> tuple[AnyPuzzle, Sequence[SomeMove], str, Exit]:
    """The puzzle, the moves that can be made, how it ends, and the exit code.

    A solution that stops short of a win is no failure here.
    """
    puzzle = read_gameid(record["gameid"])
    moves = read_solution(puzzle, record.get("given", record["solution"]) or "")
    if record["algorithm"]:
        return puzzle, moves, describe.result(record), exit_code(record)
    if record["solution"] is None and "given" not in record:
        return puzzle, moves, "", Exit.DONE
    end, played, failure = replay(puzzle, moves)
    if failure is None:
        return puzzle, moves, f"Won in {counted(played, puzzle.move_name)}", Exit.DONE
    failed = played < len(moves) or puzzle.loss(end) is not None
    code = Exit.NO if failed else Exit.DONE
    return puzzle, moves[:played], failure[0].upper() + failure[1:], code
