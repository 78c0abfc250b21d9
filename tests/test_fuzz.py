"""Mutated input gives a result or a printable message, never another exception.

The run is seeded and short. `FUZZ_SCALE=100 pytest tests/test_fuzz.py` makes it a long one.
"""

import contextlib
import json
import os
import random

import click
import pytest

from frontends.play.history import History
from puzzlecli.packs.reading import InputFile
from puzzlecli.reports import describe
from puzzlecli.settings import Settings
from puzzlecli.tasks.validate import validate_entry
from puzzlecore import jsontext
from puzzlecore.answer import unknown
from puzzlecore.dots.layers import checksum
from puzzlecore.dots.scene import open_scene
from puzzlecore.errors import InputError
from puzzlecore.games import GAMES
from puzzlecore.games.notation import read_gameid, read_solution, split_line
from puzzlecore.games.puzzle import replay
from tests.support import ONE_MOVE, ROOT, TWO_BALLS

SCALE = int(os.environ.get("FUZZ_SCALE", "1"))

WINS = [
    (ONE_MOVE, "L"),
    (TWO_BALLS, "LULLU"),
    ("blobs:..o/o../...", "1,1,2/2,1,2"),
    ("blobs:o./..:.o/o.", "1,1/1,1"),
    ("cloth:able:7:8:4:11223/31A24/44213", "0,0 2,3 1,2 2,0"),
    ("cloth:ultimate:1:3:5:SRG/BX1/111", "0,1 0,2 2,0"),
]
RECORDS = [{"schema": 1, "gameid": gameid, "solution": win, "name": "a"} for gameid, win in WINS]
for gameid, win in WINS:
    puzzle = read_gameid(gameid)
    RECORDS.append({"game": puzzle.game, "board": puzzle.board(puzzle.start), "solution": win})
RECORDS += [
    {"gameid": TWO_BALLS, "solution": ["L", "up", "L", "L", "U"]},
    {"gameid": WINS[2][0], "solution": [[[1, 1, 2], [2, 1, 2]]]},
    {"gameid": WINS[5][0], "solution": [[0, 1], [0, 2], [2, 0]]},
]
PACKS = [
    json.dumps(RECORDS),
    json.dumps(RECORDS, indent=2),
    "\n".join(map(json.dumps, RECORDS)),
    "\n".join(f"{gameid} {win}  # why" for gameid, win in WINS),
    "Title\nn;gameid;solution\n" + "\n".join(f'1;{gameid};"{win}"' for gameid, win in WINS),
    json.dumps({"puzzles": RECORDS}),
]
PAINT = [
    {"dot": "0100", "rect": [0, 1, 2, 3], "density": 0.5},
    {"source": "0001", "rect": [0, 0, 1, 1]},
    {"drain": "0111", "rect": [4, 0, 1, 9]},
]

SCRAPS = [
    *"0123456789oxXABGRSTUDL.,:/;()[]{}#-+eE\"'`\\ \t\r\n\0\x1b\x85",
    *"\u00a0\u00b2\u00df\u0130\u0301\u0663\u200b\u2026\u2028\u202e\ufeff\uff11\ud800\U0001f600",
    *["\\ud800", "\\u001b[2J", "null", "NaN", "1e999", "9" * 30, "9" * 5000, "[" * 40, "cloth:"],
]
ODD_VALUES = [None, True, -1, 0, 1, 0.5, 2**64, 10**400, float("nan"), "", "\x1b", "\ud800", [], {}]


def mutated(rng, text):
    for _ in range(rng.choice((1, 1, 2, 5))):
        start = rng.randint(0, len(text))
        end = start + rng.choice((0, 1, 1, 3, 20))
        other = rng.randint(0, len(text))
        scrap = rng.choice((rng.choice(SCRAPS), rng.choice(SCRAPS), "", text[other : other + 4]))
        text = text[:start] + scrap + text[end:]
    return text


def with_odd_value(rng, value):
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice(ODD_VALUES)
    copy = value.copy()
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    copy[key] = with_odd_value(rng, value[key])
    return copy


def write_mutant(path, rng, text, value):
    text = mutated(rng, text) if rng.random() < 0.6 else json.dumps(with_odd_value(rng, value))
    data = text.encode(rng.choice(("utf-8", "utf-8", "utf-8-sig", "utf-16")), "surrogatepass")
    data = data[: rng.randint(0, len(data))] if rng.random() < 0.05 else data
    path.unlink(missing_ok=True)  # Writing over a file waits for the disk.
    path.write_bytes(data)
    return data


@contextlib.contextmanager
def result_or_message(given):
    try:
        yield
    except InputError as error:
        message = str(error)
        assert message.isprintable(), given
        assert 0 < len(message) < 2500, given
    except Exception as error:
        error.add_note(f"given {given!a}")
        raise


@pytest.mark.parametrize(("gameid", "win"), WINS)
def test_gameids_and_solutions(gameid, win):
    rng = random.Random(gameid)
    for _ in range(1500 * SCALE):
        line = mutated(rng, f"{gameid} {win}")
        with result_or_message(line):
            text, solution = split_line(line)
            puzzle = read_gameid(text)
            assert read_gameid(puzzle.gameid) == puzzle
            moves = read_solution(puzzle, solution or "")
            assert read_solution(puzzle, puzzle.write_moves(moves)) == moves
            replay(puzzle, moves)


def test_packs(tmp_path, monkeypatch):
    monkeypatch.setattr("solvers.solve", lambda *args, **named: unknown("none", "no search"))
    rng, path = random.Random(0), tmp_path / "pack"
    for _ in range(700 * SCALE):
        data = write_mutant(path, rng, rng.choice(PACKS), RECORDS)
        with result_or_message(data), InputFile(str(path)) as entries:
            for entry in entries:
                record = validate_entry(Settings(), entry, 1).record
                assert click.unstyle(describe.one_line(record)).isprintable()
                json.loads(jsontext.encode(record), parse_constant=pytest.fail)


@pytest.mark.parametrize("saved", [False, True])
def test_scenes(tmp_path, saved):
    scene = {"schema": 1, "size": [5, 9], "seed": 1, "paint": PAINT}
    if saved:
        scene = json.loads((ROOT / "tests/stored/scene-1.json").read_text())
    rng, path = random.Random(0), tmp_path / "scene.json"
    for _ in range(500 * SCALE):
        data = write_mutant(path, rng, json.dumps(scene), scene)
        with result_or_message(data):
            world = open_scene(str(path)).build()
            world.advance(2)
            checksum(world)


def test_histories(tmp_path):
    stored = (ROOT / "tests/stored/history-1.sqlite").read_bytes()
    used = [place for place, byte in enumerate(stored) if byte]
    rng, path = random.Random(0), tmp_path / "history.sqlite"
    for _ in range(500 * SCALE):
        data, place = bytearray(stored), rng.choice(used)
        data[place] = rng.randrange(256)
        path.unlink(missing_ok=True)
        path.write_bytes(data)
        with (
            result_or_message((place, data[place])),
            contextlib.closing(History(str(path))) as history,
        ):
            for saved in filter(None, map(history.latest, GAMES)):
                assert saved.name.isprintable()
                assert isinstance(saved.moves, str)
                assert saved.seconds >= 0
                assert (history.bests(saved.gameid).least_seconds or 0) >= 0
            assert (history.trouble or "").isprintable()
