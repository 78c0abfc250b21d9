"""Moves, time, Best and personal bests."""

from pygame import Rect

from frontends.play.history.progress import figure_of
from frontends.play.in_play import AnyPuzzleInPlay
from frontends.play.session import Session
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Action, Ui


def format_time(seconds: float, *, tenths: bool = False) -> str:
    minutes, rest = divmod(int(seconds), 60)
    face = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return f"{face}:{rest:02}" + (f".{int(seconds * 10) % 10}" if tenths else "")


def draw_readings(ui: Ui, area: Rect, session: Session, toggle_best: Action) -> None:
    if not (in_play := session.in_play):
        return
    attempt, bests = in_play.attempt, in_play.bests
    moves, time, best, score, own_best, own_time = ui.grid(area, 2, 3)
    marks = [(best, _best(in_play))]
    if in_play.par is not None:
        best, solver, score = ui.grid(best.union(score), 3, 1)
        marks = [(best, ("Par", str(in_play.par or "win"))), (solver, _solvers_mark(in_play))]
    own = bests.highest_score if attempt.for_score else bests.fewest_moves
    least = bests.least_seconds

    def reading(rect: Rect, label: str, value: str | None, blank: str = "-") -> None:
        ui.box(rect, radius=8)
        ui.figure(rect, label, value or blank, theme.INK if value else theme.MUTED)

    reading(moves, f"{in_play.puzzle.move_name.capitalize()}s", str(len(attempt.moves)))
    reading(time, "Time", format_time(attempt.seconds, tenths=attempt.won))
    if attempt.for_score:
        reading(score, "Score", str(attempt.score))
    else:
        reading(score, "Helped", "yes" if attempt.helped else None, blank="no")
    reading(own_best, "Your best", None if own is None else f"{own:.0f}")
    reading(own_time, "Your best time", None if least is None else format_time(least, tenths=True))
    hidden = session.best_hidden
    for rect, (label, figure) in marks:
        ui.blank_button(toggle_best, rect, theme.PANEL)
        shown = ("hidden" if len(marks) == 1 else "-") if hidden else figure
        ui.figure(rect, label, shown, theme.FAINT if hidden else theme.AMBER)
    ui.text("H", 12, theme.MUTED, topright=(best.right - ui.px(10), best.top + ui.px(7)))


def draw_first_readings(ui: Ui, area: Rect, session: Session) -> None:
    """The two figures that stars depend on, for a teaching level."""
    if not (in_play := session.in_play):
        return
    attempt = in_play.attempt
    so_far = f"{in_play.puzzle.move_name.capitalize()}s", str(len(attempt.moves))
    if attempt.for_score:
        so_far = "Score", str(attempt.score)
    label, target = _best(in_play) if in_play.par is None else ("Par", str(in_play.par or "win"))
    left, right = ui.grid(area, 2, 1)
    for rect in (left, right):
        ui.box(rect, radius=8)
    ui.figure(left, *so_far)
    hidden = session.best_hidden
    ui.figure(right, label, "hidden" if hidden else target, theme.FAINT if hidden else theme.AMBER)


def _best(in_play: AnyPuzzleInPlay) -> tuple[str, str]:
    answer = in_play.solutions.answer
    if answer is None or answer.status != "solved":
        return "Best", (answer.status if answer else "...")
    return ("Best" if answer.optimal else "Par"), str(figure_of(answer, in_play.puzzle.game))


def _solvers_mark(in_play: AnyPuzzleInPlay) -> tuple[str, str]:
    known = in_play.solutions.answer
    answer = known if known and known.optimal else in_play.solutions.solvers_answer
    if answer is None or answer.status != "solved":
        return "Solver", ("none" if answer else "...")
    return ("Best" if answer.optimal else "Solver"), str(answer.score)
