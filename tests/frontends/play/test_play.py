"""The logic of play, with no window."""

import sqlite3
import subprocess
import sys

import pytest

import puzzlecli
from frontends.play.attempt import Attempt
from frontends.play.blobs import PlannedRound
from frontends.play.history import Bests, History, Saved
from frontends.play.packs import Level, Pack
from frontends.play.session import Session
from frontends.play.setup import Setup
from puzzlecore.games.blobs import USUAL_START, Round
from puzzlecore.games.grid import Size
from puzzlecore.games.notation import read_gameid
from tests.support import BEST_152, NO_WIN, ONE_MOVE, ROOT, TWO_BALLS, Clock, wait_until

WIN = puzzlecli.solve(TWO_BALLS)["solution"]


@pytest.fixture
def path(tmp_path):
    return str(tmp_path / "data" / "history.sqlite")


@pytest.fixture
def open_session(path):
    sessions = []

    def open_one(gameid=None, game="getitout"):
        sessions.append(session := Session(game, History(path), Clock()))
        if gameid:
            session.load(gameid)
        return session

    yield open_one
    for session in sessions:
        session.close()
        session.history.close()


def when_idle(session):
    wait_until(lambda: (session.update(), not session.busy)[1])
    return session.in_play


def play(session, moves, seconds_each=1):
    for move in moves:
        session.in_play.play(move)
        session.clock.now += seconds_each


def test_the_timer_runs_from_the_first_move_to_the_last():
    attempt = Attempt(read_gameid(TWO_BALLS), clock := Clock())
    clock.now += 100
    for move in WIN:
        attempt.play(move)
        clock.now += 2
    assert (attempt.won, attempt.seconds) == (True, 2 * (len(WIN) - 1))


def test_the_timer_runs_again_once_a_loss_is_undone():
    attempt = Attempt(read_gameid(TWO_BALLS), clock := Clock())
    attempt.play("U")
    clock.now += 100
    attempt.undo()
    clock.now += 7
    assert attempt.seconds == 7


def test_a_restart_clears_the_timer_but_cannot_be_used_to_cheat_it():
    attempt = Attempt(read_gameid(TWO_BALLS), clock := Clock())
    attempt.play(WIN[0])
    clock.now += 30
    attempt.restart()
    assert (attempt.moves, attempt.seconds) == ([], 0)
    attempt.redo()
    assert (attempt.moves, attempt.seconds) == ([WIN[0]], 30)


def test_a_new_move_ends_redo_and_one_that_does_nothing_is_not_counted():
    attempt = Attempt(read_gameid(ONE_MOVE), Clock())
    assert not attempt.play("U")
    blocked = Attempt(read_gameid(NO_WIN), Clock())
    blocked.play("L")
    blocked.undo()
    assert blocked.next_redo == "L"
    blocked.play("R")
    assert (blocked.moves, blocked.next_redo) == (["R"], None)


def test_bests_keep_the_better_of_each_figure(open_session):
    session = open_session(TWO_BALLS)
    play(session, WIN, seconds_each=3)
    session.in_play.restart()
    there_and_back = WIN[0] + dict(zip("UDLR", "DURL", strict=True))[WIN[0]]
    play(session, there_and_back + WIN, seconds_each=1)
    assert session.in_play.bests == Bests(True, len(WIN), len(WIN) + 1, None)
    assert "personal best" in session.status.note.text


def test_the_best_score_is_the_highest(open_session):
    history = open_session(TWO_BALLS).history
    history.save("getitout", Saved(TWO_BALLS))
    for score in (10.0, 30.0, 20.0):
        history.record_win(TWO_BALLS, Bests(won=True, highest_score=score))
    assert history.bests(TWO_BALLS).highest_score == 30


@pytest.mark.parametrize("ask", ["ask_hint", "toggle_solution"])
def test_a_helped_win_sets_no_best_even_after_a_restart(open_session, ask):
    session = open_session(TWO_BALLS)
    getattr(when_idle(session), ask)()
    session.in_play.advance_solution()
    session.in_play.restart()
    play(session, WIN)
    assert session.in_play.bests == Bests(won=True)
    assert "with help" in session.status.note.text


