"""A challenge that is being made from a drawing."""

from typing import Any

from frontends.sandbox.remarks import note_of, title_of
from puzzlecore.dots.challenges.fields import challenge_json, read_challenge
from puzzlecore.dots.challenges.rules import Challenge, Goal, Pieces
from puzzlecore.dots.challenges.run import with_pieces
from puzzlecore.dots.kinds import FILTER, WHITE, Material, Rect
from puzzlecore.dots.world import World
from puzzlecore.errors import InputError
from puzzlecore.games.grid import Size


class Draft:
    def __init__(self) -> None:
        self.within, self.title, self.note = 600, "", ""
        self.budget = {Material("dot", FILTER | WHITE): 40}
        self.goals: list[Goal] = []
        self._rows = 0

    def take_from(self, start: World, challenge: Challenge) -> None:
        self.within, self.goals = challenge.within, list(challenge.goals)
        self.budget, self._rows = dict(challenge.budget), start.size.rows
        self.title, self.note = title_of(start, ""), note_of(start)

    def fit(self, size: Size) -> None:
        """Keep the goals where they were on the drawing, which is resized about its bottom left."""
        down, self._rows = size.rows - (self._rows or size.rows), size.rows
        moved = [goal._replace(rect=(goal.rect[0] + down, *goal.rect[1:])) for goal in self.goals]
        self.goals = [goal for goal in moved if lies_on(size, goal.rect)]

    def challenge(self, size: Size) -> Challenge:
        """Raises InputError unless a scene of this size could hold it."""
        if not self.goals:
            raise InputError("drag a box on the field to set a goal first")
        if not self.budget:
            raise InputError("allow the player a piece first")
        return read_challenge(challenge_json(Challenge(self.within, self.budget, self.goals)), size)

    def start(self, drawing: World) -> World:
        """A copy of the drawing, with the draft's title and note."""
        world = with_pieces(drawing, [])
        remarks: dict[str, Any] = {**drawing.remarks, "name": self.title, "note": self.note}
        world.remarks = {name: value for name, value in remarks.items() if value != ""}
        return world


def lies_on(size: Size, rect: Rect) -> bool:
    top, left, height, width = rect
    return size.holds((top, left)) and size.holds((top + height - 1, left + width - 1))


def solved_scene(start: World, challenge: Challenge, solution: Pieces) -> World:
    """The world to save: the start, which sets the task and stores a solution."""
    world = with_pieces(start, [])
    world.challenge = challenge_json(challenge._replace(solution=solution))
    return world
