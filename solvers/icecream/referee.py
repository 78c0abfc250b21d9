"""Replaying thousands of solutions at once, by rows and columns as the rule page has it.

It reads the GameIDs for itself and uses none of the searches' tables, so that a fault in those
cannot hide here.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_KEYS = "UDLR"
_DOWN, _RIGHT = np.array([-1, 1, 0, 0]), np.array([0, 0, -1, 1])
_CONE_WAYS = np.array([[*map(_KEYS.index, ways)] for ways in ("UDLR", "LRDU", "RLUD", "DURL")])
_WAY_OF_LETTER = np.array([_KEYS.find(chr(code)) for code in range(256)])


def winners(gameids: Sequence[str], solutions: Sequence[str]) -> NDArray[np.bool_]:
    """For each GameID of 29 digits, whether its solution wins, and on its last move."""
    digits = np.frombuffer("".join(gameids).encode(), np.uint8).reshape(-1, 29) - ord("0")
    facings = np.minimum(digits[:, 0], 3)
    cone_rows, cone_cols, mouth_rows, mouth_cols = digits[:, 1:5].T.astype(np.intp, order="C")
    black = np.zeros((len(gameids), 10, 10), np.bool_)
    black[np.arange(len(gameids))[:, None], digits[:, 5::2], digits[:, 6::2]] = True
    ways = _WAY_OF_LETTER[np.frombuffer("".join(solutions).encode("ascii", "replace"), np.uint8)]
    lengths = np.fromiter(map(len, solutions), np.intp)
    firsts = lengths.cumsum() - lengths

    legal = np.ones(len(gameids), np.bool_)
    playing = np.arange(len(gameids))
    for turn in range(lengths.max(initial=0)):
        playing = playing[lengths[playing] > turn]
        way = ways[firsts[playing] + turn]
        cone_way = _CONE_WAYS[facings[playing], way]
        row, col = mouth_rows[playing], mouth_cols[playing]
        cone_row, cone_col = cone_rows[playing], cone_cols[playing]
        legal[playing[(way < 0) | ((row == cone_row) & (col == cone_col))]] = False

        row, col = row + _DOWN[way], col + _RIGHT[way]
        cone_row, cone_col = cone_row + _DOWN[cone_way], cone_col + _RIGHT[cone_way]
        steps = _on_board(row) & _on_board(col) & _on_board(cone_row) & _on_board(cone_col)
        steps &= ~black[playing, row.clip(0, 9), col.clip(0, 9)]
        cone_steps = steps & ~black[playing, cone_row.clip(0, 9), cone_col.clip(0, 9)]
        moved = playing[steps]
        mouth_rows[moved], mouth_cols[moved] = row[steps], col[steps]
        moved = playing[cone_steps]
        cone_rows[moved], cone_cols[moved] = cone_row[cone_steps], cone_col[cone_steps]
    won: NDArray[np.bool_] = legal & (mouth_rows == cone_rows) & (mouth_cols == cone_cols)
    return won


def _on_board(lines: NDArray[np.intp]) -> NDArray[np.bool_]:
    return (lines >= 0) & (lines <= 9)
