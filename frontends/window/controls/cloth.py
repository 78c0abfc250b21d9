"""Pointing at the cloth with the mouse or a cursor, and seeing what a click would do."""

from collections.abc import Collection, Sequence

import pygame
from pygame import Rect

from frontends.art import Moment
from frontends.art.cloth.art import ClothArt
from frontends.art.cloth.lattice import Lattice
from frontends.art.cloth.pieces import plain_triangle
from frontends.art.colours import Role
from frontends.play.in_play import PuzzleInPlay
from frontends.themes import DARK
from frontends.window.controls import Controls, draw_arrow_pad
from frontends.window.raster import box_of
from frontends.window.shapes import stamp
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Action, Ui, arrow_actions
from puzzlecore.games.cloth import Cloth, Effect, Position
from puzzlecore.games.cloth.ranks import BANDANA, BUTTON, COLOURS, PIECE_NAMES, SCRAMBLER, TORN
from puzzlecore.games.cloth.rules import TEAR_PENALTY
from puzzlecore.games.cloth.triangles import points_up
from puzzlecore.games.grid import STEPS, Cell
from puzzlecore.words import counted

FEW_CLICKS = 3


class ClothControls(Controls[Position, Cell]):
    art: ClothArt

    def __init__(self, puzzle: Cloth, in_play: PuzzleInPlay[Position, Cell]) -> None:
        super().__init__(puzzle, in_play)
        self.cursor: Cell | None = None
        self.lattice: Lattice | None = None
        self._by_keys = False
        self._seen_hint: Cell | None = None

    def refresh(self) -> None:
        if self.in_play.hint not in (None, self._seen_hint):
            self.cursor, self._by_keys = self.in_play.hint, True
        self._seen_hint = self.in_play.hint

    def cell_in_use(self) -> Cell | None:
        return self.cursor if self._by_keys else None

    def ask_hint(self) -> None:
        self._seen_hint = None  # Asking again brings the cursor back.
        super().ask_hint()

    @property
    def _clicks_left(self) -> int:
        return self.art.puzzle.click_limit - self.attempt.state.clicks

    def _preview(self) -> Effect | None:
        if not self.cursor or self.attempt.over or self.in_play.showing_solution:
            return None
        unclickable = self.attempt.state.at(self.cursor) in (BUTTON, TORN)
        return None if unclickable else self.art.puzzle.effect(self.attempt.state, self.cursor)

    def _move_cursor(self, key: str) -> None:
        rows, cols = self.art.puzzle.size
        row, col = self.cursor or (rows // 2, cols // 2)
        down, right = STEPS[key] if self.cursor else (0, 0)
        self.cursor, self._by_keys = ((row + down) % rows, (col + right) % cols), True

    def _cut(self) -> None:
        # The prompt already says that a button or torn fabric cannot be clicked.
        if self.cursor and self.attempt.state.at(self.cursor) not in (BUTTON, TORN):
            self.in_play.play(self.cursor)

    def actions(self) -> Sequence[Action]:
        playing = not self.attempt.over
        why = "Click a piece, or choose one with the arrows first." if playing else self.why_over
        cut = Action("Cut", "Enter", self._cut, playing and self.cursor is not None, why=why)
        return [*arrow_actions(self._move_cursor, playing, why=self.why_over), cut]

    def handle(self, event: pygame.event.Event) -> None:
        if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN) or not self.lattice:
            return
        cell = self.lattice.cell_at(event.pos)
        # A cursor that was placed by keys or a hint stays, so that the Cut button can be reached.
        if cell or not self._by_keys:
            self.cursor, self._by_keys = cell, False
        if cell and event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._cut()

    def prompt(self) -> str:
        if self.in_play.hint and self.cursor in (None, self.in_play.hint):
            return "Hint: click the piece with the green edge."
        if self._clicks_left <= 0:
            return f"No clicks are left. The next tears its row, and costs {TEAR_PENALTY} points."
        if not self.cursor:
            return "Click a group to cut it, or use the arrows and Enter."
        piece, effect = self.attempt.state.at(self.cursor), self._preview()
        if effect is None:
            return f"{PIECE_NAMES[piece]}: it cannot be clicked." if piece in PIECE_NAMES else ""
        if piece in COLOURS:
            buttons = len(effect.removed) - effect.meter
            doubled = f" and {counted(buttons, PIECE_NAMES[BUTTON])}" if buttons else ""
            return (
                f"{counted(effect.meter, 'triangle')}{doubled}: {counted(effect.points, 'point')}."
            )
        does = {BANDANA: "takes what it touches", SCRAMBLER: "shuffles the board"}
        return f"{PIECE_NAMES[piece]}: {does.get(piece, 'turns these pieces clockwise')}."

    def draw_board(self, ui: Ui, area: Rect, moment: Moment[Position, Cell]) -> None:
        self.art.draw(ui.canvas, box_of(area), moment)
        self.lattice, meter = lattice, _ = self.art.lay_out(box_of(area))
        if moment.step:
            return
        effect = self._preview()
        if effect and self.cursor:
            self.art.draw_meter(ui.canvas, meter, moment.state.meter, effect.meter)
            _highlight(ui, lattice, {self.cursor, *effect.removed, *effect.sources}, Role.PREVIEW)
            if self._clicks_left <= 0:
                row = {(self.cursor[0], col) for col in range(lattice.size.cols)}
                _highlight(ui, lattice, row, Role.DANGER, alpha=150)
        if self.in_play.hint:
            _highlight(ui, lattice, {self.in_play.hint}, Role.GOAL, alpha=0, width=5)
        by_keys = self._by_keys and not self.attempt.over
        if self.cursor and self.cursor != self.in_play.hint and by_keys:
            _highlight(ui, lattice, {self.cursor}, Role.CURSOR, alpha=0, width=5)
        if effect and self.cursor and (effect.removed or self._clicks_left <= 0):
            self._draw_points(ui, lattice, self.cursor, effect.points)

    def _draw_points(self, ui: Ui, lattice: Lattice, cell: Cell, points: int) -> None:
        tears = self._clicks_left <= 0
        text = f"Tears! {points - TEAR_PENALTY:+}" if tears else f"+{points}"
        words = theme.lettering(text, ui.px(16), theme.NIGHT, True)
        x, y = lattice.middle(cell)
        tag = words.get_rect().inflate(ui.px(14), ui.px(8))
        tag.midbottom = round(x), round(y - lattice.height / 2 - ui.px(6))
        tag.clamp_ip(ui.surface.get_clip())
        ui.box(tag.inflate(ui.px(4), ui.px(4)), theme.NIGHT, 9)
        ui.box(tag, theme.RED if tears else theme.INK, 7)
        stamp(ui.surface, words, tag.center)

    def draw_panel(self, ui: Ui, area: Rect) -> None:
        left, state = max(0, self._clicks_left), self.attempt.state
        urgent = left <= FEW_CLICKS and not self.attempt.won
        meter, clicks = ui.grid(ui.cut(area, "top", 54, gap=8), 2, 1)
        for rect in (meter, clicks):
            ui.box(rect, theme.BACKGROUND, 8)
        ui.figure(meter, "Meter", f"{state.meter}/{self.art.puzzle.full_meter}")
        ui.figure(clicks, "Clicks left", str(left), theme.RED if urgent else theme.INK)
        *arrows, cut = self.actions()
        ui.button(cut, draw_arrow_pad(ui, area, arrows)[1], show_key=False)


def _highlight(
    ui: Ui,
    lattice: Lattice,
    cells: Collection[Cell],
    colour: Role,
    alpha: int = 50,
    width: float = 3,
) -> None:
    """Tint some cells, and draw a line around the whole of them."""
    stroke = max(2, min(ui.px(width), lattice.half // 3))
    for cell in cells:
        tint, size = plain_triangle(colour, points_up(cell), lattice.tall), 2 * lattice.half
        ui.canvas.place(tint, lattice.middle(cell), size, lattice.height, opacity=alpha / 255)
    edges = []
    for row, col in cells:
        tip, left, right = lattice.corners((row, col))
        across = row + (1 if points_up((row, col)) else -1), col
        for beyond, ends in (
            ((row, col - 1), (tip, left)),
            ((row, col + 1), (tip, right)),
            (across, (left, right)),
        ):
            if beyond not in cells:
                edges.append(ends)
    for shade, thickness in ((Role.SHADOW, stroke * 5 // 2), (colour, stroke)):
        for ends in edges:
            pygame.draw.aaline(ui.surface, DARK.rgb(shade), *ends, thickness)
