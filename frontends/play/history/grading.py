"""Finding Best or Par for the wins that lack it, such as those of a version 1 history."""

import functools

from frontends.play.history import History, Saved
from frontends.play.history.progress import CHALLENGES, figure_of, results_of
from frontends.play.jobs import BackgroundJobs
from frontends.play.solutions import checked_win, find_marks, par_of
from puzzlecore.games.notation import read_gameid
from puzzlecore.running.budget import Budget


class Grader:
    def __init__(self, history: History) -> None:
        self._history = history
        # A win that cannot be graded keeps its one star, which is no cause for a message.
        self._jobs = BackgroundJobs(lambda message: None)
        self._waiting: list[str] = []
        self._seen: set[str] = set()

    @property
    def busy(self) -> bool:
        return self._jobs.busy or bool(self._waiting)

    def look_for_work(self) -> None:
        for win in self._history.wins():
            if win.target is None and win.game != CHALLENGES and results_of(win)[0] is not None:
                self._waiting += [] if win.gameid in self._seen else [win.gameid]
                self._seen.add(win.gameid)

    def update(self) -> bool:
        """Grade the wins one at a time, the latest first, and say whether one was finished."""
        finished = self._jobs.poll()
        if self._waiting and not self._jobs.busy:
            if saved := self._history.find(self._waiting.pop()):
                work = functools.partial(find_target, saved)
                self._jobs.start(work, functools.partial(self._keep, saved.gameid))
        elif finished:
            self._jobs.close()
        return finished

    def close(self) -> None:
        self._jobs.close()

    def _keep(self, gameid: str, target: int | None) -> None:
        if target is not None:
            self._history.save_target(gameid, target)


def find_target(saved: Saved) -> int | None:
    puzzle = read_gameid(saved.gameid)
    if (par := par_of(puzzle, Budget())) is not None:
        return par
    known = checked_win(puzzle, saved.solution, optimal=bool(saved.optimal))
    answer = known if (known and known.optimal) else find_marks(puzzle, known).best
    return figure_of(answer, puzzle.game)
