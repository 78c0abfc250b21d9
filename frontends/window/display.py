"""The window's size, and the two units of a high-DPI screen.

The system measures windows and the mouse in points. Everything drawn is measured in pixels.
"""

import pygame

Size = tuple[int, int]

USUAL_SIZE, LEAST_SIZE = (1140, 720), (800, 544)
USUAL_DESKTOP = (1920, 1080)
"""On a larger desktop, the window is larger in proportion."""
DESKTOP_MARGIN = (40, 70)
"""Room for the window's frame and a task bar."""


def opening_size(remembered: object, desktop: Size) -> Size:
    """The remembered size if it is one, or else the usual one. Either is made to fit."""
    scale = max(1, min(desktop[0] / USUAL_DESKTOP[0], desktop[1] / USUAL_DESKTOP[1]))
    match remembered:
        case [int(width), int(height)]:
            wanted = max(width, LEAST_SIZE[0]), max(height, LEAST_SIZE[1])
        case _:
            wanted = round(USUAL_SIZE[0] * scale), round(USUAL_SIZE[1] * scale)
    width, height = (min(wanted[i], desktop[i] - DESKTOP_MARGIN[i]) for i in (0, 1))
    return width, height


def in_pixels(event: pygame.event.Event, window: pygame.Window) -> pygame.event.Event:
    """The event, with any position and motion of the mouse changed from points to pixels."""
    if not hasattr(event, "pos"):
        return event
    pixels, points = window.get_surface().size, window.size
    scaled: dict[str, object] = {
        field: tuple(round(event.dict[field][i] * pixels[i] / points[i]) for i in (0, 1))
        for field in ("pos", "rel")
        if field in event.dict
    }
    return pygame.event.Event(event.type, {**event.dict, **scaled})
