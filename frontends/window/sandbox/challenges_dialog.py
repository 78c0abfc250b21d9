"""The map of the sandbox's challenges, with the stars earned."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame

from frontends.play.history.progress import challenge_campaign, stars_by_gameid, tally
from frontends.window.app import Dialog
from frontends.window.play.level_map import COLUMNS, LevelMap
from frontends.window.play.star_shapes import draw_stars, draw_tally
from frontends.window.play.statistics_dialog import StatisticsDialog
from frontends.window.sandbox.swatches import surface_of
from frontends.window.shapes import stamp
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Action, Ui, step_actions
from puzzlecore.dots.challenges.campaign import built_in
from puzzlecore.dots.scenes import CHALLENGES

if TYPE_CHECKING:
    from frontends.window.sandbox.opening import Sandbox


class ChallengesDialog(Dialog):
    size = (940, 600)
    close_keys = "Esc J"

    def __init__(self, sandbox: "Sandbox", at: int | None) -> None:
        super().__init__(sandbox.app)
        self._sandbox, self._pack = sandbox, challenge_campaign()
        earned = stars_by_gameid(sandbox.history)
        self.map, self.tally = LevelMap(self._pack, earned), tally(self._pack.levels, earned)
        self.title = "Every challenge won!" if all(self.map.stars) else self._pack.title
        self.at = (self._pack.first_not_won(sandbox.history) or 0) if at is None else at
        self._pointing = False
        self._previews: dict[tuple[int, int], pygame.Surface] = {}

    def _move(self, by: int) -> None:
        self.at = max(0, min(self.at + by, len(CHALLENGES) - 1))

    def _buttons(self) -> list[Action]:
        app, sandbox = self._app, self._sandbox
        return [
            Action("Open a file", "O", lambda: sandbox.files.open(sandbox.open_file)),
            Action(
                "Statistics", "T", lambda: app.open(StatisticsDialog(app, sandbox.history, self))
            ),
            Action("Play", "Enter", lambda: sandbox.show_built_in(self.at), lit=True),
        ]

    def actions(self) -> Sequence[Action]:
        steps = {"Left": -1, "Right": 1, "Up": -COLUMNS, "Down": COLUMNS}
        steps |= {"Home": -len(CHALLENGES), "End": len(CHALLENGES)}
        return [*self._buttons(), *step_actions(self._move, steps), *super().actions()]

    def handle(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.KEYDOWN):
            self._pointing = event.type == pygame.MOUSEMOTION
        super().handle(event)

    def draw_contents(self, ui: Ui, area: pygame.Rect) -> None:
        ui.buttons(self._buttons(), ui.cut(area, "bottom", 36, gap=14), columns=3)
        side, line = ui.cut(area, "right", 250, gap=14), ui.cut(area, "top", 20)
        draw_tally(ui, self.tally, line.midright, 15)
        ui.line(f"{self.tally.won} of {self.tally.levels} won", line, 14, theme.MUTED)
        ui.box(area, theme.BACKGROUND)
        hovered = self.map.draw(ui, ui.inset(area, 10), self.at, self._sandbox.show_built_in)
        self._draw_level(ui, side, hovered if self._pointing and hovered is not None else self.at)

    def _draw_level(self, ui: Ui, area: pygame.Rect, at: int) -> None:
        ui.box(area, theme.BACKGROUND)
        area, level = ui.inset(area, 14), self._pack.levels[at]
        for count, rule in ((3, "As few cells as Par"), (2, "Near Par"), (1, "Won")):
            line = ui.cut(area, "bottom", 18, gap=2)
            draw_stars(ui, count, ui.cut(line, "left", 46).center, 14)
            ui.text(rule, 13, theme.MUTED, midleft=line.midleft)
        board = ui.cut(area, "top", 190, gap=12)
        if (at, board.width) not in self._previews:
            start = built_in(CHALLENGES[at]).start
            scale = min(board.width // start.size.cols, board.height // start.size.rows)
            self._previews[at, board.width] = surface_of(start, max(1, scale))
        stamp(ui.surface, self._previews[at, board.width], board.center)
        ui.line(level.name, ui.cut(area, "top", 22, gap=4), 18, bold=True)
        ui.paragraph(level.notes, area, 13, theme.MUTED)
