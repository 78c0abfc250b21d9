"""Short wins, with no proof, for boards that are too large to search in full."""

import itertools

from puzzlecore.running.budget import Budget
from solvers.getitout.maze import Maze
from solvers.stats import count_positions

EXITS_TRIED = 6
"""From each position, the nearest ways to let a ball out."""


def nearest_exits_first(maze: Maze) -> tuple[str, int]:
    """The keys of always taking the nearest exit, and the balls that can never leave."""
    keys, offset, balls = "", 0, maze.all_balls
    if maze.fates_at(0).deadly:
        return keys, maze.fates_at(0).deadly
    while balls and (way_out := next(maze.exits(offset, balls), None)):
        path, offset, balls = way_out
        keys += path
    return keys, balls


def shorten(maze: Maze, best: str, width: int, budget: Budget) -> str:
    """A win no longer than `best`, from a beam of `width` positions for each count of balls.

    It holds at most `width * EXITS_TRIED` positions for each count.
    """
    waiting: list[dict[tuple[int, int], str]] = [{} for _ in range(len(maze.balls) + 1)]
    waiting[-1][0, maze.all_balls] = ""
    while len(waiting) > 1:
        ranked = sorted(
            (len(keys) + maze.estimate(offset, balls), len(keys), offset, balls, keys)
            for (offset, balls), keys in waiting.pop().items()
        )
        count_positions(len(ranked))
        for at_least, _, offset, balls, keys in ranked[:width]:
            if budget.expired():
                return best
            if at_least >= len(best):
                break
            for path, there, left in itertools.islice(maze.exits(offset, balls), EXITS_TRIED):
                rivals = waiting[left.bit_count()]
                if len(keys) + len(path) < len(rivals.get((there, left), best)):
                    rivals[there, left] = keys + path
    return min([best, *waiting[0].values()], key=len)
