"""The searches that need no kernel give the very answers that the kernels do."""

import pytest

from generators.blobs import Recipe, table
from generators.request import Band
from puzzlecore.games.blobs import USUAL_START, Blobs
from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.cloth.ranks import RANKS
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers import blobs, cloth, solve
from solvers.allowance import Allowance
from solvers.blobs import bfs
from solvers.blobs.facts import obstacle

PLENTY = 10**12


@pytest.mark.parametrize("size", [Size(1, 5), Size(3, 3), Size(2, 6), Size(5, 3), Size(4, 4)])
def test_blobs_from_any_start(size, monkeypatch):
    monkeypatch.setattr(blobs.plain, "ALLOWANCE", Allowance(PLENTY))
    rng, lengths = Rng(1), set()
    for trial in range(40):
        target = frozenset(cell for cell in size.cells() if rng.chance(0.6))
        start = USUAL_START if trial % 2 else frozenset(rng.sample(size.cells(), 2))
        if start != target and not obstacle(puzzle := Blobs(size, target, start)):
            rounds = blobs.plain.shortest(puzzle, Budget())
            assert rounds == bfs.shortest(puzzle, Budget())
            lengths.add(len(rounds or ()))
    assert len(lengths) > 1


@pytest.mark.parametrize("band", [Band(2, 3), Band(4)])
def test_both_tables_of_blobs_make_the_same_puzzles(band, monkeypatch):
    recipe = Recipe(band, Size(4, 4), None)
    made = [table.draw(recipe, Rng(seed), Budget()) for seed in range(20)]
    monkeypatch.setattr(blobs.plain, "MAX_CELLS", 0)
    assert made == [table.draw(recipe, Rng(seed), Budget()) for seed in range(20)]


def test_cloth_with_every_kind_of_piece(monkeypatch):
    rng, statuses = Rng(1), set()
    for seed in range(60):
        rows = ["".join(rng.choice("111222334ARGBSX") for _ in range(4)) for _ in range(2)]
        puzzle = Cloth(RANKS["master"], seed, rng.between(2, 9), 3, Position.fresh(rows))
        answers = []
        for work in (PLENTY, -1):
            monkeypatch.setattr(cloth.plain, "ALLOWANCE", Allowance(work))
            answers.append(solve(puzzle))
        assert answers[0] == answers[1]
        statuses.add(answers[0].status)
    assert statuses == {"solved", "unsolvable"}
