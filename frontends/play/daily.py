"""The daily puzzle: the one that `generate GAME --seed YYYYMMDD` gives."""

import datetime

from frontends.play.history import Saved
from frontends.play.setup import Setup
from generators.quick import quick_puzzle


def today() -> datetime.date:
    return datetime.date.today()


def daily_name(day: datetime.date) -> str:
    return f"Daily puzzle, {day.isoformat()}"


def make_daily(game: str, day: datetime.date) -> Saved:
    """The day's puzzle has default options and no time limit, so it depends on nothing else."""
    puzzle, answer, _ = quick_puzzle(Setup().recipe(game), int(f"{day:%Y%m%d}"), None, exact=True)
    solution = puzzle.write_moves(answer.moves)
    return Saved(puzzle.gameid, daily_name(day), solution=solution, optimal=answer.optimal)
