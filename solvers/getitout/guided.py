"""A* for Get It Out. A state is the offset, followed by one bit for each ball.

The estimate is the farthest ball's distance from a door. `expand` spells out the look-ups of
`Maze.fates_at` and `Maze.estimate`, since calls would take much of its time.
"""

from puzzlecore.running.budget import Budget
from solvers.astar import Closed, Node, Search, Stacks, astar
from solvers.getitout.maze import Maze


def search(maze: Maze, budget: Budget, fixed_work: int) -> Search:
    if maze.fates_at(0).deadly:
        return Search(None, None, 0)
    all_balls, ball_count = maze.all_balls, len(maze.balls)
    strides, known_fates, fates_at = maze.strides, maze.known_fates, maze.fates_at

    def expand(node: Node, closed: Closed, stacks: Stacks) -> None:
        offset, balls, on_course = node[0] >> ball_count, node[0] & all_balls, node[1] - 1
        for key, stride in strides:
            there = offset + stride
            deadly, leaving, by_distance = known_fates.get(there) or fates_at(there)
            if balls & deadly:
                continue
            left = balls & ~leaving
            state = (there << ball_count) | left
            if state in closed:
                continue
            estimate = 0
            for distance, bit in by_distance:
                if left & bit:
                    estimate = distance
                    break
            stacks[estimate - on_course].append((state, estimate, key, node))

    def give_up(work: int) -> bool:
        return budget.spent(work, fixed_work)

    return astar(all_balls, maze.estimate(0, all_balls), expand, give_up, check_every=1000)
