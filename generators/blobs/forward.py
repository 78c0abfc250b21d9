"""On a larger grid, play rounds from the start and take the result as the target."""

from generators.blobs import Recipe
from generators.recipe import Made, Miss
from puzzlecore.answer import solved
from puzzlecore.games.blobs import USUAL_START, Blobs, Picture, Round
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.blobs.facts import COLS, PROVABLE_CELLS, ROWS, Window, fewest_rounds, lines_of

TRIES = 300
MAX_REFUSALS = 5
"""A draw gives up after this many targets that the solver cannot take apart."""
CHOICES = 6
"""How many random rounds are tried. The one that makes the most blobs is played."""
MAX_KNOT_SIDE = 24
"""The solver seldom undoes a knot that fills a larger grid."""


def draw(
    recipe: Recipe, rng: Rng, budget: Budget, *, with_solver: bool = True
) -> Made[Picture, Round] | Miss:
    size, band = recipe.size, recipe.band
    provable = size.area <= PROVABLE_CELLS
    filling = (size.area - 1).bit_length()
    if band.low > filling:
        # A record's Best is proved by the doubling bound, which goes no higher.
        return Miss(len(by_doubling(size, rng).answer.moves))
    reached, refusals = [], 0
    for _ in range(TRIES):
        if budget.expired() or refusals == MAX_REFUSALS:
            break
        length = min(band.aim(rng, spread=max(0, filling - band.low)), filling)
        if band.high >= filling or (length == filling - 1 and provable):
            length += rng.below(4 if provable else 2)  # A grid fills slowly towards the end.
        two_way = 1 - refusals / 25 if recipe.knotted else rng.below(101) / 100
        if recipe.knotted and max(size) > min(MAX_KNOT_SIDE, min(size) + 2):
            target, rounds = _play_and_copy(size, two_way, rng)
        else:
            target, rounds = _play(size, length, two_way, rng)
        puzzle, at_least = Blobs(size, target), fewest_rounds(USUAL_START, target)
        if not band.holds(at_least):
            reached.append(at_least)
            continue
        if not recipe.suits(target):
            continue
        try:
            solution = _if_solver_agrees(puzzle, rounds, budget) if with_solver else rounds
        except OutOfTimeError:
            break
        if solution is None:
            refusals += 1
            continue
        optimal = len(solution) == at_least
        if band.holds(len(solution)) and (optimal or not provable):
            return Made(puzzle, solved("forward", solution, optimal=optimal))
    return Miss(min(reached, key=band.distance, default=None), doubt=1 / 4)


def by_doubling(size: Size, rng: Rng) -> Made[Picture, Round]:
    """The longest of some plays that meet the doubling bound, which proves them with no search."""
    longest: tuple[Picture, list[Round]] = USUAL_START, []
    for _ in range(TRIES):
        if len(longest[1]) == (size.area - 1).bit_length():
            break
        target, rounds = _play(size, len(longest[1]) + 1, 1, rng)
        if len(longest[1]) < len(rounds) == fewest_rounds(USUAL_START, target):
            longest = target, rounds
    return Made(Blobs(size, longest[0]), solved("forward", longest[1], optimal=True))


def _if_solver_agrees(puzzle: Blobs, rounds: list[Round], budget: Budget) -> list[Round] | None:
    """The rounds, shortened on a small grid; None if the solver cannot take the target apart."""
    # numba and CP-SAT are slow to import.
    from puzzlecore.compiling.kernels import excusing_compilation
    from solvers.blobs.descents.backward import solves_at_first_try, work_backwards
    from solvers.blobs.methods import warm_up

    if budget.timed:
        budget = excusing_compilation(budget, warm_up)
    solution = rounds if solves_at_first_try(puzzle, budget) else None
    if solution and puzzle.size.area <= PROVABLE_CELLS:
        solution = work_backwards(puzzle, budget.repeatable(), rounds) or rounds
    if budget.expired():
        raise OutOfTimeError
    return solution


def _play(size: Size, length: int, two_way: float, rng: Rng) -> tuple[Picture, list[Round]]:
    """Random rounds. After two, each is along both axes with a chance that fades from `two_way`.

    Every round adds blobs, so no picture comes twice.
    """
    blobs, rounds = USUAL_START, []
    for played in range(length):
        both_ways = played < 2 or all(rng.chance(two_way) for _ in range(played - 1))
        moves = [_random_round(blobs, size, both_ways, rng) for _ in range(CHOICES)]
        move = max(moves, key=lambda move: len(move.of(blobs)))
        if len(move.of(blobs)) > len(blobs):
            blobs = move.of(blobs)
            rounds.append(move)
    return blobs, rounds


def _play_and_copy(size: Size, two_way: float, rng: Rng) -> tuple[Picture, list[Round]]:
    """Tie a knot in a square, and copy its lines into the empty ones.

    Plain play ties none on an oblong grid, where the short lines are too alike.
    """
    side = min(*size, MAX_KNOT_SIDE * 2 // 3)
    square = Size(side, side)
    window = Window(size, *([0, *rng.sample(range(1, count), side - 1)] for count in size))
    knot, inner = _play(square, square.area.bit_length() - rng.below(2), two_way, rng)
    blobs, rounds = window.outer_picture(knot), [window.outer_round(move) for move in inner]
    for axis in (ROWS, COLS):
        while not all(lines := lines_of(blobs, size, axis)):
            goals = [list(each) for each in Round.standing_still(size)]
            filled, empty = (
                rng.shuffled([i for i, line in enumerate(lines) if bool(line) == wanted])
                for wanted in (True, False)
            )
            for line, goal in zip(filled, empty, strict=False):
                goals[axis][line] = goal
            rounds.append(Round(tuple(goals[ROWS]), tuple(goals[COLS])))
            blobs = rounds[-1].of(blobs)
    return blobs, rounds


def _random_round(blobs: Picture, size: Size, both_ways: bool, rng: Rng) -> Round:
    """A random round. Along one axis alone, it leaves lines inside others for a player to spot."""
    goals = [list(each) for each in Round.standing_still(size)]
    for axis in (ROWS, COLS) if both_ways else (rng.below(2),):
        for index, line in enumerate(lines_of(blobs, size, axis)):
            if line:
                goals[axis][index] = rng.below(size[axis])
    return Round(tuple(goals[ROWS]), tuple(goals[COLS]))
