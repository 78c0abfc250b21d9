"""Seeded puzzles that are small enough to search in full, and a search that suits any game."""

from puzzlecore.games import GAMES
from puzzlecore.games.blobs import Blobs
from puzzlecore.games.grid import Size
from puzzlecore.games.notation import read_gameid
from puzzlecore.rng import Rng
from tests.cloth_support import random_puzzle


def best_by_the_rules(puzzle):
    """The fewest moves or the highest score of any win, or None if there is no win."""
    for_score = GAMES[puzzle.game].goal == "highest score"
    depth, scores = {puzzle.start: 0}, []
    for state in (queue := [puzzle.start]):
        if puzzle.won(state):
            if not for_score:
                return depth[state]
            scores.append(puzzle.score(state))
        elif not puzzle.lost(state):
            for move in puzzle.legal_moves(state):
                if (after := puzzle.step(state, move)) not in depth:
                    depth[after] = depth[state] + 1
                    queue.append(after)
    return max(scores, default=None)


def picture(rng, rows, cols, symbols):
    return "/".join("".join(rng.choice(symbols) for _ in range(cols)) for _ in range(rows))


def icecream():
    rng = Rng(1)
    return [read_gameid("".join(rng.choice("0123456789") for _ in range(29))) for _ in range(20)]


def getitout():
    rng = Rng(1)
    boards = ("o" + picture(rng, 4, 4, "............ooox")[1:] for _ in range(80))
    return [read_gameid(f"getitout:{board}:T0,L2,B3,R{rng.below(4)}") for board in boards]


def blobs():
    rng, size = Rng(1), Size(2, 3)
    targets = [frozenset(cell for cell in size.cells() if rng.chance(0.7)) for _ in range(15)]
    starts = [frozenset(rng.shuffled(size.cells())[: 1 + n % 3]) for n in range(15)]
    return [Blobs(size, *pair) for pair in zip(targets, starts, strict=True)]


def cloth():
    rng = Rng(1)
    return [random_puzzle(rng) for _ in range(20)]


SMALL_PUZZLES = {"icecream": icecream, "getitout": getitout, "blobs": blobs, "cloth": cloth}
"""Each gives some that have no win. Any other game is checked on its easy generated puzzles."""
