"""Records as text for people. The styles are stripped where colour is not wanted."""

from click import style, unstyle

from frontends import text
from puzzlecli.records import Record
from puzzlecore.games import GAMES
from puzzlecore.games.notation import read_gameid, read_solution
from puzzlecore.games.puzzle import Move, Puzzle, State
from puzzlecore.words import counted, printable


def outcome(record: Record) -> str:
    """Best, or why there is none."""
    if record["status"] != "solved":
        colour = "yellow" if record["status"] == "unknown" else "red"
        status = style(record["status"], fg=colour, bold=True)
        return f"{status}: {record.get('reason', '')}{_limit(record)}"
    score = record.get("score")
    if record["optimal"]:
        best = f"Best {record['moves']}" if score is None else f"Best score {score}"
        return style(best, fg="green", bold=True)
    found = f"Won in {record['moves']}" if score is None else f"Score {score}"
    return style(found, fg="yellow", bold=True) + f" (not proved best){_limit(record)}"


def _limit(record: Record) -> str:
    """How far from proved an answer is, as a clause to add."""
    bound, score, moves = record.get("bound"), record.get("score"), record["moves"]
    if bound is None:
        return ""
    if "score" in record:
        gap = "" if score is None else f", {bound - score} more"
        return f"; the best score is at most {bound}{gap}"
    if moves is None:
        return f"; a win would take at least {bound}"
    return f"; Best is at least {bound}, {moves - bound} fewer"


def verdict(record: Record) -> str:
    """What `validate` decided."""
    if record["valid"] is None:
        return f"{style('undecided', fg='yellow', bold=True)}: {record['reason']}{_limit(record)}"
    if not record["valid"]:
        return f"{style('not valid', fg='red', bold=True)}: {record['reason']}"
    valid = style("valid", fg="green", bold=True)
    if record["status"] == "unsolvable":
        return f"{valid}: unsolvable, as the record says"
    length = counted(record["moves"] or 0, read_gameid(record["gameid"]).move_name)
    score = f", scoring {record['score']}" if "score" in record else ""
    won = "no solution was given, but it can be won" if "solution_given" in record else "won"
    return f"{valid}: {won} in {length}{score}{', the best possible' if record['optimal'] else ''}"


def one_line(record: Record) -> str:
    """A batch's line. The remark is a comment, so that `--input` reads the line back."""
    if record["status"] == "error":
        return f"# {style('error', fg='red', bold=True)}: {printable(record['reason'])}"
    solution = record.get("given", record["solution"])
    remark = verdict(record) if "valid" in record else outcome(record)
    return f"{record['gameid']}{' ' + solution if solution else ''}  # {remark}"


def teaser(record: Record) -> str:
    """A new puzzle's line, which does not give the solution away."""
    return f"{record['gameid']}  # {outcome(record)}"


def heading(puzzle: Puzzle[State, Move]) -> str:
    return f"{style(GAMES[puzzle.game].title, bold=True)}  {puzzle.gameid}"


def board(gameid: str) -> str:
    puzzle = read_gameid(gameid)
    return f"{heading(puzzle)}\n\n{text.drawing(puzzle, puzzle.start)}"


def plain_drawing(puzzle: Puzzle[State, Move], state: State) -> str:
    return unstyle(text.drawing(puzzle, state))


def result(record: Record) -> str:
    solution = f"Solution {record['solution']}\n" if record["solution"] else ""
    return solution + outcome(record)


def in_full(record: Record) -> str:
    """The board, the solution and Best."""
    puzzle = read_gameid(record["gameid"])
    moves = read_solution(puzzle, record["solution"] or "")
    return "\n\n".join([board(puzzle.gameid), *text.commentary(puzzle, moves), result(record)])
