"""The census by breadth-first search: how many pictures need each number of rounds."""

import contextlib
from collections.abc import Callable

import numpy as np

from puzzlecore.games.grid import Size
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.blobs import bfs
from solvers.blobs.bfs_kernels import UNSEEN

REPORT_SECONDS = 0.2


def warm_up() -> None:
    bfs.table(Size(2, 2), Budget())


def count_by_rounds(size: Size, budget: Budget, advance: Callable[[int], None]) -> list[int] | None:
    """Pictures by rounds needed, or None if time ran out. `advance` hears how many are reached."""
    while not budget.expired():
        # The search keeps its place, so it can be run in spells.
        with contextlib.suppress(OutOfTimeError):
            spell = Budget.starting_now(min(REPORT_SECONDS, budget.seconds_left()))
            depth = bfs.table(size, spell).depth
            return [int(count) for count in np.bincount(depth[depth != UNSEEN])]
        advance(int(np.count_nonzero(bfs.table_search(size).depth != UNSEEN)))
    return None