def test_hints_lead_to_a_win_from_off_the_solution(open_session):
    session = open_session("getitout:..../.o../....:T3")
    in_play = when_idle(session)
    play(session, "LD")
    while not in_play.attempt.won:
        in_play.ask_hint()
        in_play.play(when_idle(session).hint)
    assert len(in_play.attempt.moves) == 2 + 6


def test_a_hint_says_when_there_is_no_win(open_session):
    session = open_session(NO_WIN)
    play(session, "L")
    session.in_play.ask_hint()
    assert when_idle(session).hint is None
    assert "can no longer be won" in session.status.note.text
    assert session.in_play.solutions.answer.status == "unsolvable"


def test_back_and_forward_keep_each_game_as_it_was_left(open_session):
    session = open_session(NO_WIN)
    play(session, "LU")
    session.load(BEST_152)
    session.go(later=False)
    assert (session.in_play.puzzle.gameid, session.in_play.attempt.moves) == (NO_WIN, ["L", "U"])
    assert session.neighbours[0] is None
    session.go(later=True)
    assert session.in_play.puzzle.gameid == BEST_152


def test_the_game_in_progress_survives_a_crash(path, open_session):
    script = f"""
import os
from frontends.play.history import History
from frontends.play.session import Session
from frontends.play.history.autosave import SAVE_DELAY
from tests.support import Clock
session = Session("getitout", History({path!r}), Clock())
session.load({TWO_BALLS!r})
session.in_play.play({WIN[0]!r})
session.clock.now += SAVE_DELAY
session.update()
os._exit(9)
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, timeout=60).returncode == 9
    session = open_session()
    session.resume()
    assert (session.in_play.puzzle.gameid, session.in_play.attempt.moves) == (TWO_BALLS, [WIN[0]])


def test_two_windows_lose_neither_ones_bests_nor_progress(open_session):
    slow, quick, idle = (open_session(TWO_BALLS) for _ in range(3))
    when_idle(idle)
    play(quick, WIN, seconds_each=1)
    play(slow, WIN, seconds_each=5)
    idle.close()
    assert slow.in_play.bests.least_seconds == len(WIN) - 1
    assert idle.history.find(TWO_BALLS).moves == WIN


def test_a_timer_left_running_does_not_write_over_another_window(open_session):
    left, used = open_session(TWO_BALLS), open_session(TWO_BALLS)
    play(left, WIN[0], seconds_each=10)
    left.update()
    left.clock.now += 10
    left.update()
    assert left.history.find(TWO_BALLS).seconds == 20
    play(used, WIN[:3])
    used.load(latest := "getitout:o.:R0")
    left.clock.now += 10
    left.close()
    assert left.history.find(TWO_BALLS)[2:4] == (WIN[:3], 3)
    assert left.history.latest("getitout").gameid == latest


def test_a_history_that_fails_in_mid_game_is_mentioned(path, open_session):
    session = open_session(TWO_BALLS)
    when_idle(session)
    play(session, WIN[0])
    spoil_with_garbage(path)
    assert session.update()
    assert session.status.note.text.startswith("Play is not being saved")


def test_a_puzzle_that_starts_won_does_not_hold_up_a_pack(open_session):
    pack = Pack("Mine", [Level("getitout:.:T0"), Level(TWO_BALLS)])
    first, second = open_session(), open_session()
    first.open_pack(pack)
    second.open_pack(pack)
    assert (first.has_next_level, second.place.level, second.has_next_level) == (True, 1, False)
    first.in_play.toggle_solution()
    assert first.status.note.text == "Won in 0 moves."


def test_back_and_forward_cross_games_in_a_pack(open_session):
    session = open_session()
    session.open_pack(Pack("Mine", [Level(ONE_MOVE), Level(TWO_BALLS), Level(NO_WIN)]))
    assert session.neighbours == (None, None)
    session.new_puzzle()
    session.new_puzzle()
    levels = []
    for later in (False, False, True, True):
        session.go(later=later)
        levels.append(session.place.level)
    assert levels == [1, 0, 1, 2]


def test_a_solution_with_a_move_that_does_nothing_plays_to_the_end(open_session):
    session = open_session()
    session.history.save("icecream", Saved(ONE_MOVE, solution="UL"))
    session.load(ONE_MOVE)
    session.in_play.toggle_solution()
    session.in_play.advance_solution()
    assert (session.in_play.attempt.moves, session.in_play.showing_solution) == (["L"], False)


def test_a_solution_that_is_not_yet_known_is_said_to_be_sought(open_session):
    session = open_session(TWO_BALLS)
    session.in_play.toggle_solution()
    assert session.status.note.text == "Looking for a solution..."
    when_idle(session).advance_solution()
    assert session.status.note.text.startswith("Showing the solution")


def test_a_seed_gives_the_puzzle_that_generate_does(open_session):
    session = open_session(game="icecream")
    session.maker.seed = 7
    session.change_setup(Setup("hard", options={"facing": "left"}))
    [record] = puzzlecli.generate("icecream", seed=7, difficulty="hard", facing="left")
    assert when_idle(session).puzzle.gameid == record["gameid"]
    assert open_session(game="icecream").maker.setup("icecream").options == {"facing": "left"}


def test_a_pack_goes_on_from_its_first_level_not_won_and_distrusts_its_solutions(open_session):
    pack = Pack("Mine", [Level(ONE_MOVE, "First"), Level(TWO_BALLS, "Second", solution="U")])
    first = open_session()
    first.open_pack(pack)
    play(first, "L")
    second = open_session()
    second.open_pack(pack)
    assert (when_idle(second).name, len(second.in_play.solutions.answer.moves)) == (
        "Second",
        len(WIN),
    )


def spoil_with_garbage(path):
    with open(path, "wb") as file:
        file.write(b"not a database, but somebody's notes " * 50)


def cut_short(path):
    with open(path, "r+b") as file:
        file.truncate(5000)


def come_from_the_future(path):
    db = sqlite3.connect(path)
    db.execute("PRAGMA user_version = 99")
    db.close()


@pytest.mark.parametrize("spoil", [spoil_with_garbage, cut_short, come_from_the_future])
def test_a_history_that_cannot_be_read_is_left_alone_and_play_goes_on(path, open_session, spoil):
    History(path).close()
    spoil(path)
    with open(path, "rb") as file:
        before = file.read()
    session = open_session(TWO_BALLS)
    play(session, WIN)
    assert session.in_play.bests.fewest_moves == len(WIN)
    assert "not being saved" in session.history.trouble
    with open(path, "rb") as file:
        assert file.read() == before


def test_saved_moves_that_make_no_sense_give_a_fresh_start(open_session):
    session = open_session()
    session.history.save("getitout", Saved(TWO_BALLS, moves="1,2"))
    session.load(TWO_BALLS)
    assert session.in_play.attempt.moves == []


def test_a_round_is_undone_a_step_at_a_time():
    draft = PlannedRound(USUAL_START, Size(3, 3))
    draft.arrange(Round((1, 1, 2), (2, 1, 2)))
    seen = []
    while draft.is_split:
        seen.append(draft.round.of(USUAL_START))
        draft.undo()
    assert seen == [{(1, 0), (0, 2)}, {(1, 0), (0, 0)}, {(0, 0)}]


def test_no_move_is_made_or_restored_once_play_is_over(open_session):
    session = open_session()
    session.history.save("getitout", Saved(TWO_BALLS, moves=WIN + "U"))
    session.load(TWO_BALLS)
    assert session.in_play.attempt.moves == []
    play(session, WIN + "U")
    assert session.in_play.attempt.moves == list(WIN)
    assert session.status.note.tone == "good"
