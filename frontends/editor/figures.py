"""Best, the number of solutions and the spare pieces, worked out while the user draws."""

import functools
import threading
import time
from collections.abc import Sequence
from typing import NamedTuple

from frontends.play.jobs import BackgroundJobs
from frontends.play.solutions import find_marks
from puzzlecore.answer import AnyAnswer
from puzzlecore.games.puzzle import AnyPuzzle
from puzzlecore.running.budget import Budget
from solvers.analysis import Piece, analysis_for

STAGES = ANSWER, SOLUTIONS, SPARE = range(3)
STALE_SEARCH_SECONDS = 1.0
"""Seconds that a search for an earlier board may run on. A new worker takes about as long."""
SLOW_SECONDS = 2.0
MAX_KNOWN = 1000


class Figures(NamedTuple):
    """A figure is None until its stage is done, and after that if it could not be found."""

    stages_done: int = 0
    answer: AnyAnswer | None = None
    solutions: int | None = None
    spare: Sequence[Piece] | None = None
    par: int | None = None
    failure: str = ""

    @property
    def finished(self) -> bool:
        return self.stages_done == len(STAGES)


def next_stage(puzzle: AnyPuzzle, known: Figures) -> Figures:
    """Add one figure, so that a quick one is shown without waiting for a slow one."""
    analysis, answer = analysis_for(puzzle.game), known.answer
    if answer is None:
        answer, _, par = find_marks(puzzle, None)
        if answer.status == "unsolvable":
            return Figures(len(STAGES), answer, solutions=0)
        countable = answer.optimal and analysis.counts_solutions
        return Figures(SOLUTIONS if countable else len(STAGES), answer, par=par)
    if known.solutions is None:
        solutions = analysis.solutions(puzzle, len(answer.moves), Budget())
        goes_on = solutions is not None and analysis.has_pieces
        return Figures(SPARE if goes_on else len(STAGES), answer, solutions)
    spare = analysis.spare(puzzle, len(answer.moves), known.solutions, Budget())
    return known._replace(stages_done=len(STAGES), spare=spare)


class FigureFinder:
    """Figures are kept under their GameID, so that none can be shown for another board."""

    def __init__(self, known: dict[str, Figures]) -> None:
        self._known = known
        self._jobs = BackgroundJobs(self._record_failure)
        self._working_on, self._started, self._last_wanted = "", 0.0, 0.0

    def update(self, puzzle: AnyPuzzle | None, *, answer_only: bool = False) -> bool:
        """Work towards this puzzle's figures, and say whether any arrived. Never waits."""
        arrived = self._jobs.poll()
        if puzzle is None:
            return arrived
        gameid, now = puzzle.gameid, time.monotonic()
        known = self._known.get(gameid, Figures())
        if known.finished or (answer_only and known.stages_done):
            return arrived
        if (
            self._jobs.busy
            and self._working_on != gameid
            and now - self._last_wanted > STALE_SEARCH_SECONDS
        ):
            self.stop()
        if not self._jobs.busy:
            self._working_on, self._started = gameid, now
            self._jobs.start(functools.partial(next_stage, puzzle, known), self._record)
        if self._working_on == gameid:
            self._last_wanted = now
        return arrived

    @property
    def is_slow(self) -> bool:
        return self._jobs.busy and time.monotonic() - self._started > SLOW_SECONDS

    def stop(self) -> None:
        """Give up the worker without waiting, since a large process takes a while to die."""
        if self._working_on:
            threading.Thread(target=self._jobs.close).start()
            self._jobs, self._working_on = BackgroundJobs(self._record_failure), ""

    def close(self) -> None:
        self._jobs.close()

    def _record(self, figures: Figures) -> None:
        earlier = self._known.pop(self._working_on, Figures())  # Another finder may be ahead.
        self._known[self._working_on] = max(figures, earlier, key=lambda each: each.stages_done)
        if len(self._known) > MAX_KNOWN:
            del self._known[next(iter(self._known))]

    def _record_failure(self, message: str) -> None:
        known = self._known.get(self._working_on, Figures())
        self._record(known._replace(stages_done=len(STAGES), failure=message))
