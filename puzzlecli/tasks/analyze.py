"""What `analyze` does to each entry: its solved record, with the figures that judge its design."""

from puzzlecli.packs.entries import Entry
from puzzlecli.records import Record, Report
from puzzlecli.settings import Settings
from puzzlecli.tasks.solve import report_on, solved_record
from puzzlecore.games.puzzle import AnyPuzzle
from puzzlecore.running.budget import Budget
from solvers.analysis import analysis_for, canonical

FIGURES = (
    "solutions",
    "positions",
    "dead_ends",
    "spare",
    "spare_pieces",
    "canonical",
    "effort",
    "choices",
)


def analyze_entry(settings: Settings, entry: Entry, jobs: int) -> Report:
    report = report_on(entry, settings, jobs, _analyzed)
    for name in FIGURES:
        report.record.setdefault(name, None)  # type: ignore[misc]
    return report


def _analyzed(puzzle: AnyPuzzle, entry: Entry, settings: Settings, budget: Budget) -> Record:
    """The record with its figures. Each gets a share of the time, so none starves the rest."""
    analysis, family = analysis_for(puzzle.game), canonical(puzzle)
    extras = analysis.extras(puzzle, budget.share(0.1))
    par = analysis.par(puzzle, budget.share(0.2))
    record = solved_record(puzzle, entry, settings, budget.share(0.6))
    status = record["status"]
    solutions = spare = reach = effort = choices = None
    if status == "unsolvable" and analysis.counts_solutions:
        solutions = 0
    if record["optimal"] and (best := record["moves"]) is not None:
        solutions = analysis.solutions(puzzle, best, budget.share(0.5))
        if solutions is not None:
            spare = analysis.spare(puzzle, best, solutions, budget.share(0.5))
        if solutions == 1:
            choices = analysis.choices(puzzle, record["solution"] or "")
    if status == "solved":
        effort = analysis.effort(puzzle, budget.share(0.6))
    if status != "unknown":
        reach = analysis.reach(puzzle, status == "solved", budget.share(0.8))
    record["solutions"] = solutions
    record["positions"], record["dead_ends"] = reach or (None, None)
    record["spare"] = None if spare is None else len(spare)
    record["spare_pieces"] = None if spare is None else [piece.name for piece in spare]
    record["canonical"], record["effort"], record["choices"] = family, effort, choices
    if par is not None:
        record["par"] = par
    record.update(extras)  # type: ignore[typeddict-item]
    if "previous_solution" in record:  # Last, where the next run will pass it on.
        record["previous_solution"] = record.pop("previous_solution")
    return record
