"""The editor's side panels: tools, figures and settings."""

import functools
from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from frontends.editor.figures import ANSWER, SOLUTIONS, SPARE, Figures
from frontends.editor.tools import Setting, Tool, editing_for
from frontends.play.history.progress import figure_of, is_for_score
from frontends.window.editor.board import bounds, draw_spare_mark
from frontends.window.raster import box_of, draw_start
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Action, Ui
from solvers.analysis import analysis_for

EXAMPLE_SIZE = (640, 640)
WAITING, NOT_APPLICABLE, UNKNOWN = "...", "-", "unknown"


@functools.lru_cache(maxsize=64)
def _icon(game: str, tool: Tool, side: int) -> pygame.Surface:
    """The tool's piece, cut out of a board as the game draws it."""
    editing, board = editing_for(game), pygame.Surface(EXAMPLE_SIZE, depth=32)
    (puzzle, cell), area = editing.example(tool), box_of(board.get_rect())
    draw_start(puzzle, board, board.get_rect())
    corners = editing.cell_map(puzzle, area).corners(cell)
    piece = pygame.Surface(EXAMPLE_SIZE, pygame.SRCALPHA)
    pygame.draw.polygon(piece, "white", corners)
    piece.blit(board, special_flags=pygame.BLEND_RGB_MULT)
    box = bounds(corners)
    return pygame.transform.smoothscale(piece.subsurface(box), box.fit(0, 0, side, side).size)


def draw_tools(ui: Ui, area: Rect, game: str, actions: Sequence[Action]) -> None:
    cells = ui.grid(area, 1, max(len(actions), 11), gap=5)
    for tool, action, cell in zip(editing_for(game).tools, actions, cells, strict=False):
        ink, inner = ui.blank_button(action, cell), cell.inflate(-ui.px(14), 0)
        icon = _icon(game, tool, min(ui.px(32), cell.height - ui.px(4)))
        ui.surface.blit(icon, icon.get_rect(center=ui.cut(inner, "left", 32, gap=7).center))
        ui.text(action.keys, 12, ink if action.lit else theme.MUTED, midright=inner.midright)
        ui.line(tool.label, inner, 14, ink)


def readings(game: str, figures: Figures | None) -> dict[str, str]:
    """Each figure that the game has, by label. `figures` is None for an unfinished board."""
    analysis, for_score = analysis_for(game), is_for_score(game)
    answer = figures.answer if figures else None
    unwinnable = answer is not None and answer.status == "unsolvable"

    def shown(stage: int, value: int | None) -> str:
        if value is not None:
            return f"{value:,}" if value < 10**7 else "millions"
        if figures is None or unwinnable:
            return NOT_APPLICABLE
        return UNKNOWN if figures.stages_done > stage else WAITING

    label, best = "Best", None
    if answer and answer.status == "solved":
        best = figure_of(answer, game)
        label = "Best" if answer.optimal else ("Solver" if for_score else "Par")
    found = {label: "no win" if unwinnable else shown(ANSWER, best)}
    if for_score:
        par = figures.par if figures else None
        found["Par"] = "any win" if par == 0 else shown(ANSWER, par)
    if analysis.counts_solutions:
        found["Solutions"] = shown(SOLUTIONS, figures.solutions if figures else None)
    if analysis.has_pieces:
        spare = figures.spare if figures else None
        found["Spare"] = shown(SPARE, None if spare is None else len(spare))
    return found


def best_in_words(game: str, figures: Figures) -> str:
    """A level's mark, for a list. It is called Best only if it is proved."""
    found = readings(game, figures)
    label = "Par" if "Par" in found else "Best"
    if figures.answer is None or figures.answer.status != "solved":
        return found["Best"]
    return f"{label} {found[label]}"


def draw_readings(ui: Ui, area: Rect, found: dict[str, str]) -> None:
    for (label, value), cell in zip(found.items(), ui.grid(area, len(found), 1), strict=True):
        ui.box(cell, radius=8)
        inner, is_number = ui.inset(cell, 8), value[0].isdigit()
        ui.text(label, 12, theme.MUTED, topleft=inner.topleft)
        size, colour = (21, theme.AMBER) if is_number else (14, theme.MUTED)
        size = size if len(value) <= 5 else 14
        ui.text(value, size, colour, True, inner.width, bottomleft=inner.bottomleft)
        if label == "Spare":
            draw_spare_mark(ui, [inner.topright, inner.bottomleft])


def draw_settings(
    ui: Ui,
    area: Rect,
    settings: Sequence[Setting],
    step: Callable[[Setting, int], None],
    type_in: Callable[[str], None],
) -> None:
    for setting, row in zip(settings, ui.grid(area, 1, max(len(settings), 7), 5), strict=False):
        label = ui.cut(row, "left", 68, gap=0)
        ui.text(setting.label, 14, theme.MUTED, midleft=label.midleft)
        ui.text(setting.key, 12, theme.MUTED, midright=label.move(-ui.px(6), 0).midright)
        for by, side, face in ((-1, "left", "-"), (1, "right", "+")):
            action = Action(f"{setting.label} {face}", "", functools.partial(step, setting, by))
            rect = ui.cut(row, side, 32, gap=4)
            face = {"-": "<", "+": ">"}[face] if setting.choices else face
            ui.text(face, 18, ui.blank_button(action, rect), True, center=rect.center)
        action = Action(setting.label, "", functools.partial(type_in, setting.label))
        ink = ui.blank_button(action, row, theme.PANEL)
        ui.text(setting.value, 15, ink, width=row.width - ui.px(6), center=row.center)
