import copy
import io
import itertools
import pickle
import random

import pytest
from PIL import Image

import puzzlecli
from puzzlecore.games.blobs import Round
from puzzlecore.games.notation import read_gameid
from tests.support import BEST_152, ONE_MOVE, ROOT, TWO_BALLS, cases, run
from tests.test_docs import blocks

CLOTH = "cloth:able:7:8:4:11223/31A24/44213"
EACH_GAME = [BEST_152, TWO_BALLS, "blobs:.oo/o.o/oo.", CLOTH]


@pytest.mark.parametrize("game", ["icecream", "getitout", "blobs"])
def test_the_manuals_search_finds_the_known_bests(game):
    names = {}
    exec(blocks(ROOT / "docs/python.md", "python")[1], names)
    small = [case for case in cases(game) if game != "blobs" or len(case["gameid"]) <= 17]
    for case in [case for case in small if len(case["gameid"]) == 29 or ":" in case["gameid"]][:8]:
        found = names["shortest"](case["gameid"])
        assert (found and found.moves) == case["best"]


@pytest.mark.parametrize("gameid", EACH_GAME)
def test_a_position_is_a_value(gameid):
    start = puzzlecli.load({"gameid": gameid})
    after = start.play(first := next(start.legal_moves()))
    assert (start.moves, after.moves, after.solution, after.gameid) == (0, 1, first, gameid)
    twins = [pickle.loads(pickle.dumps(after)), copy.deepcopy(after), eval(repr(after))]
    assert {after, *twins} == {after} != {start}
    assert [twin.solution for twin in twins] == [first] * 3
    with pytest.raises(AttributeError):
        after.moves = 0


def test_equality_is_by_state_and_puzzle():
    start = puzzlecli.load(ONE_MOVE)
    assert start.play("DU") == start.play("U") == start
    assert start != puzzlecli.load(ONE_MOVE[:-1] + "8")


def test_a_long_game_can_be_pickled():
    assert pickle.loads(pickle.dumps(puzzlecli.load(ONE_MOVE).play("U" * 50_000))).moves == 50_000


@pytest.mark.parametrize("gameid", EACH_GAME)
def test_solving_from_the_middle_gives_the_rest(gameid):
    position = puzzlecli.load(gameid)
    position = position.play(next(m for m in position.legal_moves() if not position.play(m).lost))
    record = position.solve()
    end = position.play(record["solution"])
    assert (end.won, end.moves, end.score) == (True, 1 + record["moves"], record.get("score"))
    assert (record["gameid"], list(end.legal_moves()), end.solve()["moves"]) == (gameid, [], 0)


def test_a_loss_is_final():
    lost = puzzlecli.load(TWO_BALLS).play("u")
    assert (lost.lost, lost.over, lost.solve()["status"]) == (True, True, "unsolvable")
    with pytest.raises(puzzlecli.IllegalMoveError, match=r"move 2 \(L\) is illegal"):
        lost.play("L")
    with pytest.raises(puzzlecli.InputError):
        lost.play("X")


def test_cloth_is_lost_when_its_clicks_are_used_up_but_goes_on():
    spent = puzzlecli.load("cloth:able:7:8:1:11223/31A24/44213").play("0,4")
    assert (spent.lost, spent.over, spent.solve()["status"]) == (True, False, "unsolvable")
    assert spent.play("0,0").score < 0


@pytest.mark.parametrize(
    ("gameid", "move"),
    [
        (ONE_MOVE, "u"),
        (TWO_BALLS, "X"),
        ("blobs:oo/o.", Round((-1, 0), (0, 0))),
        ("blobs:oo/o.", Round((0,), (0, 0))),
        (CLOTH, (-1, 0)),
    ],
)
def test_the_rules_refuse_what_they_would_not_offer(gameid, move):
    puzzle = read_gameid(gameid)
    with pytest.raises(puzzlecli.IllegalMoveError):
        puzzle.step(puzzle.start, move)


@pytest.mark.parametrize(
    ("gameid", "every_move"),
    [
        (BEST_152, "UDLR"),
        (
            "blobs:ooo/ooo",
            [
                f"{a},{b}/{c},{d},{e}"
                for a, b, c, d, e in itertools.product("01", "01", *["012"] * 3)
            ],
        ),
        ("cloth:able:7:99:2:1122/1B2R/4S21", [f"{r},{c}" for r in range(3) for c in range(4)]),
    ],
)
def test_legal_moves_leave_out_no_effect(gameid, every_move):
    rng, position = random.Random(0), puzzlecli.load(gameid)
    for _ in range(4):
        reached = set()
        for move in every_move:
            try:
                reached.add(position.play(move))
            except puzzlecli.IllegalMoveError:
                continue
        offered = [position.play(move) for move in position.legal_moves()]
        assert set(offered) == reached - {position}
        position = rng.choice(offered or [position])


def test_a_large_grid_gives_its_first_moves_at_once():
    full = "/".join(["o" * 32] * 32)
    position = puzzlecli.load(f"blobs:{full.replace('oo', 'o.')}:{full}")
    assert len(list(itertools.islice(position.legal_moves(), 20))) == 20


def test_the_planes_of_an_array():
    array = puzzlecli.load(TWO_BALLS).play("L").array()
    cells = [[tuple(cell) for cell in zip(*plane.nonzero(), strict=True)] for plane in array]
    closed, balls = [(0, 3), (1, 0), (2, 0), (2, 1)], [(0, 0), (1, 2)]
    assert cells == [closed, [(0, 0)], [(2, 3)], [], [], balls]
    assert puzzlecli.load(ONE_MOVE).array().sum(axis=(1, 2)).tolist() == [1, 0, 0, 0, 100, 1, 1]
    cloth = puzzlecli.load(CLOTH.replace(":8:", ":16:")).play("0,0").array()
    assert (cloth[1:14].sum(), cloth[-2:, 0, 0].tolist()) == (15, [2 / 16, 1 / 4])


@pytest.mark.parametrize("gameid", EACH_GAME)
def test_a_position_draws_itself(gameid):
    position = puzzlecli.load(gameid)
    assert str(position) in run("show", "--gameid", gameid).stdout
    assert Image.open(io.BytesIO(position._repr_png_())).format == "PNG"
