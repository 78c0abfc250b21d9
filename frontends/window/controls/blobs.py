"""Split, choose, move and grow, by mouse or by keys."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from frontends.art import Moment
from frontends.art.blobs import GROW_STARTS, SMALL, BlobsArt, draw_tile, half_offset, small_blob
from frontends.art.colours import Blend, Colour, Role
from frontends.art.geometry import Point
from frontends.art.squares import Squares
from frontends.play.blobs import Line, PlannedRound
from frontends.play.in_play import PuzzleInPlay
from frontends.play.messages import Note
from frontends.window.controls import Controls, draw_arrow_pad
from frontends.window.raster import box_of
from frontends.window.widgets.ui import Action, Ui, arrow_actions
from puzzlecore.games.blobs import Blobs, Picture, Round
from puzzlecore.games.grid import STEPS, Cell

WAITING = "Grow waits for every small blob. Move the others, or Leave the rest (K)."


class Mover(NamedTuple):
    blob: Cell
    axis: int

    @property
    def line(self) -> Line:
        return self.axis, self.blob[self.axis]


class BlobsControls(Controls[Picture, Round]):
    art: BlobsArt

    def __init__(self, puzzle: Blobs, in_play: PuzzleInPlay[Picture, Round]) -> None:
        super().__init__(puzzle, in_play)
        self.chosen: Mover | None = None
        self.squares: Squares | None = None
        self._seen_step = in_play.step
        self._seen_hint: Round | None = None
        self._restarted_draft: PlannedRound | None = None
        self._begin_round()

    def _begin_round(self) -> None:
        self.draft, self.chosen = PlannedRound(self.attempt.state, self.art.puzzle.size), None

    def refresh(self) -> None:
        in_play = self.in_play
        if in_play.step is not self._seen_step or in_play.attempt.state != self.draft.blobs:
            self._seen_step, self.skipped_share = in_play.step, 0.0
            self._begin_round()
        if in_play.showing_solution and self.draft.is_split:  # The solution may be slow to come.
            self._begin_round()
        if in_play.hint is not self._seen_hint and in_play.hint is not None:
            self.draft.arrange(in_play.hint)
            self.chosen = None
        self._seen_hint = in_play.hint

    def cell_in_use(self) -> Cell | None:
        return self.draft.cell_of(*self.chosen) if self.chosen else None

    def _take_over(self) -> None:
        """End any hint, solution or animation, since the player has acted."""
        self.in_play.take_over()
        self.skipped_share = 1.0

    def _split(self) -> None:
        self._take_over()
        self.draft.split()

    def _grow(self) -> None:
        move = self.draft.round
        if move.of(self.draft.blobs) == self.draft.blobs:
            self.in_play.status.note = Note(
                "That would change nothing. Move a small blob first.", "bad"
            )
            return
        self.in_play.play(move)
        self.refresh()
        self.skipped_share = GROW_STARTS

    def _leave_the_rest(self) -> None:
        self._take_over()
        self.draft.leave_the_rest()
        self.chosen = None

    def _choose_next(self, by: int) -> None:
        self._split()
        lines = self.draft.lines
        at = (lines.index(self.chosen.line) + by) if self.chosen else min(by, 0)
        axis, index = lines[at % len(lines)]
        self.chosen = Mover(min(blob for blob in self.draft.blobs if blob[axis] == index), axis)

    def _move_chosen(self, key: str) -> None:
        """Move the chosen blob by a square. An arrow across its line moves its other half."""
        self._take_over()
        if self.chosen:
            self.chosen = Mover(self.chosen.blob, int(key in "LR"))
            axis = self.chosen.axis
            self.draft.send(
                self.chosen.line, self.draft.cell_of(*self.chosen)[axis] + STEPS[key][axis]
            )

    def _deselect(self) -> None:
        self.chosen = None

    def actions(self) -> Sequence[Action]:
        draft, playing = self.draft, not self.attempt.over and bool(self.draft.blobs)
        over = self.why_over if self.attempt.over else "There is no blob to split."
        why_no_rest = why_no_arrows = "Split first." if playing else over
        main = Action("Split", "Enter", self._split, playing, lit=True, why=over)
        if draft.is_split:
            main = Action("Grow", "Enter", self._grow, not draft.waiting, lit=True, why=WAITING)
            why_no_rest = "Every small blob has its place. Now Grow."
            why_no_arrows = "Choose a small blob first: click one, or press Tab."
        some_left = draft.is_split and bool(draft.waiting)
        return [
            main,
            Action("Leave the rest", "K", self._leave_the_rest, some_left, why=why_no_rest),
            Action("Previous blob", "Shift+Tab", lambda: self._choose_next(-1), playing, why=over),
            Action("Next blob", "Tab", lambda: self._choose_next(1), playing, why=over),
            *arrow_actions(self._move_chosen, self.chosen is not None, why=why_no_arrows),
            *([Action("Let go", "Esc", self._deselect)] if self.chosen else []),
        ]

    def can_undo(self) -> bool:
        return self.draft.is_split or bool(self._restarted_draft) or super().can_undo()

    def can_redo(self) -> bool:
        """A round that was undone is not redone over one that the player has since changed."""
        draft, undone = self.draft, self.attempt.next_redo
        if draft.can_redo or undone is None:
            return draft.can_redo
        return not draft.is_split or draft.round.of(draft.blobs) == undone.of(draft.blobs)

    def undo(self) -> None:
        if self.draft.is_split:
            self.draft.undo()
        elif not self.attempt.moves:
            self._undo_restart()
        else:
            undone = self.attempt.moves[-1]
            self.in_play.undo()
            self.refresh()
            self.draft.arrange(undone)
        self.chosen = None
        self._take_over()

    def _undo_restart(self) -> None:
        """Bring back the rounds, and the one that was being made."""
        draft, self._restarted_draft = self._restarted_draft, None
        if not (draft and draft.blobs == self.attempt.state):
            self.in_play.undo()
            self.refresh()
        if draft and draft.blobs == self.attempt.state:
            self.draft = draft

    def redo(self) -> None:
        self.chosen = None
        if self.draft.can_redo:
            self.draft.redo()
        else:
            self.in_play.redo()

    def restart(self) -> None:
        if self.draft.is_split or self.attempt.moves:
            self._restarted_draft = self.draft if self.draft.is_split else None
        super().restart()
        self._begin_round()

    def handle(self, event: pygame.event.Event) -> None:
        if event.type != pygame.MOUSEBUTTONDOWN or not self.squares or self.attempt.over:
            return
        cell = self.squares.cell_at(event.pos)
        if event.button == pygame.BUTTON_RIGHT or cell is None:
            self._deselect()
        elif event.button != pygame.BUTTON_LEFT:
            return
        elif self.draft.is_split:
            self._click(cell, event.pos, self.squares)
        elif cell in self.draft.blobs:
            self._split()

    def _click(self, cell: Cell, point: Point, squares: Squares) -> None:
        self._take_over()
        here = self.layout(squares).get(cell, [])
        nearest = min(here, key=lambda each: math.dist(each[1], point))[0] if here else None
        chosen = self.chosen
        # A neighbour in the chosen blob's own square is being picked, not aimed at.
        picking = chosen and cell == self.draft.cell_of(*chosen) and nearest != chosen
        if chosen and not picking and cell[1 - chosen.axis] == chosen.blob[1 - chosen.axis]:
            self.draft.send(chosen.line, cell[chosen.axis])
            nearest = None
        self.chosen = nearest

    def layout(self, squares: Squares) -> dict[Cell, list[tuple[Mover, Point, float]]]:
        """Each cell's movers, with centres and lengths. A crowd shrinks, so that none hides."""
        crowds = defaultdict(list)
        for mover in (Mover(blob, axis) for axis in (0, 1) for blob in sorted(self.draft.blobs)):
            crowds[self.draft.cell_of(*mover)].append(mover)
        placed = defaultdict(list)
        for (row, col), movers in crowds.items():
            roomy = len({mover.axis for mover in movers}) == len(movers)
            across = math.isqrt(len(movers) - 1) + 1
            down = -(-len(movers) // across)
            for n, mover in enumerate(movers):
                in_grid = (n // across - (down - 1) / 2) / across, (n % across + 0.5) / across - 0.5
                y, x = half_offset(mover.axis) if roomy else in_grid
                length = SMALL if roomy else (0.9 / across)
                placed[row, col].append((mover, squares.centre((row + y, col + x)), length))
        return placed

    def prompt(self) -> str:
        if self.in_play.hint:
            return "Hint: the small blobs are in place for you. Grow them."
        if not self.draft.is_split:
            return "Cover exactly the rings. Split to begin a round."
        if self.chosen and self.chosen.line in self.draft.waiting:
            return "Click a blue square to move there, or use the arrows."
        if not self.draft.waiting:
            return "Now Grow."
        return WAITING if self.draft.goals else "Click a small blob to move it, or press Tab."

    def draw_board(self, ui: Ui, area: Rect, moment: Moment[Picture, Round]) -> None:
        self.squares = squares = self.art.draw_grid(ui.canvas, box_of(area))
        if not self.draft.is_split:
            self.art.draw(ui.canvas, box_of(area), moment)
            return
        if chosen := self.chosen:
            across = 1 - chosen.axis
            for cell in squares.size.cells():
                if cell[across] == chosen.blob[across]:
                    hovered = squares.cell_at(ui.pointer) == cell
                    tile = Role.HOVERED if hovered else Role.REACHABLE
                    draw_tile(ui.canvas, tile, squares.square(cell), cell in self.art.puzzle.target)
        for movers in self.layout(squares).values():
            for mover, centre, length in movers:
                bound = chosen is not None and mover.line == chosen.line
                colour: Colour = Role.SETTLED if mover.line in self.draft.goals else Role.PIECE
                if bound:
                    colour = Role.CHOSEN if mover == chosen else Blend(Role.CHOSEN, Role.SHINE, 0.6)
                sprite = small_blob(mover.axis, colour, bound)
                ui.canvas.place(sprite, centre, max(3, round(length * squares.side)))

    def draw_panel(self, ui: Ui, area: Rect) -> None:
        actions = self.actions()
        ui.buttons(actions[:2], ui.cut(area, "top", 76, gap=8), columns=1)
        corners = draw_arrow_pad(ui, area, actions[4:8])
        for action, corner in zip(actions[2:4], corners, strict=True):
            ink, (first, second) = ui.blank_button(action, corner), action.label.split()
            ui.text(first, 13, ink, midbottom=corner.center)
            ui.text(second, 13, ink, midtop=corner.center)
