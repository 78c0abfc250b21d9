"""The deepest layouts that hunts have found, as starts for what a short run cannot reach."""

from puzzlecore.games.icecream import SIDE
from puzzlecore.rng import Rng

DEEP_LAYOUTS: dict[str, tuple[tuple[int, ...], ...]] = {
    "up": (
        (88,),  # Best 19
        (19, 90),  # Best 33
        (8, 19, 91),  # Best 46
        (46, 57, 68, 69),  # Best 61
        (28, 29, 37, 46, 55),  # Best 107
        (34, 45, 56, 67, 78, 79),  # Best 112
        (4, 15, 26, 37, 41, 48, 53),  # Best 139
        (4, 15, 18, 26, 37, 41, 48, 53),  # Best 153
        (4, 15, 18, 26, 37, 41, 48, 53, 99),  # Best 153
        (46, 51, 58, 61, 62, 68, 73, 81, 84, 95),  # Best 161
        (4, 9, 15, 21, 26, 31, 37, 38, 43, 48, 58),  # Best 172
        (38, 47, 56, 60, 65, 69, 70, 74, 78, 83, 87, 96),  # Best 191
    ),
    "left": (
        (0,),  # Best 26
        (1, 81),  # Best 29
        (38, 82, 89),  # Best 34
        (7, 38, 82, 89),  # Best 37
        (66, 77, 80, 81, 88),  # Best 48
        (9, 11, 19, 22, 33, 44),  # Best 66
        (55, 66, 77, 88, 90, 91, 95),  # Best 75
        (44, 55, 66, 77, 88, 90, 91, 95),  # Best 88
        (44, 55, 66, 77, 85, 88, 90, 91, 96),  # Best 89
        (4, 5, 9, 11, 14, 19, 22, 33, 44, 55),  # Best 98
        (3, 7, 29, 30, 31, 42, 53, 64, 75, 86, 94),  # Best 110
        (2, 3, 7, 29, 30, 31, 42, 53, 64, 75, 86, 94),  # Best 134
    ),
    "down": (
        (10,),  # Best 28
        (0, 88),  # Best 37
        (1, 11, 89),  # Best 41
        (1, 11, 20, 89),  # Best 41
        (1, 11, 80, 89, 90),  # Best 41
        (1, 11, 30, 50, 70, 89),  # Best 41
        (1, 11, 20, 40, 60, 70, 89),  # Best 41
        (4, 12, 15, 21, 23, 26, 30, 34),  # Best 45
        (4, 8, 12, 15, 21, 23, 26, 30, 34),  # Best 55
        (31, 32, 42, 43, 50, 51, 54, 61, 72, 82),  # Best 63
        (31, 32, 42, 43, 51, 54, 60, 61, 65, 72, 82),  # Best 72
        (6, 16, 23, 27, 36, 37, 45, 48, 54, 57, 63, 72),  # Best 91
    ),
}
"""A layout for each facing and number of black squares. Facing right mirrors facing left."""


def deep_layout(facing: str, count: int, rng: Rng) -> frozenset[int]:
    """A deep layout, turned at random, which changes no Best. A mirror swaps left for right."""
    layout = DEEP_LAYOUTS["left" if facing == "right" else facing][count - 1]
    cells = [divmod(cell, SIDE) for cell in layout]
    if facing == "right" or (facing != "left" and rng.below(2)):
        cells = [(col, row) for row, col in cells]
    for _ in range(rng.below(4)):
        cells = [(col, SIDE - 1 - row) for row, col in cells]
    return frozenset(row * SIDE + col for row, col in cells)
