"""Making an Eat Ice Cream puzzle tight."""

from puzzlecore.games.icecream import Position
from puzzlecore.rng import Rng
from solvers.icecream.analysis import wins_within


def needed_walls(
    facing: str, walls: frozenset[int], start: Position, best: int, rng: Rng
) -> frozenset[int]:
    """Take spare walls away until none is left. Taking one may make another spare, or needed."""
    figures, waiting = wins_within(facing, walls, start, best), rng.shuffled(sorted(walls))
    needed: list[int] = []
    while waiting:
        wall = waiting.pop()
        if wins_within(facing, walls - {wall}, start, best) == figures:
            walls, waiting, needed = walls - {wall}, needed + waiting, []
        else:
            needed.append(wall)
    return walls
