import dataclasses
from collections import Counter

import numba
import numpy as np
import pytest

import puzzlecli
from puzzlecore.compiling.vectors import load
from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.cloth.ranks import COLOURS, RANKS
from puzzlecore.games.grid import Size
from puzzlecore.games.notation import read_gameid, read_solution
from puzzlecore.games.puzzle import replay
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers import solve
from solvers.cloth import by_beam
from solvers.cloth.kernels import planes
from tests.cloth_support import best_score
from tests.support import cases

FULL = cases("cloth-full")


def random_board(rank, size, rng, meter, clicks):
    pieces = COLOURS[: rank.colours] * 6 + "ARGBBSX"
    rows = ["".join(rng.choice(pieces) for _ in range(size.cols)) for _ in range(size.rows)]
    return Cloth(rank, rng.below(2**64), meter, clicks, Position.fresh(rows))


def _click(fixed, state, marked, code, score, number, work, entry_bonuses):
    """The same calls that the beam makes, in place. Returns the points and the meter."""
    board, links, cell = planes.planes_at(fixed, state, 0), load(fixed.links, 0), load(marked, 0)
    if code > planes.BANDANA:
        planes.rearrange(fixed, state, planes.cell_number(fixed, cell), number, work)
        return 0, 0
    group = (
        cell if code == planes.BANDANA else planes.flood(cell, planes.showing(board, code), links)
    )
    removed, points, meter = planes.cut_by(board, code, group, links)
    after, entered, _, _ = planes.fall(
        fixed, state, 0, removed, score + points, cell, entry_bonuses
    )
    planes.store_state(fixed, state, 0, after, entered)
    return points, meter


click = numba.njit(_click, _nrt=False)  # Not cached, which would hide a change to the kernels.


@pytest.mark.parametrize("rank", RANKS.values(), ids=RANKS)
def test_the_kernel_matches_the_rules_on_random_plays(rank):
    rng, clicked = Rng(rank.colours, len(rank.name)), Counter()
    for size in (Size(12, 14), Size(16, 16), Size(1, 5), Size(7, 1), Size(17, 5), Size(32, 32)):
        puzzle = random_board(rank, size, rng, 100_000, 400)
        fixed, position = planes.constants_of(puzzle), puzzle.start
        state = planes.state_of(puzzle, position)
        work, entry_bonuses = (
            np.empty((2, size.area + 3), np.int64),
            np.zeros(fixed.bolt.shape, np.int64),
        )
        while position.clicks < (400 if size.area < 200 else 80) and not puzzle.over(position):
            row, col = cell = rng.below(size.rows), rng.below(size.cols)
            if (piece := position.at(cell)) in "BX":
                continue
            marked = np.zeros(fixed.lanes, state.dtype)
            marked[col] = 1 << size.rows - 1 - row
            before, position = position, puzzle.step(position, cell)
            code = planes.CODES[piece]
            gains = click(
                fixed, state, marked, code, before.score, position.clicks, work, entry_bonuses
            )
            assert gains == (position.score - before.score, position.meter - before.meter)
            assert state.tolist() == planes.state_of(puzzle, position).tolist()
            clicked[piece] += 1
    assert set("ARGS") <= clicked.keys()


@pytest.mark.parametrize("case", cases("cloth"), ids=lambda case: case["gameid"][:20])
def test_the_default_proves_the_known_answers(case):
    record = puzzlecli.solve(case["gameid"])
    assert (record["score"], record["optimal"]) == (case["best"], True)


def test_proofs_agree_with_brute_force():
    rng, verdicts = Rng(1), Counter()
    for _ in range(60):
        rank = rng.choice(list(RANKS.values()))
        puzzle = random_board(rank, Size(3, 4), rng, rng.between(4, 11), 3)
        answer = solve(puzzle)
        assert answer.score == best_score(puzzle), puzzle.gameid
        verdicts[answer.status, answer.optimal] += 1
    assert verdicts.keys() == {("solved", True), ("unsolvable", False)}


def test_a_full_board_gets_the_same_good_play_on_any_number_of_cores():
    puzzle = read_gameid(FULL[3]["gameid"])
    alone, together = (by_beam(puzzle, Budget(jobs=jobs), 6_000_000) for jobs in (1, 3))
    assert alone == together
    assert not alone.optimal
    assert replay(puzzle, alone.moves).end.score > 0.7 * FULL[3]["best_known"]


def test_a_hint_from_late_in_a_game_is_as_good_as_the_play_it_follows():
    puzzle = read_gameid(FULL[2]["gameid"])
    opening = read_solution(puzzle, FULL[2]["solution"])[:-3]
    answer = solve(dataclasses.replace(puzzle, start=replay(puzzle, opening).end))
    assert answer.optimal
    assert answer.score >= FULL[2]["best_known"]


def test_even_the_least_time_gives_a_win_on_an_easy_board():
    assert puzzlecli.solve(FULL[0]["gameid"], time_limit=1e-6)["status"] == "solved"


def test_a_search_that_finds_no_win_does_not_say_unsolvable():
    puzzle = dataclasses.replace(read_gameid(FULL[4]["gameid"]), full_meter=400)
    assert by_beam(puzzle, Budget(), 100_000).status == "unknown"
    assert solve(puzzle, "greedy").status == "unknown"


def test_too_many_buttons_to_count_in_a_kernel_are_scored_but_not_proved(monkeypatch):
    # With no proof to end it, the search spends all its work. This is ample for one click.
    monkeypatch.setattr("solvers.cloth.BEAM_WORK", 1_000_000)
    rows = "/".join(["B" * 32, "1" * 32, "B" * 32, "2" * 32])
    record = puzzlecli.solve(f"cloth:able:1:32:1:{rows}")
    assert (record["score"], record["optimal"]) == (62 << 32, False)


@pytest.mark.parametrize("gameid", ["cloth:able:1:1:9:BX/XB", "cloth:able:1:9:2:11/11"])
def test_plain_obstacles(gameid):
    assert puzzlecli.solve(gameid)["status"] == "unsolvable"


def test_greedy_takes_the_largest_group_first():
    record = puzzlecli.solve("cloth:able:1:5:3:22134/33333", algorithm="greedy")
    assert (record["moves"], record["optimal"], record["algorithm"]) == (1, False, "greedy")
