"""What every registered game must do, in every layer."""

import dataclasses
import pickle

import click
import pygame
import pytest

import puzzlecli
import solvers
from frontends import text
from frontends.art import Moment, Step, art_for
from frontends.window.raster import RasterCanvas, box_of
from puzzlecore.games import BUILT_IN, GAMES, working_games
from puzzlecore.games.notation import read_gameid, read_solution, split_line
from puzzlecore.games.puzzle import replay
from tests.small_puzzles import SMALL_PUZZLES, best_by_the_rules
from tests.support import ROOT


@pytest.fixture(scope="module", params=working_games())
def records(request):
    return puzzlecli.generate(request.param, count=3, seed=1, difficulty="easy")


@pytest.fixture
def game(records):
    puzzle = read_gameid(records[0]["gameid"])
    return puzzle, read_solution(puzzle, records[0]["solution"])


def test_generated_records_are_distinct_and_valid(records):
    assert len({record["gameid"] for record in records}) == 3
    assert [puzzlecli.validate(record)["valid"] for record in records] == [True] * 3


def test_a_smaller_count_is_a_prefix(records):
    assert puzzlecli.generate(records[0]["game"], count=2, seed=1, difficulty="easy") == records[:2]


def test_notation_round_trips_in_any_case(records, game):
    puzzle, moves = game
    assert puzzle.gameid == records[0]["gameid"]
    assert puzzle.write_moves(moves) == records[0]["solution"]
    for change in (str.upper, str.lower):
        gameid, solution = split_line(change(f' "{puzzle.gameid}"\t{records[0]["solution"]} '))
        assert read_gameid(gameid) == puzzle
        assert read_solution(puzzle, solution) == moves


def test_puzzles_are_frozen_values_that_cross_processes(game):
    puzzle, _ = game
    assert {pickle.loads(pickle.dumps(puzzle)), puzzle} == {puzzle}
    with pytest.raises(dataclasses.FrozenInstanceError):
        puzzle.start = None


def test_only_the_whole_solution_wins(game):
    puzzle, moves = game
    assert replay(puzzle, moves).failure is None
    assert "not won" in replay(puzzle, moves[:-1]).failure
    assert "after the win" in replay(puzzle, [*moves, moves[-1]]).failure


def test_the_rules_offer_moves_until_the_end_and_then_refuse_them(game):
    puzzle, moves = game
    offered = {puzzle.step(puzzle.start, move) for move in puzzle.legal_moves(puzzle.start)}
    assert puzzle.step(puzzle.start, moves[0]) in offered
    end = replay(puzzle, moves).end
    assert (puzzle.over(end), puzzle.lost(end), list(puzzle.legal_moves(end))) == (True, False, [])
    with pytest.raises(puzzlecli.IllegalMoveError):
        puzzle.step(end, moves[-1])


def test_the_goal_the_board_and_the_planes_agree_with_the_rules(records):
    first, second = (puzzlecli.load(record) for record in records[:2])
    assert (first.score is None) == (GAMES[first.game].goal == "fewest moves")
    assert puzzlecli.load({"game": first.game, "board": first.board()}) == first
    assert first.array().shape == second.array().shape
    assert (first.array() != first.play(records[0]["solution"]).array()).any()


def test_the_solver_finishes_from_the_middle_of_a_game(game):
    puzzle, moves = game
    answer = solvers.solve(puzzle, state=replay(puzzle, moves[:-2]).end)
    assert answer.algorithm in solvers.solver_for(puzzle.game).ALGORITHMS
    assert replay(puzzle, [*moves[:-2], *answer.moves]).failure is None


def test_optimal_and_unsolvable_agree_with_a_search_by_the_rules(records):
    name = records[0]["game"]
    if make := SMALL_PUZZLES.get(name):
        bests = {puzzle: best_by_the_rules(puzzle) for puzzle in make()}
        assert None in bests.values()
        assert len(set(bests.values())) >= 4, "the sample needs wins of several kinds too"
    else:
        puzzles = (read_gameid(record["gameid"]) for record in records)
        bests = {puzzle: best_by_the_rules(puzzle) for puzzle in puzzles}
    proved = set()
    for algorithm in (None, *solvers.solver_for(name).ALGORITHMS):
        for puzzle, best in bests.items():
            answer, case = solvers.solve(puzzle, algorithm), (puzzle.gameid, algorithm)
            if answer.status == "unsolvable":
                assert best is None, case
            elif answer.optimal:
                assert best == (len(answer.moves) if answer.score is None else answer.score), case
            if answer.proved:
                proved.add(puzzle)
    assert proved == set(bests), "a solver that claims nothing would pass the checks above"


def test_text_accounts_for_every_move(game):
    puzzle, moves = game
    told = click.unstyle("\n".join(text.playthrough(puzzle, moves)))
    assert told.count(puzzle.move_name.capitalize() + " ") == len(moves)


def test_the_art_stays_in_its_area_and_shows_the_move(game):
    puzzle, moves = game
    art, area = art_for(puzzle), pygame.Rect(20, 30, 400, 300)
    step = Step(puzzle.start, moves[0], puzzle.step(puzzle.start, moves[0]))
    frames = set()
    for moment in (Moment(step.before), Moment(step.after, step, 0.5), Moment(step.after)):
        surface = pygame.Surface((440, 360), pygame.SRCALPHA)
        art.draw(RasterCanvas(surface), box_of(area), moment)
        assert area.contains(surface.get_bounding_rect())
        frames.add(pygame.image.tobytes(surface, "RGB"))
    assert len(frames) == 3


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_game_has_a_page(name):
    assert GAMES[name].title in (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")
