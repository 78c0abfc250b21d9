"""`python -m benchmarks.tune_cloth SECONDS` improves the cloth beam's weights, in place.

It is an evolution strategy: on one random board after another, try a jitter of the weights and
its opposite, and drift towards whichever scored more. The boards that the benchmarks measure on
are never used.
"""

import json
import math
import sys
import time
from collections.abc import Iterator

from benchmarks.cloth import NEVER
from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.cloth.ranks import COLOURS, RANKS
from puzzlecore.rng import Rng, fresh_seed
from solvers.cloth.beam import SHORTCUTS, Problem, run_beam
from solvers.cloth.kernels.planes import LOST
from solvers.cloth.plans import (
    STYLE_ROWS,
    STYLES_PATH,
    Goal,
    Style,
    Styles,
    aim_of,
    goals,
    jitter,
    styles,
)

WIDTH = 12
SCOUTING_WIDTH = 5
TRIALS_PER_BOARD = 80
GOALS_PER_BOARD = 4
RATE = 0.07


def random_boards(rng: Rng) -> Iterator[Cloth]:
    while True:
        for rank in rng.shuffled(list(RANKS.values())):
            colours = COLOURS[: rank.colours]
            rows = ["".join(rng.choice(colours) for _ in range(14)) for _ in range(12)]
            yield Cloth(rank, rng.below(2**64), 100, 35, Position.fresh(rows))


def merit(problem: Problem, goal: Goal, style: Style, width: int = WIDTH) -> float:
    """The logarithm of the score. A loss counts as a poor score, less what it fell short by."""
    play = run_beam(problem, aim_of(problem, goal, style), width, NEVER, SHORTCUTS)
    return math.log(play.worth if play.wins else max(40, 2 * (play.worth - LOST) - 80))


def tune(tuned: Styles, seconds: float, rng: Rng) -> None:
    deadline = time.monotonic() + seconds
    for puzzle in random_boards(rng):
        problem, colours = Problem.of(puzzle), puzzle.rank.colours
        style = tuned.for_colours(colours)
        likely = sorted(
            goals(problem), key=lambda goal: -merit(problem, goal, style, SCOUTING_WIDTH)
        )
        for _ in range(TRIALS_PER_BOARD):
            goal, change = rng.choice(likely[:GOALS_PER_BOARD]), jitter(tuned.step, rng)
            gain = merit(problem, goal, style + change) - merit(problem, goal, style - change)
            cooling = (deadline - time.monotonic()) / seconds
            if cooling <= 0:
                return
            drift = RATE * cooling * max(-0.3, min(gain, 0.3)) * change
            tuned.four_colours[:] += drift * (7 - colours) / 3
            tuned.seven_colours[:] += drift * (colours - 4) / 3


def save(tuned: Styles) -> None:
    tables = []
    for name, table in tuned._asdict().items():
        rows = zip(STYLE_ROWS, table.round(3).tolist(), strict=True)
        lines = ",\n".join(f'    "{row}": {json.dumps(values)}' for row, values in rows)
        tables.append(f'  "{name}": {{\n{lines}\n  }}')
    STYLES_PATH.write_text("{\n" + ",\n".join(tables) + "\n}\n")


if __name__ == "__main__":
    tune(styles(), float(sys.argv[1]), Rng(fresh_seed()))
    save(styles())
