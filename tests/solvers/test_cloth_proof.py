import dataclasses
import tracemalloc
from collections import Counter

import numpy as np
import pytest

import puzzlecli
from puzzlecore.games.cloth import MAX_CLICKS, MAX_SIDE
from puzzlecore.games.cloth.ranks import RANKS, Rank, Special
from puzzlecore.games.grid import Size
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import replay
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers import solve
from solvers.cloth import bound
from solvers.cloth.beam import Play, Problem, run_beam
from solvers.cloth.bound import score_bound
from solvers.cloth.kernels.planes import LOST
from solvers.cloth.plans import JUST_FILL, aim_of, styles
from solvers.cloth.proof import MAX_BYTES, prove, warm_up
from tests.cloth_support import best_score, random_puzzle
from tests.support import cases

NO_PLAY = Play(2 * LOST, [], 0, complete=False)
AMPLE = 10**9
FULL = cases("cloth-full")
DELICATE_SEEDS = (116, 379, 583, 143, 556, 564, 839, 962, 2065)
"""Each has a best play that is lost if one of the conditions for cuts to commute is dropped."""


def rich_rank(rng):
    """Special pieces are common in its bolts, and their thresholds fall within a short game."""
    specials = tuple(
        Special(piece, rng.below(12), 150 if piece == "B" else 40) for piece in "ARGBS"
    )
    return Rank("rich", rng.between(3, 5), specials)


def small_puzzles(seed, count):
    rng = Rng(seed)
    for index in range(count):
        yield random_puzzle(rng, rank=rich_rank(rng) if index % 2 else None, midgame=index % 3 == 0)


def proved_score(puzzle, known=NO_PLAY):
    play = prove(puzzle, known, Budget(), AMPLE)
    assert play.complete
    if not play.wins:
        return None
    end = replay(puzzle, play.clicks).end
    assert puzzle.won(end)
    assert end.score == play.worth
    return play.worth


def test_proofs_and_bounds_agree_with_brute_force():
    wins, bounds_met = Counter(), 0
    for puzzle in small_puzzles(1, 120):
        best = best_score(puzzle)
        assert proved_score(puzzle) == best, puzzle
        assert best is None or best <= score_bound(puzzle), puzzle
        wins[best is not None] += 1
        bounds_met += best == score_bound(puzzle)
    assert min(wins[True], wins[False], bounds_met) >= 3


def longer_puzzle(seed):
    """Long enough for cuts to be reordered, and too long for brute force."""
    rng = Rng(seed)
    size, clicks = rng.choice([(Size(3, 5), 5), (Size(2, 9), 4), (Size(5, 5), 4), (Size(7, 3), 4)])
    return random_puzzle(
        rng,
        size,
        clicks,
        specials=rng.choice(["", "B", "B", "AB", "ARGBSX"]),
        special_share=0.15,
        rank=rich_rank(rng) if rng.chance(0.3) else None,
        midgame=rng.chance(0.3),
    )


def score_by_complete_beam(puzzle):
    """The beam keeps every distinct position, and is itself held to brute force."""
    problem = Problem.of(puzzle)
    aim = aim_of(problem, JUST_FILL, styles().for_colours(4))
    every = run_beam(problem, aim, 100_000, np.zeros(1, np.int64), only_if_complete=True)
    assert every.complete
    return every.worth if every.wins else None


def test_skipping_reordered_cuts_loses_no_play():
    for seed in (*range(100), *DELICATE_SEEDS):
        best = score_by_complete_beam(puzzle := longer_puzzle(seed))
        assert proved_score(puzzle) == best, seed
        if best is not None:
            assert proved_score(puzzle, NO_PLAY._replace(worth=best - 1)) == best, seed
            assert best <= score_bound(puzzle), seed


def roomy_puzzle(seed):
    """Its last group is large, so that most small cuts before it are dropped untried."""
    rng = Rng(seed)
    rank = rich_rank(rng) if seed % 2 else None
    return random_puzzle(rng, Size(7, 9), 3, special_share=0.01, rank=rank, midgame=seed % 3 == 0)


def test_dropping_futile_cuts_loses_no_play():
    for seed in range(80):
        if best := score_by_complete_beam(puzzle := roomy_puzzle(seed)):
            assert proved_score(puzzle, NO_PLAY._replace(worth=best - 1)) == best, seed


@pytest.mark.parametrize("size", [Size(16, 2), Size(2, 16), Size(32, 1), Size(2, 17)], ids=str)
def test_boards_that_fill_a_vector_or_need_a_wider_one(size):
    for seed in range(8):
        puzzle = random_puzzle(Rng(seed), size, 4, special_share=0.1)
        puzzle = dataclasses.replace(puzzle, full_meter=10)
        assert proved_score(puzzle) == score_by_complete_beam(puzzle), seed


@pytest.mark.slow
def test_the_largest_proof_keeps_to_its_memory():
    puzzle = random_puzzle(Rng(1), Size(MAX_SIDE, MAX_SIDE), MAX_CLICKS)
    warm_up(puzzle)
    tracemalloc.start()
    prove(puzzle, NO_PLAY, Budget(), 1000)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < MAX_BYTES


def test_a_proof_is_the_same_on_any_number_of_cores_even_when_its_work_runs_out():
    puzzle = dataclasses.replace(read_gameid(FULL[3]["gameid"]), full_meter=11, click_limit=4)
    for work, complete in ((AMPLE, True), (100_000, False)):
        alone, together = (prove(puzzle, NO_PLAY, Budget(jobs=jobs), work) for jobs in (1, 3))
        assert (alone.worth, alone.clicks) == (together.worth, together.clicks)
        assert alone.complete == together.complete == complete


def test_a_proof_that_runs_out_of_time_claims_nothing():
    puzzle = read_gameid(FULL[0]["gameid"])
    assert not prove(puzzle, NO_PLAY, Budget.starting_now(0.05, 2), AMPLE).complete


def test_too_many_buttons_to_count_are_not_proved():
    puzzle = read_gameid(f"cloth:able:1:8:2:{'/'.join(['BBBBBBBB', '11111111'] * 4)}")
    assert not prove(puzzle, NO_PLAY, Budget(), AMPLE).complete


def test_the_default_proves_a_full_board_with_five_clicks():
    gameid = FULL[0]["gameid"].replace(":100:35:", ":14:5:")
    assert puzzlecli.solve(gameid)["optimal"]


@pytest.mark.parametrize("algorithm", ["beam", "cpsat", "greedy"])
def test_an_answer_that_is_not_proved_has_a_bound(algorithm):
    answer = solve(read_gameid(FULL[0]["gameid"]), algorithm, Budget.starting_now(0.05))
    assert FULL[0]["best_known"] <= answer.bound < 1.5 * FULL[0]["best_known"]


def test_the_best_known_plays_keep_within_the_bound_at_every_click():
    for case in FULL:
        puzzle = read_gameid(case["gameid"])
        for click in puzzle.read_moves(case["solution"]):
            assert score_bound(puzzle) >= case["best_known"]
            puzzle = dataclasses.replace(puzzle, start=puzzle.step(puzzle.start, click))


def test_bolts_too_long_to_read_only_loosen_the_bound(monkeypatch):
    puzzles = [random_puzzle(Rng(n), Size(6, 5), 9, rank=RANKS["able"]) for n in range(20)]
    read = [score_bound(puzzle) for puzzle in puzzles]
    monkeypatch.setattr(bound, "MOST_PIECES_READ", 10)
    unread = [score_bound(puzzle) for puzzle in puzzles]
    assert all(loose >= tight for loose, tight in zip(unread, read, strict=True))
    assert unread != read
