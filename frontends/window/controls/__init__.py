"""A game's part of the window: its controls, which turn input into moves."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, Protocol, cast

import pygame
from pygame import Rect

from frontends.art import Moment, art_for
from frontends.play.in_play import AnyPuzzleInPlay, PuzzleInPlay
from frontends.window.raster import box_of
from frontends.window.widgets import theme
from frontends.window.widgets.ui import ARROWS, Action, Ui, arrow_actions
from puzzlecore.games import GAMES
from puzzlecore.games.grid import Cell
from puzzlecore.games.puzzle import AnyPuzzle, Move, P, Puzzle, SomeMove, SomeState, State


class Controls(ABC, Generic[State, Move]):
    """Controls turn input into moves, and draw the board and the game's own panel."""

    skipped_share = 0.0
    """How much of the latest step's animation the player has already acted out."""

    def __init__(self, puzzle: Puzzle[State, Move], in_play: PuzzleInPlay[State, Move]) -> None:
        self.in_play, self.attempt, self.art = in_play, in_play.attempt, art_for(puzzle)

    @abstractmethod
    def actions(self) -> Sequence[Action]:
        """The game's own keys and buttons."""

    @abstractmethod
    def prompt(self) -> str:
        """What to do next, for when there is nothing else to say."""

    @abstractmethod
    def draw_panel(self, ui: Ui, area: Rect) -> None: ...

    def draw_board(self, ui: Ui, area: Rect, moment: Moment[State, Move]) -> None:
        self.art.draw(ui.canvas, box_of(area), moment)

    @property
    def why_over(self) -> str:
        """Why no move can be made, for when the game is over."""
        return "This puzzle is won." if self.attempt.won else "The game is over. Undo, or restart."

    def cell_in_use(self) -> Cell | None:
        """The cell that the keys act on, which a zoomed board keeps in view."""
        return None

    def refresh(self) -> None:
        """Catch up with anything that may have changed the position or the hint."""

    def handle(self, event: pygame.event.Event) -> None:
        """Take any event but a key, or a click on a button."""

    def can_undo(self) -> bool:
        return self.attempt.can_undo

    def can_redo(self) -> bool:
        return self.attempt.next_redo is not None

    def undo(self) -> None:
        self.in_play.undo()

    def redo(self) -> None:
        self.in_play.redo()

    def ask_hint(self) -> None:
        self.in_play.ask_hint()

    def restart(self) -> None:
        self.in_play.restart()


class ArrowControls(Controls[State, str]):
    """Controls for a game whose moves are "U", "D", "L" and "R"."""

    def actions(self) -> Sequence[Action]:
        playing = not self.attempt.over
        return arrow_actions(self.in_play.play, playing, self.in_play.hint, self.why_over)

    def prompt(self) -> str:
        names = {key: name.lower() for name, key in ARROWS.items()}
        if self.in_play.hint:
            return f"Hint: go {names[self.in_play.hint]}."
        return "" if self.attempt.moves else "Move with the arrow keys, or the arrow buttons."

    def draw_panel(self, ui: Ui, area: Rect) -> None:
        draw_arrow_pad(ui, area, self.actions()[:4])


AnyControls = Controls[SomeState, SomeMove]

MakeControls = Callable[[P, PuzzleInPlay[State, Move]], Controls[State, Move]]
"""A function that makes a game's controls. It is given the puzzle as its own class."""


class _HasControls(Protocol):
    controls: Callable[[], MakeControls[AnyPuzzle, SomeState, SomeMove]] | None


def controls_for(in_play: AnyPuzzleInPlay) -> AnyControls:
    if load := cast("_HasControls", GAMES[in_play.puzzle.game]).controls:
        return load()(in_play.puzzle, in_play)
    # A game that names no controls promises that its moves are the arrows.
    with_arrows = cast("PuzzleInPlay[SomeState, str]", in_play)
    return cast("AnyControls", ArrowControls(with_arrows.puzzle, with_arrows))


def draw_arrow_pad(ui: Ui, area: Rect, arrows: Sequence[Action]) -> list[Rect]:
    """Draw the four arrows as on a keyboard, and return the two free corners."""
    pad = area.move_to(height=min(area.height, ui.px(110))).move_to(center=area.center)
    cells = list(ui.grid(pad, 3, 2))
    for action, at in zip(arrows, (1, 4, 3, 5), strict=True):
        ui.button(action, cells[at])
    return [cells[0], cells[2]]


def draw_caption(ui: Ui, area: Rect, text: str) -> None:
    """Write a line at the top of a panel, and take its room off `area`."""
    ui.line(text, ui.cut(area, "top", 20, gap=6), 14, theme.MUTED, at="center")
