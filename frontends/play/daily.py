"""The daily puzzle: `generate GAME --seed YYYYMMDD`, unique and tight where a game has both."""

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
    *_, finest = Setup().recipe(game), *Setup().finer_recipes(game)
    puzzle, answer, *_ = quick_puzzle(finest, int(f"{day:%Y%m%d}"), None, exact=True)
    solution = puzzle.write_moves(answer.moves)
    return Saved(puzzle.gameid, daily_name(day), solution=solution, optimal=answer.optimal)
