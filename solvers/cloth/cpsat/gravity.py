"""Pieces falling in a column, and its bolt filling the gaps."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from puzzlecore.games.cloth import Cloth
from puzzlecore.games.cloth.ranks import BoltPiece
from solvers.cloth.cpsat.logic import FALSE, TRUE, Lit, Logic, OneOf

Unlocked = Mapping[str, Lit]
"""Whether the score has reached each special's threshold."""


class Column(NamedTuple):
    col: int
    pieces: Sequence[OneOf[str]]
    """The column's pieces, from the bottom up."""
    entered: OneOf[int]


def fallen(
    logic: Logic,
    puzzle: Cloth,
    column: Column,
    removed: Sequence[Lit],
    most_removed: int,
    most_entered: int,
    unlocked: Unlocked,
) -> Column:
    """The column after a cut. The bolt's next pieces are stacked on top, and fall with the rest."""
    gaps = logic.running_counts(removed, most_removed)
    landings: list[list[tuple[Lit, OneOf[str]]]] = [[] for _ in column.pieces]
    for height, piece in enumerate(column.pieces):
        for drop, lit in gaps[height].items():
            landings[height - drop].append((logic.all_of(lit, ~removed[height]), piece))
    for ahead in range(max(gaps[-1])):
        piece = logic.select(
            (lit, _entering(puzzle.rank.bolt_piece(puzzle.seed, column.col, at + ahead), unlocked))
            for at, lit in column.entered.items()
        )
        for drop, lit in gaps[-1].items():
            if drop > ahead:
                landings[len(landings) + ahead - drop].append((lit, piece))
    pieces = [logic.select(options) for options in landings]
    return Column(column.col, pieces, _sum(logic, column.entered, gaps[-1], most_entered))


def _entering(piece: BoltPiece, unlocked: Unlocked) -> OneOf[str]:
    if not piece.special:
        return {piece.colour: TRUE}
    special = unlocked[piece.special.piece]
    either = {piece.colour: ~special, piece.special.piece: special}
    return {kind: lit for kind, lit in either.items() if lit != FALSE}


def _sum(logic: Logic, first: OneOf[int], second: OneOf[int], most: int) -> OneOf[int]:
    sums: dict[int, Lit] = defaultdict(logic.new)
    for one, holds in first.items():
        for other, also_holds in second.items():
            logic.clause(~holds, ~also_holds, sums[one + other] if one + other <= most else FALSE)
    logic.exactly_one(sums.values())
    return dict(sums)
