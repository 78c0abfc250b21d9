"""From a GameID to the position that play starts from."""

from collections.abc import Callable

from frontends.play.attempt import Attempt, Clock
from frontends.play.history import History, Saved
from frontends.play.packs import Level
from frontends.play.solutions import checked_win
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid, read_solution, split_line
from puzzlecore.games.puzzle import SomeMove, SomeState
from puzzlecore.words import quoted


def read_level(line: str, warn: Callable[[str], None]) -> Level:
    """Read a GameID and any solution after it, or raise InputError."""
    gameid, solution = split_line(line)
    puzzle = read_gameid(gameid, warn)
    try:
        read_solution(puzzle, solution or "")
    except InputError as error:
        raise InputError(f"{quoted(solution or '')} follows the GameID, but {error}") from None
    return Level(puzzle.gameid, solution=solution)


def with_progress(fresh: Saved, history: History) -> Saved:
    """The puzzle as the player left it, or at its start if it was left won."""
    saved = history.find(fresh.gameid) or fresh
    saved = saved._replace(name=fresh.name or saved.name)
    if fresh.optimal and not saved.optimal:
        saved = saved._replace(solution=fresh.solution, optimal=True)
    if checked_win(read_gameid(fresh.gameid), saved.moves):
        only_watched = saved.helped and not history.bests(fresh.gameid).won
        return saved._replace(moves="", seconds=0.0, helped=only_watched)
    return saved


def restore_attempt(saved: Saved, clock: Clock) -> Attempt[SomeState, SomeMove]:
    """Replay the saved moves, or raise InputError or IllegalMoveError if they make no sense."""
    puzzle = read_gameid(saved.gameid)
    attempt = Attempt(puzzle, clock, read_solution(puzzle, saved.moves), saved.seconds)
    attempt.helped = bool(saved.helped)
    return attempt
