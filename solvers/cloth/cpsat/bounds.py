"""Limits that no play can pass, which keep the model small."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from puzzlecore.games.cloth import Cloth
from puzzlecore.games.cloth.ranks import BANDANA, BUTTON, COLOURS
from puzzlecore.games.cloth.triangles import group_at, touching
from puzzlecore.games.grid import Cell, Size, cells_showing
from solvers.cloth.cpsat.logic import OneOf
from solvers.cloth.facts import (
    REARRANGERS,
    clicks_left,
    meter_left,
)

Pieces = Mapping[Cell, OneOf[str]]
"""The board between two clicks, in reading order."""


class Reach(NamedTuple):
    """The most that one click can take."""

    group: int
    buttons: int
    meter: int
    columns: Counter[int]


def reach_of(pieces: Pieces, size: Size) -> Reach:
    group = buttons = blast = 0
    columns: Counter[int] = Counter()
    for region in _regions(pieces, size):
        rim = {other for cell in region for other in touching(cell, size)}
        touched = {cell for cell in rim if BUTTON in pieces[cell]}
        group, buttons = max(group, len(region)), max(buttons, len(touched))
        columns |= Counter(col for _, col in region | touched)
    for cell, piece in pieces.items():
        if BANDANA in piece:
            taken = [cell, *touching(cell, size)]
            blast = max(blast, len(taken))
            columns |= Counter(col for _, col in taken)
    return Reach(group, buttons, max(group, blast), columns)


def _regions(pieces: Pieces, size: Size) -> Iterator[set[Cell]]:
    """The groups there would be if each cell had every colour that it may have."""
    for colour in COLOURS:
        picture = [
            "".join(colour if colour in pieces[row, col] else " " for col in range(size.cols))
            for row in range(size.rows)
        ]
        unseen = set(cells_showing(picture, colour))
        while unseen:
            region = group_at(picture, unseen.pop())
            unseen -= region
            yield region


def useful_clicks(puzzle: Cloth, wanted: int) -> int:
    """`wanted`, or fewer if no winning play is that long.

    Every click adds to the meter, unless it uses up a rotator or a Scrambler.
    """
    wanted, needed = min(wanted, clicks_left(puzzle)), meter_left(puzzle)
    if wanted <= needed:
        return wanted
    seen = Counter("".join(puzzle.start.board))
    # Before the last click, less than a meter's worth is removed, and buttons besides.
    drawn = 0
    while drawn < needed - 1 + seen[BUTTON] and drawn < wanted * puzzle.size.rows:
        for col, entered in enumerate(puzzle.start.entered):
            if special := puzzle.rank.bolt_piece(puzzle.seed, col, entered + drawn).special:
                seen[special.piece] += 1
        drawn += 1
    return min(wanted, needed + sum(seen[piece] for piece in REARRANGERS))
