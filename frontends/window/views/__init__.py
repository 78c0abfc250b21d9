"""A game's part of the window: its controls, which turn input into moves."""

import functools
from collections.abc import Callable, Sequence
from typing import Any, Protocol, cast

import pygame
from pygame import Rect

from frontends.art import Art, Moment, art_for
from frontends.play.table import Table
from frontends.window import theme
from frontends.window.raster import box_of
from frontends.window.ui import ARROWS, Action, Ui
from puzzlecore.games import GAMES
from puzzlecore.games.puzzle import AnyPuzzle, P


class Controls:
    """Turns input into moves. As it stands, it suits a game played with the four arrows."""

    head_start = 0.0
    """How much of the latest step's animation the player has already acted out."""

    def __init__(self, table: Table, art: Art[Any, Any]) -> None:
        self.table, self.art = table, art

    def follow_table(self) -> None:
        """Called after anything that may have changed the position or the hint."""

    def actions(self) -> Sequence[Action]:
        hint = self.table.hint
        return [
            action._replace(lit=ARROWS[action.label] == hint)
            for action in arrow_actions(self.table.play, not self.table.attempt.over)
        ]

    def handle(self, event: pygame.event.Event) -> None:
        """Any event but a key, or a click on a button."""

    def prompt(self) -> str:
        """What to do next, for when there is nothing else to say."""
        names = {key: name.lower() for name, key in ARROWS.items()}
        return f"Hint: go {names[self.table.hint]}." if self.table.hint else ""

    def can_undo(self) -> bool:
        return bool(self.table.attempt.moves)

    def can_redo(self) -> bool:
        return self.table.attempt.next_redo is not None

    def undo(self) -> None:
        self.table.undo()

    def redo(self) -> None:
        self.table.redo()

    def ask_hint(self) -> None:
        self.table.ask_hint()

    def restart(self) -> None:
        self.table.restart()

    def draw_board(self, ui: Ui, area: Rect, moment: Moment[Any, Any]) -> None:
        self.art.draw(ui.canvas, box_of(area), moment)

    def draw_panel(self, ui: Ui, area: Rect) -> None:
        draw_arrow_pad(ui, area, self.actions()[:4])


MakeControls = Callable[[Table, P], Controls]
"""A game's part in this package. It is given the table's puzzle as the game's own class."""


class _HasControls(Protocol):
    controls: Callable[[], MakeControls[AnyPuzzle]] | None


def controls_for(table: Table) -> Controls:
    load = cast("_HasControls", GAMES[table.puzzle.game]).controls
    return load()(table, table.puzzle) if load else Controls(table, art_for(table.puzzle))


def arrow_actions(press: Callable[[str], None], enabled: bool) -> list[Action]:
    return [
        Action(name, name, functools.partial(press, key), enabled) for name, key in ARROWS.items()
    ]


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
