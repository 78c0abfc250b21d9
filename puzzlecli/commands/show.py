"""`puzzlecli show`"""

import contextlib
import os
from collections.abc import Sequence
from typing import Any

import click

import solvers
from frontends import text
from puzzlecli import describe
from puzzlecli.commands import options
from puzzlecli.entries import Entry
from puzzlecli.records import Exit, exit_code, record_of
from puzzlecli.solving import Settings, puzzle_of
from puzzlecli.terminal import tell
from puzzlecli.writing import print_text
from puzzlecore.budget import Budget
from puzzlecore.games.notation import read_solution
from puzzlecore.games.puzzle import AnyPuzzle, IllegalMoveError, replay
from puzzlecore.parallel import Cores
from puzzlecore.words import counted


@click.command("show")
@options.game()
@click.option("--gameid", metavar="ID", required=True, help="The puzzle. Its ID names its game.")
@options.solution
@click.option("--solve", is_flag=True, help="Find the best solution and show that.")
@options.time_limit("For --solve.")
@options.strict
@click.option(
    "--output",
    type=options.PATH,
    metavar="FILE",
    help="Draw into FILE.png (the position after any moves) or FILE.gif (the moves, animated).",
)
def command(
    game: str | None,
    gameid: str,
    solution: str | None,
    solve: bool,
    time_limit: float | None,
    strict: bool,
    output: str | None,
) -> Exit:
    """Draw a puzzle, and what a solution does to it.

    \b
    Examples:
      puzzlecli show --gameid getitout:.o.x/x..o/xx..:B3,T0
      puzzlecli show --gameid getitout:.o.x/x..o/xx..:B3,T0 --solve
      puzzlecli show --gameid 30002999999999999999999999999 --solution DL
      puzzlecli show --gameid blobs:.oo/o.o/oo. --solve --output knot.gif
    """
    if solve and solution is not None:
        raise click.UsageError("Give --solution or --solve, not both.")
    kind = None if output is None else os.path.splitext(output)[1].lower()
    if kind not in (None, ".png", ".gif"):
        raise click.UsageError("--output must end in .png or .gif.")
    if kind == ".gif" and not solve and solution is None:
        tell("with no --solution or --solve, the GIF is a still picture", "warning")
    warnings: list[str] = []
    puzzle = puzzle_of(Entry(gameid), Settings(game, strict=strict), warnings)
    for warning in warnings:
        tell(warning, "warning")
    moves: Sequence[Any] = ()
    ending, code = "", Exit.DONE
    if solve:
        answer = solvers.solve(puzzle, None, Budget.starting_now(time_limit, Cores().total))
        record = record_of(puzzle, answer)
        moves, ending, code = answer.moves, describe.result(record), exit_code(record)
    elif solution is not None:
        moves, ending, code = _follow(puzzle, read_solution(puzzle, solution))
    if output is None:
        parts = [describe.board(puzzle.gameid), *text.playthrough(puzzle, moves), ending]
        print_text("\n\n".join(filter(None, parts)))
        return code

    from frontends.window import pictures  # pygame is slow to import.

    (pictures.save_animation if kind == ".gif" else pictures.save_still)(output, puzzle, moves)
    if ending:
        print_text(ending)
    return code


def _follow(puzzle: AnyPuzzle, moves: Sequence[Any]) -> tuple[Sequence[Any], str, Exit]:
    """The moves that can be made, and how it ends. Stopping short of a win is no failure here."""
    end, played, failure = replay(puzzle, moves)
    if failure is None:
        return moves, f"Won in {counted(played, puzzle.move_name)}", Exit.DONE
    failed = played < len(moves) or puzzle.loss(end) is not None
    with contextlib.suppress(IllegalMoveError):
        while played < len(moves) and not puzzle.over(end):
            end = puzzle.step(end, moves[played])
            played += 1
    return moves[:played], failure[0].upper() + failure[1:], Exit.NO if failed else Exit.DONE
