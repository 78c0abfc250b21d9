from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from puzzlecore.games.cloth.ranks import BUTTON, RANKS, TORN
from puzzlecore.games.grid import Size
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import replay
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.cloth.cpsat import by_cpsat, search
from tests.cloth_support import best_score, random_puzzle
from tests.support import cases


def score_of(puzzle, moves):
    played = replay(puzzle, moves)
    assert played.failure is None
    return played.end.score


def checked(puzzle, known=None):
    """CP-SAT's play, having compared its answer with brute force."""
    answer, best = by_cpsat(puzzle, Budget(), known), best_score(puzzle)
    if best is None:
        assert answer.status == "unsolvable", puzzle
    else:
        assert (score_of(puzzle, answer.moves), answer.optimal) == (best, True), puzzle
    return answer.moves


def used_in(puzzle, moves):
    """The pieces that a play clicks, and the buttons that double its points."""
    used, state = set(), puzzle.start
    for move in moves:
        used.add(state.at(move))
        effect = puzzle.effect(state, move)
        if effect.points and len(effect.removed) > effect.meter:
            used.add(BUTTON)
        state = puzzle.step(state, move)
    return used


def check_until_used(piece, puzzles, times=2):
    """Compare with brute force until the piece has been part of enough optimal plays."""
    using = (puzzle for puzzle in puzzles if piece in used_in(puzzle, checked(puzzle)))
    assert len(list(islice(using, times))) == times


def pieces_on(puzzle):
    return set("".join(puzzle.start.board))


def finished_greedily(puzzle, opening=(), choose=max):
    """Always the click that fills the meter most (or least). None if that loses."""
    moves, state = list(opening), replay(puzzle, opening).end
    while not puzzle.over(state):
        legal = [cell for cell in puzzle.size.cells() if state.at(cell) not in BUTTON + TORN]
        moves.append(choose(legal, key=lambda cell, at=state: puzzle.effect(at, cell).meter))
        state = puzzle.step(state, moves[-1])
    return moves if puzzle.won(state) else None


@pytest.mark.parametrize("case", cases("cloth"), ids=lambda case: case["gameid"])
def test_proves_the_known_answers(case):
    puzzle = read_gameid(case["gameid"])
    answer = by_cpsat(puzzle, Budget(), None)
    assert (score_of(puzzle, answer.moves), answer.optimal) == (case["best"], True)


@pytest.mark.parametrize("special", "ARGBS")
@pytest.mark.parametrize("torn", ["", TORN], ids=["whole", "torn"])
def test_agrees_with_brute_force_where_a_special_is_used(special, torn):
    rng, pieces = Rng(ord(special), len(torn)), special + torn
    puzzles = (random_puzzle(rng, Size(3, 4), 2, specials=pieces) for _ in range(300))
    check_until_used(special, (each for each in puzzles if set(pieces) <= pieces_on(each)))


@pytest.mark.parametrize("midgame", [False, True], ids=["fresh", "midgame"])
def test_agrees_with_brute_force_on_mixed_boards(midgame):
    rng, seen = Rng(1, midgame), Counter()
    for _ in range(40):
        puzzle = random_puzzle(rng, midgame=midgame)
        known = finished_greedily(puzzle) if rng.chance(0.5) else None
        moves = checked(puzzle, known)
        seen["unsolvable"] += not moves
        seen["short"] += 0 < len(moves) < puzzle.click_limit - puzzle.start.clicks
        seen["improved"] += bool(known) and score_of(puzzle, moves) > score_of(puzzle, known)
    assert all(seen.values()), seen


@pytest.mark.parametrize("piece", "ARGBS")
def test_specials_enter_from_the_bolt_at_their_thresholds(piece):
    (special,) = (each for each in RANKS["master"].specials if each.piece == piece)
    rank = RANKS["master"]._replace(colours=3, specials=(special._replace(chance=400),))
    rng = Rng(ord(piece))
    puzzles = (
        random_puzzle(rng, Size(2, 4), 3, specials="", rank=rank, midgame=True) for _ in range(300)
    )
    below = max(1, special.threshold)
    check_until_used(piece, (each for each in puzzles if each.start.score < below))


def test_a_distant_click_limit_does_not_prevent_a_proof():
    puzzle = read_gameid("cloth:master:5:3:2000:1R2/312")
    answer = by_cpsat(puzzle, Budget(), None)
    assert answer.optimal
    assert score_of(puzzle, answer.moves) == best_score(replace(puzzle, click_limit=6))


def test_a_meter_beyond_every_cell_of_every_click_is_unsolvable():
    puzzle = replace(read_gameid(cases("cloth-full")[0]["gameid"]), full_meter=100_000)
    assert by_cpsat(puzzle, Budget(), None).status == "unsolvable"


def test_a_score_past_the_models_range_is_not_called_optimal():
    rows = ["B" * 32, "1" * 32, "B" * 32, "1" * 32, "B" * 32]
    puzzle = read_gameid(f"cloth:able:1:1:1:{'/'.join(rows)}")
    answer = by_cpsat(puzzle, Budget(), None)
    assert score_of(puzzle, answer.moves) == 62 << 32
    assert not answer.optimal
    assert "exact only" in answer.reason


def test_improves_a_poor_ending_the_same_way_each_time(monkeypatch):
    monkeypatch.setattr(search, "FIXED_WORK", 0.5)
    case = cases("cloth-full")[0]
    puzzle = read_gameid(case["gameid"])
    opening = puzzle.read_moves(case["solution"])[:-1]
    poor = finished_greedily(puzzle, opening, choose=min)
    answer = by_cpsat(puzzle, Budget(), poor)
    assert score_of(puzzle, poor) < case["best_known"] <= score_of(puzzle, answer.moves)
    assert not answer.optimal
    assert by_cpsat(puzzle, Budget(), poor) == answer


@pytest.mark.parametrize("budget", [Budget(), Budget(deadline=0)], ids=["too large", "too late"])
def test_giving_up_keeps_the_known_win_and_claims_nothing(budget, monkeypatch):
    monkeypatch.setattr(search, "MOST_CLAUSES", 1000)
    case = cases("cloth-full")[0]
    puzzle = read_gameid(case["gameid"])
    known = puzzle.read_moves(case["solution"])
    answer = by_cpsat(puzzle, budget, known)
    assert (answer.moves, answer.optimal) == (known, False)
    answer = by_cpsat(puzzle, budget, None)
    assert answer.status == "unknown"
    assert answer.reason
