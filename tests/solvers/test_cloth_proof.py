import dataclasses
from collections import Counter

import numpy as np
import pytest

import puzzlecli
from puzzlecore.games.cloth.ranks import RANKS, Rank, Special
from puzzlecore.games.grid import Size
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import replay
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers import solve
from solvers.cloth import bound
from solvers.cloth.beam import Play, Problem, run_beam
from solvers.cloth.beam_kernel import LOST
from solvers.cloth.bound import score_bound
from solvers.cloth.plans import JUST_FILL, aim_of, styles
from solvers.cloth.proof import prove
from tests.cloth_support import best_score, random_puzzle
from tests.support import cases

NO_PLAY = Play(2 * LOST, [], 0, complete=False)
AMPLE = 10**9
FULL = cases("cloth-full")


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


def check_against_a_complete_beam(rng, size, clicks):
    """The beam keeps every distinct position, and is itself held to brute force."""
    puzzle = random_puzzle(
        rng,
        size,
        clicks,
        specials=rng.choice(["", "B", "AB", "ARGBSX"]),
        special_share=0.1,
        rank=rich_rank(rng) if rng.chance(0.6) else None,
        midgame=rng.chance(0.3),
    )
    problem = Problem.of(puzzle)
    aim = aim_of(problem, JUST_FILL, styles().for_colours(4))
    every = run_beam(problem, aim, 30_000, np.zeros(1, np.int64), only_if_complete=True)
    if every.complete and every.wins:
        assert proved_score(puzzle) == every.worth, puzzle
        assert proved_score(puzzle, NO_PLAY._replace(worth=every.worth - 1)) == every.worth, puzzle
        assert every.worth <= score_bound(puzzle), puzzle
    return every.complete and every.wins


@pytest.mark.parametrize(
    ("size", "clicks", "count"),
    [(Size(3, 5), 5, 120), (Size(2, 9), 5, 60), (Size(6, 5), 4, 120), (Size(8, 9), 3, 30)],
    ids=str,
)
def test_skipping_reordered_cuts_loses_no_play(size, clicks, count):
    rng = Rng(size.area)
    assert sum(check_against_a_complete_beam(rng, size, clicks) for _ in range(count)) > count / 3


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
