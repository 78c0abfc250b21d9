"""The ideas that Get It Out's campaign teaches, each as a test of one winning play."""

import functools
import itertools
from collections import Counter
from typing import NamedTuple

from puzzlecore.games.grid import STEPS

OPPOSITE = dict(zip("UDLR", "DURL", strict=True))


def beside(cell, key):
    return cell[0] + STEPS[key][0], cell[1] + STEPS[key][1]


@functools.cache
def walks(puzzle):
    """For each door's outside cell, how many moves a ball alone needs from each cell."""
    by_door = {}
    for door in puzzle.doors:
        goal = door.outside(puzzle.size)
        moves, queue = {goal: 0}, [goal]
        for cell in queue:
            for near in (beside(cell, key) for key in STEPS):
                if near in puzzle.floor and near not in moves:
                    moves[near] = moves[cell] + 1
                    queue.append(near)
        by_door[goal] = moves
    return by_door


def walk_out(puzzle, cell):
    return min(moves[cell] for moves in walks(puzzle).values() if cell in moves)


class Move(NamedTuple):
    position: object
    key: str
    exits: dict
    """The door that each leaving ball takes, by the cell on which the ball began."""


def moves_of(puzzle, keys):
    position, cells, moves = puzzle.start, {ball: ball for ball in puzzle.start.balls}, []
    for key in keys:
        cells = {ball: beside(cell, key) for ball, cell in cells.items()}
        exits = {ball: cells.pop(ball) for ball in list(cells) if cells[ball] not in puzzle.floor}
        moves.append(Move(position, key, exits))
        position = puzzle.step(position, key)
    return moves


def together(puzzle, moves):
    """Several balls leave on one move."""
    return any(len(move.exits) > 1 for move in moves)


def shared(puzzle, moves):
    """Several balls leave by one door."""
    return max(Counter(door for move in moves for door in move.exits.values()).values()) > 1


def back(puzzle, moves):
    """As soon as a ball is out, the rest go back the way they came."""
    return any(
        move.exits and after.key == OPPOSITE[move.key] for move, after in itertools.pairwise(moves)
    )


def _doors_passed(puzzle, moves):
    """For each time that a ball stands at a door and stays in: whether leaving was safe."""
    return [
        not puzzle.lost(puzzle.step(move.position, key))
        for move in moves
        for key in STEPS
        if key != move.key
        and any(beside(ball, key) in walks(puzzle) for ball in move.position.balls)
    ]


def wait(puzzle, moves):
    """A ball at a door stays in, since leaving would crash another."""
    return False in _doors_passed(puzzle, moves)


def trap(puzzle, moves):
    """A ball at a door stays in, although it could leave safely."""
    return True in _doors_passed(puzzle, moves)


def order(puzzle, moves):
    """A ball leaves later than one that began farther from a door."""
    far = [[walk_out(puzzle, ball) for ball in move.exits] for move in moves if move.exits]
    return any(min(later) < max(first) for later in far[1:] for first in far[:1])


def far_door(puzzle, moves):
    """A ball leaves by a door that was not the nearest to it."""
    return any(
        walks(puzzle)[door][ball] > walk_out(puzzle, ball)
        for move in moves
        for ball, door in move.exits.items()
    )


def retreat(puzzle, moves):
    """One move takes every ball farther from its nearest door."""
    return any(
        all(
            walk_out(puzzle, beside(ball, move.key)) > walk_out(puzzle, ball)
            for ball in move.position.balls
        )
        for move in moves
    )


LESSONS = {
    lesson.__name__: lesson
    for lesson in (together, shared, back, wait, order, far_door, retreat, trap)
}


def lessons_in(puzzle, keys):
    moves = moves_of(puzzle, keys)
    return {name for name, lesson in LESSONS.items() if lesson(puzzle, moves)}
