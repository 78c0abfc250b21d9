"""A pack's levels as stops on a path, one page at a time."""

import functools
import itertools
import math
from collections.abc import Callable, Mapping

from pygame import Rect

from frontends.art.colours import Role
from frontends.play.packs import Pack
from frontends.window.play.star_shapes import draw_stars
from frontends.window.shapes import disc, stamp
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Action, Ui

COLUMNS, ROWS = 8, 5
PAGE = COLUMNS * ROWS
STOP_SIZE = 46
MAX_SECTIONS = 50
WON = theme.blend(theme.GREEN, theme.BACKGROUND, 0.55)


class LevelMap:
    def __init__(self, pack: Pack, earned: Mapping[str, int]) -> None:
        self.stars = [earned.get(level.gameid, 0) for level in pack.levels]
        pages = -(-len(self.stars) // PAGE)
        count = min(pages, MAX_SECTIONS)
        edges = [min(pages * n // count * PAGE, len(self.stars)) for n in range(count + 1)]
        self._sections = [
            (range(first, end), 1 - self.stars[first:end].count(0) / (end - first))
            for first, end in itertools.pairwise(edges)
        ]
        """Runs of whole pages, each with the share of it that is won."""

    def draw(self, ui: Ui, area: Rect, at: int, play: Callable[[int], None]) -> int | None:
        """Draw the page that holds level `at`, and return the level under the pointer."""
        page = range(at - at % PAGE, min(at - at % PAGE + PAGE, len(self.stars)))
        rows = max(-(-min(len(self.stars), PAGE) // COLUMNS), ROWS - 1)
        cells = dict(zip(page, ui.grid(area, COLUMNS, rows, gap=0), strict=False))
        centres = {
            index: (cell.centerx, cell.centery - ui.px(9) + ui.scale * 7 * math.sin(index * 1.57))
            for index, cell in cells.items()
        }
        for index in page[1:]:
            if index % COLUMNS:
                colour = Role.GOAL if self.stars[index - 1] else Role.CLOSED
                ui.canvas.line(colour, [centres[index - 1], centres[index]], ui.px(3))
        for index, cell in cells.items():
            action = Action(f"Level {index + 1}", "", functools.partial(play, index))
            ui.clickable.append((cell, action))
            self._draw_stop(ui, index, centres[index], index == at, cell.collidepoint(ui.pointer))
        return next((i for i, cell in cells.items() if cell.collidepoint(ui.pointer)), None)

    def _draw_stop(
        self, ui: Ui, index: int, centre: tuple[float, float], chosen: bool, hovered: bool
    ) -> None:
        stars = self.stars[index]
        fill = theme.blend(WON if stars else theme.RAISED, theme.INK, 0.15 * hovered)
        if chosen:
            stamp(ui.surface, disc(theme.AMBER, ui.px(STOP_SIZE + 8)), centre)
        stamp(ui.surface, disc(fill, ui.px(STOP_SIZE)), centre)
        number = str(index + 1)
        ink = theme.INK if (stars or chosen or hovered) else theme.MUTED
        ui.text(number, min(18, 62 / len(number)), ink, True, center=centre)
        if stars:
            draw_stars(ui, stars, (centre[0], centre[1] + ui.px(STOP_SIZE / 2 + 12)), 15)

    def draw_overview(self, ui: Ui, area: Rect, at: int, go_to: Callable[[int], None]) -> None:
        """The whole pack as a bar, greener where more is won. A click goes to that part."""
        cells = ui.grid(area, len(self._sections), 1, gap=2)
        for (levels, share), cell in zip(self._sections, cells, strict=True):
            label = f"Levels from {levels.start + 1}"
            ui.clickable.append((cell, Action(label, "", functools.partial(go_to, levels.start))))
            colour = theme.blend(theme.RAISED, theme.GREEN, (0.25 + 0.75 * share) if share else 0)
            if at in levels:
                ui.box(cell, theme.AMBER, 3)
            ui.box(cell.inflate(-ui.px(4) * (at in levels), -ui.px(6)), colour, 2)
