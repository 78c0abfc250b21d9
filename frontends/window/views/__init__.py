"""A game's part of the window: its art, which pictures use too, and its controls."""

import importlib
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import pygame
from pygame import Rect

from frontends.play.in_play import PuzzleInPlay, Step
from frontends.window import theme
from frontends.window.ui import ARROWS, Action, Ui, arrow_actions


class Moment(NamedTuple):
    """A position, and perhaps a step on its way to or from it."""

    state: Any
    step: Step | None = None
    progress: float = 1.0
    """From the step's `before` at 0 to its `after` at 1."""


class Art:
    natural_size: tuple[int, int]
    """In pixels, for a picture."""
    solution_pace = 1.0
    """How many times its animation's length each move of a solution is given."""

    def seconds_for(self, step: Step) -> float:
        raise NotImplementedError

    def draw(self, surface: pygame.Surface, area: Rect, moment: Moment) -> None:
        """As large as fits, in the middle of the area."""
        raise NotImplementedError


class Controls:
    """Turns input into moves. As it stands, it suits a game played with the four arrows."""

    skipped_share = 0.0
    """How much of the latest step's animation the player has already acted out."""

    def __init__(self, in_play: PuzzleInPlay, art: Art) -> None:
        self.in_play, self.art = in_play, art

    def refresh(self) -> None:
        """Called after anything that may have changed the position or the hint."""

    def actions(self) -> Sequence[Action]:
        return arrow_actions(self.in_play.play, not self.in_play.attempt.over, self.in_play.hint)

    def handle(self, event: pygame.event.Event) -> None:
        """Any event but a key, or a click on a button."""

    def prompt(self) -> str:
        """What to do next, for when there is nothing else to say."""
        names = {key: name.lower() for name, key in ARROWS.items()}
        return f"Hint: go {names[self.in_play.hint]}." if self.in_play.hint else ""

    def can_undo(self) -> bool:
        return bool(self.in_play.attempt.moves)

    def can_redo(self) -> bool:
        return self.in_play.attempt.next_redo is not None

    def undo(self) -> None:
        self.in_play.undo()

    def redo(self) -> None:
        self.in_play.redo()

    def ask_hint(self) -> None:
        self.in_play.ask_hint()

    def restart(self) -> None:
        self.in_play.restart()

    def draw_board(self, ui: Ui, area: Rect, moment: Moment) -> None:
        self.art.draw(ui.surface, area, moment)

    def draw_panel(self, ui: Ui, area: Rect) -> None:
        draw_arrow_pad(ui, area, self.actions()[:4])


class View(NamedTuple):
    """Each game's module here has one, as VIEW."""

    blurb: str
    sample: str
    """The GameID on its card in the chooser."""
    rules: Sequence[str]
    art: Callable[[Any], Art]
    controls: Callable[[PuzzleInPlay, Any], Controls] = Controls


def view_for(game: str) -> View:
    view: View = importlib.import_module(f"{__name__}.{game}").VIEW
    return view


def draw_arrow_pad(ui: Ui, area: Rect, arrows: Sequence[Action]) -> list[Rect]:
    """Laid out as on a keyboard. Returns the two free corners."""
    pad = area.move_to(height=min(area.height, ui.px(110))).move_to(center=area.center)
    cells = list(ui.grid(pad, 3, 2))
    for action, at in zip(arrows, (1, 4, 3, 5), strict=True):
        ui.button(action, cells[at])
    return [cells[0], cells[2]]


def draw_caption(ui: Ui, area: Rect, text: str) -> None:
    """Takes its room off the top of a panel."""
    line = ui.cut(area, "top", 20, gap=6)
    ui.text(text, 14, theme.MUTED, width=line.width, center=line.center)
