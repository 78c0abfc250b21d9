"""Checking an entry's solution by the rules alone, and its claims against a solver."""

import time

import solvers
from puzzlecli.packs.claims import Claims, claims_of
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.fields import FIELDS
from puzzlecli.records import FieldWarning, Record, Report, record_of
from puzzlecli.settings import Settings
from puzzlecli.tasks.solve import report_on
from puzzlecore.answer import Answer, AnyAnswer, unknown
from puzzlecore.errors import InputError, nearest
from puzzlecore.games.notation import read_solution
from puzzlecore.games.puzzle import AnyPuzzle, replay
from puzzlecore.running.budget import Budget, OutOfTimeError
from puzzlecore.words import counted, quoted

SOLUTION_SYNONYMS = ("answer", "answers", "sol", "soln", "keys", "path", "route", "clicks")

Verdict = tuple[AnyAnswer, bool | None, str | None]
"""What is known of the puzzle; whether the entry is valid, if that could be decided; why not."""

_NOT_SEARCHED: Verdict = unknown(None, ""), None, None


def validate_entry(settings: Settings, entry: Entry, jobs: int) -> Report:
    started = time.perf_counter()
    record, warnings, *_ = report_on(entry, settings, jobs, _judge)
    record.setdefault("valid", False)
    if "solution_given" in record and (field := _meant_as_solution(entry)):
        message = f"no solution was given; should the field {quoted(field)} be 'solution'?"
        warnings += (FieldWarning(entry.locate(message)),)
    return Report(record, warnings, time.perf_counter() - started)


def _meant_as_solution(entry: Entry) -> str | None:
    for field, value in entry.fields.items():
        if isinstance(value, str | list) and field not in FIELDS:
            name = field[:40].strip().lower()
            if name in SOLUTION_SYNONYMS or "solution" in name or nearest(name, ["solution"], 0.75):
                return field
    return None


def _judge(puzzle: AnyPuzzle, entry: Entry, settings: Settings, budget: Budget) -> Record:
    if entry.line and entry.line.words:
        raise InputError(entry.line.warning(puzzle))
    claims = claims_of(entry, puzzle.game)
    # A table or a line of text cannot tell a solution of no moves from none.
    required = settings.require_solution or settings.replay_only
    if entry.solution is None and required and puzzle.won(puzzle.start):
        entry = entry._replace(solution="")
    if entry.solution is not None:
        return replayed_record(puzzle, entry, claims, settings, budget)
    verdict = _NOT_SEARCHED if settings.replay_only else _check_puzzle(puzzle, claims, budget)
    if required:
        verdict = verdict[0], False, "no solution was given, and one is required"
    return {**_record(puzzle, entry, verdict), "solution_given": False}


def replayed_record(
    puzzle: AnyPuzzle, entry: Entry, claims: Claims, settings: Settings, budget: Budget
) -> Record:
    """The record of an entry that has a solution."""
    moves = read_solution(puzzle, entry.solution or "")
    given = puzzle.write_moves(moves)
    try:
        end, played, failure = replay(puzzle, moves, budget)
    except OutOfTimeError:
        late = unknown(None, ""), None, "the time limit ran out in replay"
        return {**_record(puzzle, entry, late), "given": given}
    score = puzzle.score(end)
    if failure:
        known = unknown(None, "") if settings.replay_only else solvers.solve(puzzle, None, budget)
        record = _record(puzzle, entry, (known, False, failure))
    else:
        win = Answer("solved", None, moves, score=score)
        record = _record(puzzle, entry, _check_win(puzzle, win, claims, settings.optimal, budget))
    if given != record["solution"]:
        record["given"], record["played"] = given, played
        if score is not None:
            record["given_score"] = score
    return record


def _record(puzzle: AnyPuzzle, entry: Entry, verdict: Verdict) -> Record:
    known, valid, reason = verdict
    record = record_of(puzzle, known)
    if known.bound is not None and not known.proved:
        record["bound"] = known.bound
    if reason:
        record["reason"] = entry.locate(reason)
    record["valid"] = valid
    return record


def _check_puzzle(puzzle: AnyPuzzle, claims: Claims, budget: Budget) -> Verdict:
    """The verdict on an entry with no solution, whose claims are about the best one."""
    known = solvers.solve(puzzle, None, budget)
    if known.status == "unknown":
        return known, None, known.reason
    if known.status == "unsolvable":
        if claims.unsolvable and claims.moves is None and claims.score is None:
            return known, True, None
        return known, False, f"the puzzle cannot be solved: {known.reason}"
    if claims.unsolvable:
        return known, False, _CAN_BE_SOLVED
    # Plays with the best score may differ in length.
    if known.score is not None:
        claims = claims._replace(moves=None)
    if untrue := _untrue_figure(claims, known, "the best solution found"):
        return known, False if known.optimal else None, untrue
    return known, True, None


def _check_win(
    puzzle: AnyPuzzle, win: AnyAnswer, claims: Claims, must_be_best: bool, budget: Budget
) -> Verdict:
    if claims.unsolvable:
        return win, False, _CAN_BE_SOLVED
    if untrue := _untrue_figure(claims, win, "its solution"):
        return win, False, untrue
    if not must_be_best:
        return win, True, None
    best = solvers.solve(puzzle, None, budget, known=win)
    if best.status == "solved" and best.beats(win):
        ours, theirs = _merit(puzzle, best), _merit(puzzle, win)
        return best, False, f"the solution wins with {theirs}, but there is one with {ours}"
    if best.optimal:
        return win._replace(optimal=True, algorithm=best.algorithm), True, None
    unproved = "the solution wins, but the search could not prove that it is the best"
    return win._replace(bound=best.bound), None, unproved


_CAN_BE_SOLVED = "the record says unsolvable, but the puzzle can be solved"


def _untrue_figure(claims: Claims, answer: AnyAnswer, subject: str) -> str | None:
    if claims.moves is not None and claims.moves != len(answer.moves):
        return f'the record says "moves" is {claims.moves}, but {subject} has {len(answer.moves)}'
    if claims.score is not None and claims.score != answer.score:
        return f'the record says "score" is {claims.score}, but {subject} scores {answer.score}'
    return None


def _merit(puzzle: AnyPuzzle, answer: AnyAnswer) -> str:
    if answer.score is None:
        return counted(len(answer.moves), puzzle.move_name)
    return f"a score of {answer.score}"
