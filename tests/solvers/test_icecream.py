import pytest
from hypothesis import given
from hypothesis import strategies as st

import solvers
from puzzlecore.answer import solved
from puzzlecore.games.icecream import CELLS, FACINGS, IceCream
from puzzlecore.games.notation import read_gameid
from solvers.icecream.guided import fewest_moves as estimate
from tests.support import ONE_MOVE, cases, fewest_moves

ALGORITHMS = [None, "astar", "bfs"]


def best(puzzle, algorithm):
    answer = solvers.solve(puzzle, algorithm)
    assert answer.optimal or answer.status == "unsolvable"
    return len(answer.moves) if answer.optimal else None


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_known_answers(algorithm):
    for case in cases("icecream"):
        assert best(read_gameid(case["gameid"]), algorithm) == case["best"], case


@given(st.randoms(use_true_random=True), st.integers(1, 32))
def test_against_brute_force(random, digits):
    puzzle = read_gameid("".join(random.choices("0123456789", k=digits)))
    assert {best(puzzle, name) for name in ALGORITHMS} == {fewest_moves(puzzle, "UDLR")}


@pytest.mark.parametrize("facing", FACINGS)
def test_the_estimate_changes_by_at_most_one_a_move(facing):
    def at(mouth, cone):
        return estimate(facing, abs(mouth // 10 - cone // 10), abs(mouth % 10 - cone % 10))

    free = IceCream.build(facing, frozenset([CELLS]), (0, 0))
    for state in ((mouth, cone) for mouth in range(CELLS) for cone in range(CELLS)):
        for after in (free.step(state, key) for key in free.legal_moves(state)):
            assert abs(at(*after) - at(*state)) <= 1
            assert abs(at(after[0], state[1]) - at(*state)) <= 1


def test_the_referee_catches_a_wrong_solver():
    with pytest.raises(AssertionError, match="not won"):
        solvers.refereed(read_gameid(ONE_MOVE), solved("astar", "D", optimal=True))
