"""Sprites that any game may use."""

from frontends.art.canvas import Pen, reusable
from frontends.art.colours import Colour

DEGREES = {"U": 0, "R": 90, "D": 180, "L": 270}
"""The turn that points a sprite, drawn pointing up, the way of each key."""


@reusable
def chevron(pen: Pen, colour: Colour) -> None:
    pen.line(colour, [(0.22, 0.63), (0.5, 0.35), (0.78, 0.63)], 0.15)


@reusable
def cross(pen: Pen, colour: Colour) -> None:
    pen.line(colour, [(0.25, 0.25), (0.75, 0.75)], 0.17)
    pen.line(colour, [(0.75, 0.25), (0.25, 0.75)], 0.17)
