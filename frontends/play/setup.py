"""The options that new puzzles are made with."""

from collections.abc import Mapping
from typing import NamedTuple

from generators import finer_plans, plan
from generators.recipe import AnyRecipe


class Setup(NamedTuple):
    """The options of `generate`. One that is None or left out takes its default."""

    difficulty: str | None = None
    moves: str | None = None
    options: Mapping[str, object] = {}

    def recipe(self, game: str) -> AnyRecipe:
        return plan(game, self.difficulty, self.moves, self.options)

    def finer_recipes(self, game: str) -> list[AnyRecipe]:
        return finer_plans(game, self.difficulty, self.moves, self.options)
