import functools
from collections import Counter

from puzzlecore.games.cloth.ranks import BUTTON, COLOURS, TORN
from puzzlecore.games.cloth.triangles import group_at
from puzzlecore.running.budget import Budget
from solvers.cloth.par import par
from tests.generators.lessons import Step

LESSONS = {
    "Snip": ["cut"],
    "Let it fall": ["gather"],
    "From the top": ["top first"],
    "Worth the wait": ["largest last"],
    "Just short": ["stop short"],
    "Loose thread": ["lone", "join"],
    "Turn over": ["flip"],
    "Layers": ["top first", "largest last"],
    "Three-piece suit": ["join three"],
    "Button drop": ["button moves"],
    "Buttonhole": ["button waits"],
    "Spare button": ["button saved", "join"],
    "Reversible": ["flip"],
    "Bandana": ["A", "join"],
    "Knot in time": ["fallen A", "join"],
    "Double-breasted": ["two buttons"],
    "Color Rotator": ["R"],
    "Twist": ["R", "button moves"],
    "Drop and turn": ["fallen R", "join"],
    "Moth holes": ["torn falls", "join"],
    "Unpick": ["lone", "join three"],
    "Spinning wheel": ["G", "join"],
    "Ragbag": ["S"],
    "Final fitting": ["stop short", "button saved"],
    "Hanging by a thread": ["lone", "button moves", "join"],
    "Neckerchief": ["A", "button moves", "join"],
    "Turned collar": ["flip", "button"],
    "Tool kit": ["A", "R", "join"],
    "Whirl": ["G", "button moves", "join"],
    "Cufflinks": ["two buttons", "button moves", "join"],
    "Sunday best": ["R", "two buttons", "join"],
    "Masterpiece": ["two buttons", "join three"],
}


def three_star_plays(puzzle):
    """Every win that makes Par, those that count on unseen pieces included."""

    @functools.cache
    def wins(before):
        to_cut, found = puzzle.full_meter - before.meter, []
        last_click = before.clicks + 1 == puzzle.click_limit
        for cell in puzzle.legal_moves(before):
            if not last_click or puzzle.effect(before, cell).meter >= to_cut:
                step = Step(before, cell, after := puzzle.step(before, cell))
                found += [(step, *rest) for rest in ([()] if puzzle.won(after) else wins(after))]
        return found

    target = par(puzzle, Budget())
    return [play for play in wins(puzzle.start) if play[-1].after.score >= target]


def followed(puzzle, play):
    """Each step with its effect, and where each piece then on the board stood at the start."""
    origin = {cell: cell for cell in puzzle.size.cells()}
    for step in play:
        effect = puzzle.effect(step.before, step.move)
        yield step, effect, origin
        turned = {cell: origin.get(source) for cell, source in effect.sources.items()}
        origin = {
            (row + sum(r > row and c == col for r, c in effect.removed), col): start
            for (row, col), start in (origin | turned).items()
            if start and (row, col) not in effect.removed
        }


def ideas(puzzle, play):
    start = puzzle.start
    groups = {
        frozenset(group_at(start.board, cell))
        for cell in puzzle.size.cells()
        if start.at(cell) in COLOURS
    }
    largest, runner_up, *_ = sorted(groups, key=len, reverse=True)
    first_cut = puzzle.effect(start, play[0].move).removed
    shown = Counter()
    for number, (step, effect, origin) in enumerate(followed(puzzle, play), start=1):
        piece, is_last = step.before.at(step.move), number == len(play)
        shown[piece] = True
        shown[f"fallen {piece}"] |= origin.get(step.move) != step.move
        if piece not in COLOURS:
            continue
        buttons = {cell for cell in effect.removed if step.before.at(cell) == BUTTON}
        cut = effect.removed - buttons
        sources = {origin.get(cell) for cell in cut}
        joined = sum(len(group & sources) >= 2 for group in groups)
        doubling = buttons if effect.points else set()
        above = any(r < row and c == col for r, c in first_cut for row, col in cut)
        cut_ideas = {
            "cut": effect.meter > 1,
            "lone": effect.meter == 1,
            "gather": sum(bool(group & sources) for group in groups) >= 2,
            "join": joined >= 2,
            "join three": joined >= 3,
            "flip": joined >= 2 and sources == {(row - 1, col) for row, col in cut},
            "top first": number == 2 and above and sources == cut,
            "largest last": is_last and len(largest) > len(runner_up) and largest <= sources,
            "button": bool(doubling),
            "two buttons": len(doubling) >= 2,
            "button moves": any(origin.get(cell) != cell for cell in doubling),
            "button waits": sources != cut and any(origin.get(cell) == cell for cell in doubling),
            "button saved": is_last
            and any(
                origin.get(cell) in puzzle.effect(start, min(group)).removed
                for cell in doubling
                for group in groups
                if len(group) > 2
            ),
        }
        shown.update(idea for idea, holds in cut_ideas.items() if holds)
    before, _, end = play[-1]
    shown["stop short"] = before.meter + 2 >= puzzle.full_meter <= end.meter - 3
    shown["torn falls"] = any(
        start.at(cell) == TORN != before.at(cell) for cell in puzzle.size.cells()
    )
    return shown
