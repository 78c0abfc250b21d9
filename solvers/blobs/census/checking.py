"""The check of a witness: the rules, cell by cell. It shares no code with the search."""

from typing import NamedTuple

import numpy as np

from puzzlecore.compiling.kernels import Bytes, kernel


class Witnesses(NamedTuple):
    """For each core, a picture and a round. A picture's row is a byte, with column c as bit c."""

    before: Bytes
    row_maps: Bytes
    col_maps: Bytes


@kernel
def accepted(cores: Bytes, witnesses: Witnesses) -> Bytes:
    """For each core, 1 if the round makes it from a smaller picture that meets every line."""
    before, row_maps, col_maps = witnesses
    height, width = row_maps.shape[1], col_maps.shape[1]
    verdicts = np.zeros(len(cores), np.uint8)
    for n in range(len(cores)):
        # Cell (r, c) is bit 8r + c.
        target = after = rows_met = cols_met = blobs_saved = 0
        on_the_grid = True
        for r in range(height):
            for c in range(width):
                s, t = row_maps[n, r], col_maps[n, c]
                on_the_grid &= s < height and t < width
                wanted, blob = (cores[n, r] >> c) & 1, (before[n, r] >> c) & 1
                target |= wanted << (8 * r + c)
                after |= (blob << (8 * s + c)) | (blob << (8 * r + t))
                rows_met |= blob << r
                cols_met |= blob << c
                blobs_saved += wanted - blob
        meets_every_line = rows_met == (1 << height) - 1 and cols_met == (1 << width) - 1
        verdicts[n] = on_the_grid and after == target and meets_every_line and blobs_saved > 0
    return verdicts
