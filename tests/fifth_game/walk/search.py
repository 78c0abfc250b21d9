"""The solver and the generator."""

from typing import NamedTuple

from generators.recipe import Made, Miss
from generators.request import Band, Option
from puzzlecore.answer import solved, unsolvable
from walk.rules import Walk

ALGORITHMS = ("flood",)
OPTIONS = (Option("hedges", "number", "How many walls (default 5).", high=15, usual=5),)
USUAL_DIFFICULTY = "easy"


def solve(puzzle, state, algorithm, budget, known):
    paths = {state: ""}
    for here in (queue := [state]):
        if puzzle.won(here):
            return solved("flood", paths[here], optimal=True)
        for key in puzzle.legal_moves(here):
            if (there := puzzle.step(here, key)) not in paths:
                paths[there] = paths[here] + key
                queue.append(there)
    return unsolvable("flood", "the flag is walled off")


def plan(request):
    return Recipe(request.moves or Band(3), request.options.get("hedges", 5))


class Recipe(NamedTuple):
    band: Band
    hedges: int

    def draw(self, rng, budget):
        cells = "".join(rng.shuffled(f"of{'x' * self.hedges}".ljust(25, ".")))
        puzzle = Walk(tuple(cells[at : at + 5] for at in range(0, 25, 5)))
        answer = solve(puzzle, puzzle.start, None, budget, None)
        return Made(puzzle, answer) if self.band.holds(len(answer.moves)) else self.draw_again(rng)

    def draw_again(self, rng):
        return self.draw(rng, None) if rng.below(50) else Miss(doubt=0.25)
