"""Moves, time, Best and personal bests."""

from pygame import Rect

from frontends.play.in_play import PuzzleInPlay
from frontends.play.session import Session
from frontends.window import theme
from frontends.window.ui import Action, Ui


def format_time(seconds: float, *, tenths: bool = False) -> str:
    minutes, rest = divmod(int(seconds), 60)
    face = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return f"{face}:{rest:02}" + (f".{int(seconds * 10) % 10}" if tenths else "")


def draw_readings(ui: Ui, area: Rect, session: Session, toggle_best: Action) -> None:
    if not (in_play := session.in_play):
        return
    attempt, bests = in_play.attempt, in_play.bests
    moves, time, best, score, own_best, own_time = ui.grid(area, 2, 3)
    points = in_play.puzzle.score(attempt.state)
    own = bests.fewest_moves if points is None else bests.highest_score
    least = bests.least_seconds
    third = ("Helped", "yes" if attempt.helped else "no") if points is None else ("Score", points)
    for rect, label, value in (
        (moves, f"{in_play.puzzle.move_name.capitalize()}s", len(attempt.moves)),
        (time, "Time", format_time(attempt.seconds, tenths=attempt.won)),
        (score, third[0], third[1]),
        (own_best, "Your best", "-" if own is None else f"{own:.0f}"),
        (own_time, "Your best time", "-" if least is None else format_time(least, tenths=True)),
    ):
        ui.box(rect, radius=8)
        ui.figure(rect, label, str(value), theme.MUTED if value in ("-", "no") else theme.INK)
    ui.blank_button(toggle_best, best, theme.PANEL)
    label, figure = _best(in_play)
    hidden = session.best_hidden
    ui.figure(best, label, "hidden" if hidden else figure, theme.FAINT if hidden else theme.AMBER)
    ui.text("H", 12, theme.MUTED, topright=(best.right - ui.px(10), best.top + ui.px(7)))


def _best(in_play: PuzzleInPlay) -> tuple[str, str]:
    answer = in_play.solutions.answer
    if answer is None or answer.status != "solved":
        return "Best", answer.status if answer else "..."
    figure = len(answer.moves) if answer.score is None else answer.score
    return "Best" if answer.optimal else "Par", str(figure)
