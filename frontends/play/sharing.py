"""The line that tells others of a daily puzzle's win. It has figures, and never a move."""

from frontends.play.history import Win
from frontends.play.history.progress import is_for_score, results_of, stars_of
from frontends.play.stars import MAX_STARS
from puzzlecore.games import GAMES
from puzzlecore.games.notation import read_gameid
from puzzlecore.words import counted


def line_to_share(win: Win, day: str, streak: int) -> str:
    """The line gives the best of the player's wins, as their stars do."""
    best, unaided = results_of(win)
    parts = [f"{stars_of(win)}/{MAX_STARS} stars"]
    if best is not None:
        unit = "point" if is_for_score(win.game) else read_gameid(win.gameid).move_name
        parts.append(counted(int(best), unit) + ("" if best == unaided else " with help"))
    if streak:
        parts.append(f"streak {streak:,}")
    return f"puzzlecli {GAMES[win.game].title} {day}: {', '.join(parts)}"
