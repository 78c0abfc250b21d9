import functools
from collections import Counter
from itertools import product

from puzzlecore.games.blobs import Round
from tests.generators.lessons import Step

LESSONS = {
    "First split": ["all move"],
    "Stay put": ["stay"],
    "Long jump": ["jump"],
    "Side by side": ["bound row"],
    "Corner": ["merge"],
    "Shelves": ["bound column", "merge"],
    "Window": ["double"],
    "Stepping stones": ["stepping stone"],
    "Trading places": ["swap"],
    "Meet halfway": ["funnel"],
    "Overlay": ["funnel", "bound row"],
    "Move along": ["chain"],
    "Cross": ["swap", "double"],
    "Melt": ["shrink", "funnel"],
    "Roundabout": ["cycle"],
    "Negative": ["cycle", "all move"],
    "Inside out": ["shrink", "swap"],
    "Compass": ["double", "all move"],
    "Slope": ["chain", "stepping stone"],
    "One more": ["no gain"],
    "First aid": ["funnel", "bound row"],
    "Wreath": ["swap", "double"],
    "Less is more": ["shrink"],
    "Diamond": ["double", "all move"],
    "Diagonal": ["all move", "merge"],
    "Dice": ["all move", "merge"],
    "Star and cross": ["funnel", "chain"],
    "Kite": ["swap", "chain"],
    "Ring": ["double", "bound row", "bound column"],
    "Rabbit": ["swap", "chain", "double"],
    "Cat": ["cycle", "double"],
}


def three_star_plays(puzzle):
    """Every shortest play. Rounds that make one picture in different ways count separately."""

    @functools.cache
    def wins(before, rounds):
        if len(before) << rounds < len(puzzle.target):
            return []
        if not rounds:
            return [()] if puzzle.won(before) else []
        room = puzzle.target if rounds == 1 else frozenset(puzzle.size.cells())
        halves = (landings(before, axis, puzzle.size[axis], room) for axis in (0, 1))
        return [
            (Step(before, Round(rows, cols), tall | wide), *rest)
            for (rows, tall), (cols, wide) in product(*halves)
            for rest in wins(tall | wide, rounds - 1)
        ]

    return next(filter(None, (wins(puzzle.start, rounds) for rounds in (1, 2, 3))))


def landings(blobs, axis, count, room):
    """Each map of one axis's lines that keeps its halves within `room`, and where they land."""
    options = []
    for line in range(count):
        cells = [cell for cell in blobs if cell[axis] == line]
        goals = range(count) if cells else [line]
        moved = ((to, {(r, to) if axis else (to, c) for r, c in cells}) for to in goals)
        options.append([(to, landed) for to, landed in moved if landed <= room])
    for choice in product(*options):
        goals, landed = zip(*choice, strict=True)
        yield goals, frozenset().union(*landed)


def ideas(puzzle, play):
    rounds = [ideas_of_round(puzzle, *step) for step in play]
    return {
        **{idea: any(each[idea] for each in rounds) for idea in rounds[0]},
        "double": not any(each["merge"] for each in rounds),
    }


def ideas_of_round(puzzle, before, move, after):
    sizes = [Counter(cell[axis] for cell in before) for axis in (0, 1)]
    rows, cols = moved = [
        {line: goals[line] for line in occupied if goals[line] != line}
        for goals, occupied in zip(move, sizes, strict=True)
    ]
    trips = [(to, line) for to in moved for line in to]
    all_move = len(trips) == sum(map(len, sizes))
    return {
        "all move": all_move,
        "stay": not all_move,
        "jump": any(abs(to[line] - line) > 1 for to, line in trips),
        "bound row": any(sizes[0][row] > 1 for row in rows),
        "bound column": any(sizes[1][col] > 1 for col in cols),
        "merge": len(after) < 2 * len(before),
        "no gain": len(after) <= len(before),
        "shrink": len(after) < len(before),
        "stepping stone": not after <= puzzle.target,
        "funnel": any(len(set(to.values())) < len(to) for to in moved),
        "swap": any(to.get(to[line]) == line for to, line in trips),
        "chain": any(to.get(to[line], line) != line for to, line in trips),
        "cycle": any(to.get(to.get(to[line])) == line for to, line in trips),
    }
