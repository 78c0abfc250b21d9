"""A challenge's goals, on the field and in a list."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from frontends.window.sandbox.canvas import Canvas
from frontends.window.sandbox.swatches import draw_swatch
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Ui
from puzzlecore.dots.challenges.rules import Goal
from puzzlecore.dots.kinds import Material, describe

TAG_HEIGHT = 20


def reading(goal: Goal, count: int) -> str:
    """Such as "12 / 300", or "12 / at most 5"."""
    amount = goal.wanted.removesuffix(f" {describe(goal.kind, goal.form)}")
    return f"{count:,} / {'none' if goal.at_most == 0 else amount.removeprefix('at least ')}"


def draw_goals(ui: Ui, canvas: Canvas, goals: Sequence[Goal], counts: Sequence[int]) -> None:
    """Outline each goal, and tag it with its count, clear of the other tags."""
    boxes = [canvas.box_of(goal.rect) for goal in goals]
    inks = [_ink(goal, count) for goal, count in zip(goals, counts, strict=True)]
    # Goals may share a box, which must not look met while one of them is not.
    for box, ink in sorted(zip(boxes, inks, strict=True), key=lambda each: each[1] != theme.GREEN):
        pygame.draw.rect(ui.surface, ink, box, ui.px(2))
    tags: list[Rect] = []
    for goal, count, box, ink in zip(goals, counts, boxes, inks, strict=True):
        if not box.colliderect(canvas.field):
            continue
        text = reading(goal, count) + (" met" if goal.holds(count) else "")
        width = theme.lettering(text, ui.px(13), ink).width + ui.px(TAG_HEIGHT + 10)
        tag = Rect(0, 0, width, ui.px(TAG_HEIGHT)).move_to(midtop=box.midtop).move(0, ui.px(4))
        tag.clamp_ip(canvas.field)
        step = (tag.height + 1) * (1 if tag.centery < canvas.field.bottom - 4 * tag.height else -1)
        while tag.collidelist(tags) >= 0:
            tag.move_ip(0, step)
        tags.append(tag.copy())
        ui.box(tag, theme.PANEL, 5)
        _draw_sample(ui, goal, ui.cut(tag, "left", TAG_HEIGHT, gap=3))
        ui.text(text, 13, ink, midleft=tag.midleft)


def draw_goal_row(ui: Ui, goal: Goal, count: int, row: Rect) -> None:
    row = row.copy()
    _draw_sample(ui, goal, ui.cut(row, "left", 22, gap=4))
    figure = ui.text(f"{count:,}", 14, _ink(goal, count), True, midright=row.midright)
    ui.line(goal.wanted, row.move_to(width=figure.left - row.left - ui.px(4)), 13)


def _ink(goal: Goal, count: int) -> theme.Colour:
    return theme.GREEN if goal.holds(count) else theme.AMBER


def _draw_sample(ui: Ui, goal: Goal, rect: Rect) -> None:
    draw_swatch(ui, Material("dot", goal.kind, goal.form), ui.inset(rect, 2))
