import puzzlecli
from frontends.play.history import Saved
from tests.frontends.driver import Driver

GAMEID = "cloth:able:7:8:4:11223/31A24/44213"


def test_par_and_the_solvers_mark_do_not_depend_on_the_play_that_came_with_a_puzzle(main_window):
    judged, weak = puzzlecli.analyze(GAMEID), puzzlecli.solve(GAMEID, algorithm="greedy")
    assert weak["score"] < judged["score"]
    driver, session = Driver(main_window.app), main_window.show_game("cloth")
    # A new puzzle is saved like this, with the generator's play.
    session.history.save("cloth", Saved(GAMEID, solution=weak["solution"]), as_newest=True)
    session.load(GAMEID)
    assert session.in_play.par == judged["par"] > 0
    driver.until(lambda: not session.busy)
    assert session.in_play.solutions.solvers_answer.score == judged["score"]
