"""The page's rules are a second copy, so every state of many random plays is held to the first."""

import json
import os
import random
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from puzzlecore.errors import InputError
from puzzlecore.games.blobs import Blobs, Round
from puzzlecore.games.cloth import Cloth
from puzzlecore.games.cloth.ranks import PIECES, RANKS
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import IllegalMoveError

pytestmark = pytest.mark.skipif(
    not (shutil.which("node") or os.environ.get("CI")), reason="needs Node.js"
)

PLAYS = 1000
CHANGING = ("mouth", "cone", "balls", "crashed", "blobs", "rows", "progress")


def picture(rng, symbols, rows, cols):
    return "/".join("".join(rng.choices(symbols, k=cols)) for _ in range(rows))


def random_icecream(rng):
    return "".join(
        rng.choices("0123456789" if rng.random() < 0.5 else "0123", k=rng.choice((29, 9)))
    )


def random_getitout(rng):
    rows, cols = rng.randint(1, 4), rng.randint(1, 12)
    doors = [f"{side}{rng.randrange(cols if side in 'TB' else rows)}" for side in "TBLR" * 4]
    return f"getitout:{picture(rng, '.' * 12 + 'xo', rows, cols)}:{','.join(doors)}"


def random_blobs(rng):
    size = rng.choice(((1, 2), (2, 2), (2, 3), (5, 12)))
    return ":".join(["blobs", *(picture(rng, "oo.", *size) for _ in range(rng.randint(1, 2)))])


def random_cloth(rng):
    seed = rng.choice((0, 2**64 - 1, rng.getrandbits(64), rng.getrandbits(64)))
    # Buttons and few colours make the scores that bring each special piece out of the bolt.
    board = picture(
        rng, rng.choice((PIECES, "111111B", "12RGS")), rng.randint(1, 7), rng.randint(1, 9)
    )
    terms = rng.choice(list(RANKS)), seed, rng.choice((9, 40, 999)), rng.choice((3, 15, 99)), board
    return ":".join(map(str, ("cloth", *terms)))


def random_move(rng, puzzle, state):
    """Some are illegal, and few lose at once."""
    rows, cols = puzzle.size
    slip = rng.random() < 0.03
    if isinstance(puzzle, Cloth):
        return rng.randrange(rows + slip), rng.randrange(cols)
    if isinstance(puzzle, Blobs):
        return Round(*(tuple(rng.choices(range(n + slip), k=n)) for n in (rows, cols)))
    safe = [key for key in puzzle.legal_moves(state) if not puzzle.lost(puzzle.step(state, key))]
    return rng.choice(safe if safe and rng.random() < 0.9 else "UDLR")


def described(puzzle, state):
    board = {name: value for name, value in puzzle.board(state).items() if name in CHANGING}
    return [
        board,
        *(getattr(puzzle, name)(state) for name in ("won", "lost", "over", "loss", "score")),
    ]


def play(rng, gameid, length):
    try:
        puzzle = read_gameid(gameid)
    except InputError:
        return None
    state, moves, states = puzzle.start, [], [described(puzzle, puzzle.start)]
    while len(moves) < length and states[-2:] != ["illegal"] * 2:
        moves.append(random_move(rng, puzzle, state))
        try:
            state = puzzle.step(state, moves[-1])
            states.append(described(puzzle, state))
        except IllegalMoveError:
            states.append("illegal")
    return {"gameid": puzzle.gameid, "solution": puzzle.write_moves(moves), "states": states}


def assert_the_page_agrees(gameids, plays):
    asked = [
        (gameid, each["solution"] if each else "")
        for gameid, each in zip(gameids, plays, strict=True)
    ]
    command = ["node", Path(__file__).with_name("replay.mjs")]
    output = subprocess.check_output(command, input=json.dumps(asked), text=True)
    for question, ours, theirs in zip(asked, plays, json.loads(output), strict=True):
        assert theirs == ours, question


@pytest.mark.parametrize("make", [random_icecream, random_getitout, random_blobs, random_cloth])
def test_every_state_of_random_plays(make):
    rng = random.Random(1)
    gameids = [make(rng) for _ in range(PLAYS)]
    plays = [play(rng, gameid, 25) for gameid in gameids]
    assert_the_page_agrees(gameids, plays)
    ends = [[state for state in each["states"] if state != "illegal"][-1] for each in plays]
    assert Counter(end[1] for end in ends)[True] > 20, "too few plays reach a win"


def test_every_special_piece_enters_from_each_bolt_at_its_threshold():
    rng = random.Random(2)
    board = "/".join(["1" * 32] * 31 + ["B" + "1" * 31])
    gameids = [f"cloth:{rank}:{seed}:9999:9:{board}" for rank in RANKS for seed in range(6)]
    plays = [play(rng, gameid, 1) for gameid in gameids]
    assert_the_page_agrees(gameids, plays)
    entered = {
        (each["gameid"].split(":")[1], piece)
        for each in plays
        if each["states"][1] != "illegal"
        for piece in "".join(each["states"][1][0]["rows"])
    }
    assert {(name, each.piece) for name, rank in RANKS.items() for each in rank.specials} <= entered
    script = (
        "import('./frontends/web/rules/bolt.js').then(m => console.log(JSON.stringify(m.RANKS)))"
    )
    ranks = json.loads(
        subprocess.check_output(["node", "-e", script], cwd=Path(__file__).parents[3])
    )
    assert ranks == {
        name: {"colours": rank.colours, "specials": list(map(list, rank.specials))}
        for name, rank in RANKS.items()
    }


def test_both_take_and_refuse_the_same_gameids():
    rng, gameids = random.Random(3), []
    for make in (random_icecream, random_getitout, random_blobs, random_cloth) * 400:
        gameid = make(rng)
        at = rng.randrange(len(gameid))
        gameid = gameid[:at] + rng.choice(["", *"09xoOT:/.-e"]) + gameid[at + rng.randrange(2) :]
        gameids.append(gameid.upper() if rng.random() < 0.2 else gameid)
    plays = [play(rng, gameid, 0) for gameid in gameids]
    assert 400 < plays.count(None) < 1400
    assert_the_page_agrees(gameids, plays)
