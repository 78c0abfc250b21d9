"""Running CP-SAT so that its answers repeat and Ctrl-C works."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

from ortools.sat.python import cp_model

from puzzlecore.running.budget import Budget
from puzzlecore.running.parallel import result_of
from solvers.memory import MemoryLimit
from solvers.stats import count_positions

Outcome = Literal["optimal", "feasible", "infeasible", "unknown"]
"""How a search ended. A model with no objective is "optimal" as soon as it has a solution."""


class Effort:
    """What a run of models may use between them.

    With no deadline, work is counted in CP-SAT's deterministic time, which does not depend on the
    machine or its load.
    """

    def __init__(
        self,
        budget: Budget,
        fixed_work: float,
        constraint_work: float = 3e-6,
        most_bytes: int | None = None,
    ) -> None:
        self._budget, self._work_left = budget, fixed_work
        self._constraint_work = constraint_work
        # CP-SAT ignores its own memory limit. Fixed work needs none, and must stop only on work.
        self._memory = MemoryLimit(most_bytes) if most_bytes and budget.timed else None

    def _out_of_memory(self) -> bool:
        return self._memory is not None and self._memory.passed()

    @property
    def exhausted(self) -> bool:
        return self._budget.spent(0, self._work_left) or self._out_of_memory()

    def solve(
        self, model: cp_model.CpModel, most_work: float = 1e9, **parameters: object
    ) -> tuple[Outcome, cp_model.CpSolver]:
        solver = cp_model.CpSolver()
        if self.exhausted:
            return "unknown", solver
        # Several workers race, and so answer differently from run to run.
        solver.parameters.num_workers = 1
        # These models are all clauses, for which the LP relaxation costs much and says little.
        solver.parameters.linearization_level = 0
        # Left to itself CP-SAT swallows Ctrl-C, and reports it as having given up.
        solver.parameters.catch_sigint_signal = False
        if self._budget.deadline is not None:
            solver.parameters.max_time_in_seconds = self._budget.seconds_left()
        if not self._budget.timed:
            most_work = min(most_work, self._work_left)
        solver.parameters.max_deterministic_time = most_work
        for name, value in parameters.items():
            setattr(solver.parameters, name, value)
        status = _interruptibly(solver, model, self._out_of_memory)
        count_positions(solver.num_branches)
        # Building and loading a model take time that CP-SAT does not count.
        building = len(model.proto.constraints) * self._constraint_work
        self._work_left -= solver.deterministic_time + building
        if status == cp_model.MODEL_INVALID:
            raise AssertionError(f"invalid model: {model.validate()}")
        outcomes: dict[object, Outcome] = {
            cp_model.OPTIMAL: "optimal",
            cp_model.FEASIBLE: "feasible",
            cp_model.INFEASIBLE: "infeasible",
        }
        return outcomes.get(status, "unknown"), solver


def _interruptibly(
    solver: cp_model.CpSolver, model: cp_model.CpModel, must_stop: Callable[[], bool]
) -> object:
    """Solve in another thread, since Python handles signals only between bytecodes."""
    with ThreadPoolExecutor(1) as thread:
        search = thread.submit(solver.solve, model)
        try:
            return result_of(search, lambda: solver.stop_search() if must_stop() else None)
        finally:
            while not search.done():
                solver.stop_search()
                time.sleep(0.01)
