from collections import Counter
from itertools import groupby, pairwise

from puzzlecore.games.grid import KEYS
from puzzlecore.games.icecream import CONE_KEY, NEIGHBOUR, SIDE
from tests.generators.lessons import Step

LESSONS = {
    "First lick": ["hold"],
    "Mirror": ["no hold"],
    "Quarter turn": ["hold"],
    "The other hand": ["hold"],
    "Ships in the night": ["swap", "hold"],
    "Lead it there": ["lead"],
    "Step back": ["step back"],
    "In the way": ["detour"],
    "There and back": ["turn back"],
    "The rim": ["edge"],
    "Hold still": ["long hold"],
    "Wafer": ["two sides"],
    "Double scoop": ["two squares"],
    "Cherry on top": ["perch"],
    "Home delivery": ["home"],
    "So near": ["walk away"],
    "Second helping": ["two sides", "turn back"],
    "Two cherries": ["perch", "two squares"],
    "Wafer wall": ["two squares", "detour"],
    "Triple scoop": ["three squares"],
    "Toffee": ["swap", "two squares"],
    "Back for more": ["return"],
    "Round trip": ["home", "two squares"],
    "Swirl": ["three sides"],
    "Pistachio": ["edge", "two sides"],
    "Ripple effect": ["swap", "step back", "two squares"],
    "Long spoon": ["three squares", "walk away"],
    "Grand tour": ["home", "walk away"],
    "Tight corner": ["return", "edge"],
    "Rocky shore": ["step back", "two squares", "two sides", "long hold"],
    "Meltdown": ["three sides", "two squares"],
    "The works": ["three sides", "return", "detour"],
}


def three_star_plays(puzzle):
    seen, level = {puzzle.start}, {puzzle.start: [()]}
    while level and not any(map(puzzle.won, level)):
        parents, level = level, {}
        for before, plays in parents.items():
            for key in KEYS:
                if (after := puzzle.step(before, key)) not in seen:
                    step = Step(before, key, after)
                    level.setdefault(after, []).extend((*play, step) for play in plays)
        seen.update(level)
    return [play for end, plays in level.items() if puzzle.won(end) for play in plays]


def gap(position):
    (row, col), (other_row, other_col) = (divmod(cell, SIDE) for cell in position)
    return abs(row - other_row) + abs(col - other_col)


def edge_bars_the_way(puzzle, position):
    """Whether the mouth is free to step towards the cone, but the cone would leave the board."""
    mouth, cone = position
    return any(
        NEIGHBOUR[CONE_KEY[puzzle.facing][key]][cone] is None
        and NEIGHBOUR[key][mouth] not in (None, *puzzle.walls)
        and gap((NEIGHBOUR[key][mouth], cone)) < gap(position)
        for key in KEYS
    )


def ideas(puzzle, play):
    def ahead_of_cone(step):
        return NEIGHBOUR[CONE_KEY[puzzle.facing][step.move]][step.before[1]]

    held_by = [ahead_of_cone(step) if step.before[1] == step.after[1] else None for step in play]
    holds = [
        (wall, step.move) for wall, step in zip(held_by, play, strict=True) if wall is not None
    ]
    runs = [(wall, len([*run])) for wall, run in groupby(held_by) if wall is not None]
    walls = [wall for wall, _ in runs]
    beside_path = {NEIGHBOUR[key][step.before[0]] for step in play for key in KEYS}
    sides = Counter(wall for wall, _ in set(holds))
    return {
        "hold": bool(holds),
        "no hold": not holds,
        "long hold": any(length >= 3 for _, length in runs),
        "swap": any(step.after == step.before[::-1] for step in play),
        "lead": bool(holds)
        and not puzzle.walls & {NEIGHBOUR[key][puzzle.start[1]] for key in KEYS},
        "step back": gap(play[0].after) > gap(puzzle.start),
        "walk away": max(gap(step.after) for step in play) >= gap(puzzle.start) + 4,
        "turn back": any(one.before[0] == two.after[0] for one, two in pairwise(play)),
        "two sides": max(sides.values(), default=0) >= 2,
        "three sides": max(sides.values(), default=0) >= 3,
        "two squares": len(set(walls)) >= 2,
        "three squares": len(set(walls)) >= 3,
        "return": len([*groupby(walls)]) > len(set(walls)),
        # A square that holds nothing, in a tight puzzle, can only be there to be avoided.
        "detour": bool(puzzle.walls & beside_path - set(walls)),
        "edge": any(edge_bars_the_way(puzzle, step.before) for step in play),
        "home": play[-1].after[0] == puzzle.start[0],
        "perch": puzzle.start[1] in walls,
    }
