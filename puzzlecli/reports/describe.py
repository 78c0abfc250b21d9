"""Records as text for people. The styles are stripped where colour is not wanted."""

from click import style

from frontends import text
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.remarks import Remark, outcome_of, remark_on
from puzzlecli.records import Record
from puzzlecore.games import GAMES
from puzzlecore.games.notation import read_gameid, read_solution
from puzzlecore.games.puzzle import Move, Puzzle, State


def _styled(remark: Remark) -> str:
    return style(remark.head, fg=remark.form.colour, bold=True) + remark.rest


def outcome(record: Record) -> str:
    """Best, or why there is none."""
    return _styled(outcome_of(record))


def verdict(record: Record) -> str:
    """What `validate` decided."""
    return _styled(remark_on(record))


def one_line(record: Record) -> str:
    """A batch's line, which `--input` reads back."""
    from puzzlecli.packs.line import line_of  # One GameID needs no line, and must start fast.

    return line_of(record).text(_styled)


def batch_line(entry: Entry, record: Record) -> str:
    return one_line(record)


def teaser(record: Record) -> str:
    """A new puzzle's line, which does not give the solution away."""
    from puzzlecli.packs.line import Line

    return Line(record["gameid"], remark=outcome_of(record)).text(_styled)


def heading(puzzle: Puzzle[State, Move]) -> str:
    return f"{style(GAMES[puzzle.game].title, bold=True)}  {puzzle.gameid}"


def board(gameid: str) -> str:
    puzzle = read_gameid(gameid)
    return f"{heading(puzzle)}\n\n{text.drawing(puzzle, puzzle.start)}"


def result(record: Record) -> str:
    solution = f"Solution {record['solution']}\n" if record["solution"] else ""
    return solution + outcome(record)


def in_full(record: Record) -> str:
    """The board, the solution and Best."""
    puzzle = read_gameid(record["gameid"])
    moves = read_solution(puzzle, record["solution"] or "")
    return "\n\n".join([board(puzzle.gameid), *text.commentary(puzzle, moves), result(record)])
