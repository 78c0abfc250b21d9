"""The page's file, which needs no browser to check."""

import io

import pytest

from frontends.publication import Item, Publication
from frontends.web import write_html
from frontends.web.linking import Linker
from puzzlecore.answer import solved
from puzzlecore.errors import MachineError
from puzzlecore.games.notation import read_gameid
from tests.support import ONE_MOVE, ROOT, run

FIFTH_GAME = {"PYTHONPATH": str(ROOT / "tests" / "fifth_game")}


@pytest.mark.parametrize("with_answers", [True, False])
def test_a_solution_is_in_the_file_only_if_wanted(with_answers):
    answer, file = solved("bfs", "DRDRD", optimal=True), io.BytesIO()
    item = Item(read_gameid("getitout:xxxx/oxxx/.oxx/...x:B2"), answer)
    assert write_html(file, Publication("Pack", [item], with_answers)) == []
    assert (b"DRDRD" in file.getvalue()) == with_answers
    assert b'"best":5' in file.getvalue()
    assert len(file.getvalue()) < 300_000


def test_a_game_with_no_web_part_is_left_out_and_the_bytes_repeat(tmp_path):
    pack, page, pages = tmp_path / "pack.txt", tmp_path / "pack.html", set()
    pack.write_text(f"walk:o.x/..f\n{ONE_MOVE}\n")
    for seed in "12":
        env = {**FIFTH_GAME, "PYTHONHASHSEED": seed}
        result = run("export", "--input", pack, "--output", page, env=env)
        assert result.returncode == 0
        assert "left out 1 puzzle of Walk" in result.stderr
        pages.add(page.read_bytes())
    result = run("export", "--gameid", "walk:o.x/..f", "--output", page, env=FIFTH_GAME)
    assert result.returncode == 2
    assert "no puzzle to put on the page" in result.stderr
    assert pages == {page.read_bytes()}
    assert b"walk:" not in page.read_bytes()


@pytest.mark.parametrize(
    "code", ["export default 1;", 'import * as me from "./game.js";', 'const end = "</script>";']
)
def test_a_module_that_would_break_the_page_is_refused(tmp_path, code):
    (tmp_path / "game.js").write_text(code)
    with pytest.raises(MachineError, match="cannot be put in a page"):
        Linker().add(tmp_path / "game.js")
