"""The check of a witness: the rules, cell by cell. It shares no code with the search."""

from typing import NamedTuple

import numpy as np

from puzzlecore.compiling.kernels import Bytes, kernel


class Witnesses(NamedTuple):
    """A picture and a round for each core. A picture's row is a byte, with column c as bit c."""

    before: Bytes
    row_maps: Bytes
    col_maps: Bytes


@kernel
def accepted(cores: Bytes, witnesses: Witnesses) -> Bytes:
    """A 1 for each core that its round makes from a smaller picture that meets every line."""
    before, row_maps, col_maps = witnesses
    height, width = row_maps.shape[1], col_maps.shape[1]
    verdicts = np.zeros(len(cores), np.uint8)
    after = np.empty(height, np.int64)
    for n in range(len(cores)):
        on_the_grid = True
        for r in range(height):
            on_the_grid &= row_maps[n, r] < height
            after[r] = 0
        for c in range(width):
            on_the_grid &= col_maps[n, c] < width
        if not on_the_grid:
            continue
        rows_met = cols_met = blobs_saved = 0
        for r in range(height):
            vertical = horizontal = 0
            for c in range(width):
                wanted, blob = (cores[n, r] >> c) & 1, (before[n, r] >> c) & 1
                vertical |= blob << c
                horizontal |= blob << col_maps[n, c]
                blobs_saved += wanted - blob
            after[row_maps[n, r]] |= vertical
            after[r] |= horizontal
            rows_met += vertical != 0
            cols_met |= vertical
        makes_the_core = True
        for r in range(height):
            makes_the_core &= after[r] == cores[n, r]
        meets_every_line = rows_met == height and cols_met == (1 << width) - 1
        verdicts[n] = makes_the_core and meets_every_line and blobs_saved > 0
    return verdicts
