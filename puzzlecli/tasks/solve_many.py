"""From a run of GameIDs to their records, where the game's solver takes many at once."""

import functools
from collections.abc import Callable
from typing import NamedTuple, cast

from puzzlecli.packs.reading.runs import Run
from puzzlecli.packs.writing.alike import AlikeRecords
from puzzlecli.records import searched_record
from puzzlecli.settings import Settings
from puzzlecore.games import UNPREFIXED_GAME
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import Puzzle, SomeState
from solvers import ManySolver, solver_for


class RunWork(NamedTuple):
    """A quicker way to the records of lines that hold only a GameID that fits the pattern."""

    gameid_pattern: str
    records: Callable[[Run], AlikeRecords]


def run_work_for(settings: Settings) -> RunWork | None:
    """It serves the game that is named, or else the one whose GameIDs have no prefix."""
    game = settings.game or UNPREFIXED_GAME
    solver = solver_for(game)
    if settings.algorithm is not None or not isinstance(solver, ManySolver):
        return None
    return RunWork(solver.PLAIN_GAMEID, functools.partial(solve_run, game))


def solve_run(game: str, run: Run) -> AlikeRecords:
    solver = solver_for(game)
    assert isinstance(solver, ManySolver)
    records = AlikeRecords([], [])
    kinds: dict[object, int] = {}
    for gameid, answer in zip(run.gameids, solver.solve_many(run.gameids), strict=True):
        status, algorithm, moves, optimal, reason, score, bound = answer
        all_but_moves = status, algorithm, len(moves), optimal, reason, score, bound
        kind = kinds.setdefault(all_but_moves, len(kinds))
        if kind == len(records.models):
            puzzle = cast("Puzzle[SomeState, str]", read_gameid(gameid))
            records.models.append(searched_record(puzzle, answer))
        records.rows.append((kind, gameid, str(moves or "")))
    return records
