"""The words that a scene carries about itself."""

from puzzlecore.dots.world import World
from puzzlecore.words import printable_line


def remark_of(world: World, *names: str) -> str:
    """The first of these fields that is text."""
    return next((text for name in names if isinstance(text := world.remarks.get(name), str)), "")


def title_of(world: World, otherwise: str) -> str:
    return printable_line(remark_of(world, "name")) or otherwise


def note_of(world: World) -> str:
    return remark_of(world, "note")
