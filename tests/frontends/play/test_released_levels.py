"""Each level of a released campaign keeps its stars, in the campaign or among the classics."""

import json
import re
import subprocess
from pathlib import Path

import pytest

import generators.packs
from frontends.play import packs
from frontends.play.history import Bests, Saved
from frontends.play.solutions import checked_win
from generators.packs import CAMPAIGNS, pack_path
from puzzlecli.commands.export import command as export
from puzzlecore.games.notation import read_gameid
from tests.frontends.driver import ARROWS, Driver
from tests.support import ROOT

STORED = (ROOT / "tests/stored/campaign-levels-1.jsonl").read_text().splitlines()
RELEASED = [json.loads(line) for line in STORED]

pytestmark = pytest.mark.usefixtures("no_search")


@pytest.fixture(autouse=True)
def history_in_memory(monkeypatch):
    """Hundreds of writes to a disk would take seconds."""
    monkeypatch.setattr("frontends.window.main_window.default_path", lambda: ":memory:")


@pytest.fixture
def player(main_window):
    main_window.app.window.size = 500, 340  # Small frames are quick to draw.
    return Driver(main_window.app)


@pytest.fixture
def with_classics(tmp_path, monkeypatch):
    """Get It Out has a campaign of one level and a classic pack of another, which are returned."""
    first, second = map(json.loads, Path(pack_path("getitout")).read_text().splitlines()[:2])
    (tmp_path / "getitout.jsonl").write_text(json.dumps(first))
    (tmp_path / "getitout-classic.jsonl").write_text(json.dumps(second | {"pack": "Classics"}))
    (tmp_path / "hardest.jsonl").write_text("")
    monkeypatch.setattr(generators.packs, "__file__", str(tmp_path / "__init__.py"))
    packs._shipped.cache_clear()
    yield first, second
    packs._shipped.cache_clear()


def earn_three_stars(history, level):
    gameid = level["gameid"]
    win = checked_win(read_gameid(gameid), level["solution"])
    history.save(level["game"], Saved(gameid, moves=level["solution"]))
    history.record_win(gameid, Bests(True, len(win.moves), 9.0, win.score))
    history.save_target(gameid, len(win.moves) if win.score is None else win.score)


def exported(path, *game):
    export.main([*game, "--campaigns", "--output", str(path), "--jobs", "1"], standalone_mode=False)
    return path


def levels_on(page):
    data = re.search('<script id="pack"[^>]*>(.*?)</script>', page.read_text(encoding="utf-8"))
    return json.loads(data[1])["levels"]


@pytest.mark.parametrize("game", CAMPAIGNS)
def test_each_is_on_a_map_with_its_stars(main_window, player, game):
    released = [level for level in RELEASED if level["game"] == game]
    for level in released:
        earn_three_stars(main_window.history, level)
    session = main_window.show_game(game)
    player.press("L")
    shown = {}
    for pack in session.packs():
        dialog = player.app.dialog
        assert dialog.title == pack.title
        shown |= zip((level.gameid for level in pack.levels), dialog.map.stars, strict=True)
        player.press("Tab")
    assert [level["gameid"] for level in released if shown.get(level["gameid"]) != 3] == []
    player.press("T")
    assert player.app.dialog.rows[game].campaign.stars == 3 * len(released) >= 90


def test_each_is_on_the_page_with_a_mark_that_its_old_solution_reaches(tmp_path, monkeypatch):
    # The packs' own tests prove their solutions, and searching again would take seconds.
    monkeypatch.setattr("solvers.solve", lambda _, __, ___, known: known._replace(optimal=True))
    levels = {level["gameid"]: level for level in levels_on(exported(tmp_path / "all.html"))}
    for old in RELEASED:
        level, win = levels[old["gameid"]], checked_win(read_gameid(old["gameid"]), old["solution"])
        assert (win.score >= level["par"]) if "par" in level else (len(win.moves) == level["best"])


def test_the_classics_follow_the_campaign_in_the_window(main_window, player, with_classics):
    first, second = with_classics
    main_window.show_game("getitout").resume()
    player.press(*(ARROWS[move] for move in first["solution"]), "Enter")
    assert any("Next: Classics." in text for text in player.texts())
    player.press("Enter")
    assert player.screen.session.in_play.puzzle.gameid == second["gameid"]
    main_window.show_game("getitout").resume()
    assert player.screen.session.place.pack.title == "Classics"


@pytest.mark.parametrize("won", [0, 1])
def test_play_resumes_in_the_pack_that_is_not_finished(main_window, player, with_classics, won):
    earn_three_stars(main_window.history, with_classics[won])
    (session := main_window.show_game("getitout")).resume()
    assert session.in_play.puzzle.gameid == with_classics[1 - won]["gameid"]
    for game in set(CAMPAIGNS) - {"getitout"}:
        Path(pack_path(game)).write_text("")
    main_window.show_chooser()
    assert "3 / 6" in player.texts()


def test_the_page_has_the_classics_and_the_sheets_do_not(tmp_path, with_classics):
    first, second = with_classics
    levels = levels_on(exported(tmp_path / "a.html", "getitout"))
    assert [level["pack"] for level in levels] == [first["pack"], "Classics"]
    pdf = exported(tmp_path / "a.pdf", "getitout")
    text = subprocess.run(["pdftotext", pdf, "-"], capture_output=True, text=True).stdout
    assert (first["name"] in text, second["name"] in text) == (True, False)
