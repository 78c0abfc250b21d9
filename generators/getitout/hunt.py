"""Annealing for the greatest Best, which is to wish for one that is out of reach."""

from generators.anneal import Cooling
from generators.getitout import Recipe
from generators.getitout.annealer import Annealer
from generators.getitout.climb import Slice
from generators.getitout.scoring import Wish
from generators.getitout.searching import MAX_POSITIONS
from generators.hardest import Find
from generators.recipe import Made
from puzzlecore.games import getitout
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.getitout.levels import Board

SLICES, SLICE_WORK = 64, 2_500_000
COOLING = Cooling(680, 330)


def run(easy: Recipe, rng: Rng, budget: Budget, start: Find | None) -> list[Find]:
    """The start and each slice's hardest board. `easy` makes the start of a fresh run."""
    leniences = (COOLING.reheated() if start else COOLING).leniences(SLICES, budget)
    if start is None:
        made = easy.draw(rng, Budget())
        if not isinstance(made, Made):
            return []
        start = Find(len(made.answer.moves), made.puzzle.gameid)
    puzzle = getitout.parse(start.gameid.partition(":")[2], warn=lambda message: None)
    annealer, finds = Annealer(easy.shape, Board.of(puzzle), rng), [start]
    for lenience in leniences:
        rated, _ = annealer.run(Wish(MAX_POSITIONS, MAX_POSITIONS), Slice(lenience, SLICE_WORK))
        if rated.best:
            finds.append(Find(rated.best, easy.shape.tidy_puzzle(rated.board).gameid))
    return finds
