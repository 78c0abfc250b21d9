from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solvers
from puzzlecore.answer import solved
from puzzlecore.games.icecream import CELLS, FACINGS, IceCream
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import replay
from solvers.icecream import lockstep, solve_many
from solvers.icecream.guided import fewest_moves as estimate
from solvers.icecream.referee import winners
from solvers.stats import positions_searched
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


def varied_gameids(count):
    """Few digits crowd the pieces and the black squares into corners, and onto each other."""
    random = Random(1)
    alphabets = ["0123456789", "0123456789", "012", "0189", "3456"]
    drawn = ("".join(random.choices(random.choice(alphabets), k=29)) for _ in range(count))
    return [*drawn, *(read_gameid(case["gameid"]).gameid for case in cases("icecream"))]


def test_many_at_once_gives_the_same_answers_from_as_many_positions():
    gameids, before = varied_gameids(3000), positions_searched()
    expected = [solvers.solve(read_gameid(gameid)) for gameid in gameids]
    positions = positions_searched() - before
    assert len({(answer.status, answer.algorithm) for answer in expected}) == 4
    assert solve_many([*map(read_gameid, gameids)]) == expected
    assert positions_searched() - before == 2 * positions > 0


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_search_counts_the_positions_that_it_expands(algorithm):
    before = positions_searched()
    solvers.solve(read_gameid(ONE_MOVE), algorithm)
    assert positions_searched() - before == 1


def test_the_referee_of_many_agrees_with_the_rules():
    random, plays = Random(2), []
    for puzzle in map(read_gameid, varied_gameids(1500)):
        win = "".join(solvers.solve(puzzle).moves)
        at, key = random.randint(0, len(win)), random.choice("UDLRUDLRx")
        wander = "".join(random.choices("UDLR", k=random.randrange(30)))
        end = replay(puzzle, wander)[0]
        detour = wander + "".join(solvers.solve(puzzle, state=end).moves)
        changed = [win[:at] + key + win[at:], win[:at] + key + win[at + 1 :], win[:-1], win + key]
        plays += [(puzzle, moves) for moves in (win, detour, *changed)]
    verdicts = winners([puzzle.gameid for puzzle, _ in plays], [moves for _, moves in plays])
    assert verdicts.tolist() == [not replay(puzzle, moves)[2] for puzzle, moves in plays]
    assert 0.2 < verdicts.mean() < 0.8


def test_a_wrong_search_of_many_is_caught(monkeypatch):
    monkeypatch.setattr(lockstep, "search_all", lambda gameids, work: (["L"] * 999 + ["D"], []))
    with pytest.raises(AssertionError, match="wrong about"):
        solve_many([read_gameid(ONE_MOVE)] * 1000)
