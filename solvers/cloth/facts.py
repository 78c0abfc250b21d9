"""What can be said of a cloth puzzle without searching."""

from puzzlecore.games.cloth import Cloth
from puzzlecore.games.cloth.ranks import GIANT_ROTATOR, ROTATOR, SCRAMBLER
from puzzlecore.words import counted

REARRANGERS = ROTATOR + GIANT_ROTATOR + SCRAMBLER
"""The pieces that fill no meter, and turn into a colour when they are used."""
SHALLOW_CLICKS = 10
"""With no more clicks left than this, one very wide beam may well hold every position."""


def meter_left(puzzle: Cloth) -> int:
    return puzzle.full_meter - puzzle.start.meter


def clicks_left(puzzle: Cloth) -> int:
    return puzzle.click_limit - puzzle.start.clicks


def likely_depth(puzzle: Cloth) -> int:
    """The most clicks in a play that uses none of the REARRANGERS."""
    return min(clicks_left(puzzle), meter_left(puzzle))


def obstacle(puzzle: Cloth) -> str | None:
    """A reason why the meter cannot be filled, if there is a plain one."""
    if reason := puzzle.loss(puzzle.start):
        return reason
    if clicks_left(puzzle) * puzzle.size.area < meter_left(puzzle):
        clicks = counted(clicks_left(puzzle), "click")
        return f"{clicks} cannot fill the meter, even if each took the whole board"
    return None
