"""Stars, as the window draws them."""

import functools

import pygame

from frontends.art.colours import Role
from frontends.art.geometry import around, polygon
from frontends.play.history.progress import Tally
from frontends.play.stars import MAX_STARS
from frontends.themes import Look, Theme
from frontends.window.shapes import SmoothPen, stamp
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Ui


@functools.lru_cache(maxsize=32)
def star(size: int, earned: bool = True) -> pygame.Surface:
    """A star that is not earned is hollow, so that colour is not all that tells them apart."""
    pen = SmoothPen(
        (size, size), size, Theme({Role.MARK: Look(theme.AMBER if earned else theme.FAINT)})
    )
    radii = (0.52, 0.25) if earned else (0.44, 0.21)
    corners = [around((0.5, 0.54), radii[n % 2], 36 * n - 90) for n in range(10)]
    if earned:
        pen.fill(Role.MARK, polygon(corners))
    else:
        pen.line(Role.MARK, [*corners, corners[0]], 0.07)
    return pen.finish()


def draw_stars(ui: Ui, count: int, centre: tuple[float, float], size: float) -> None:
    for n in range(MAX_STARS):
        x = centre[0] + (n - (MAX_STARS - 1) / 2) * ui.px(size * 1.08)
        stamp(ui.surface, star(ui.px(size), n < count), (x, centre[1]))


def draw_tally(ui: Ui, tally: Tally, midright: tuple[int, int], size: float = 14) -> pygame.Rect:
    """A star, and how many of a pack's have been earned."""
    text = ui.text(f"{tally.stars:,} / {tally.most_stars:,}", size, theme.INK, midright=midright)
    image = star(ui.px(size + 2))
    rect = image.get_rect(midright=(text.left - ui.px(5), text.centery))
    ui.surface.blit(image, rect)
    return rect.union(text)
