import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlecli.packs import cells
from tests.support import BEST_152, ONE_MOVE, TWO_BALLS, run, run_json

ROWS = [[ONE_MOVE, "L", '#1, "a"\nb'], [TWO_BALLS, "", "-x"], [f'="{BEST_152}"', "", ""]]
JSON_VALUES = st.recursive(
    st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text()
    | st.text("'=-+@#1. json:\t\n\r\"[]"),
    lambda inner: st.lists(inner | st.none()) | st.dictionaries(st.text(), inner),
    max_leaves=3,
)


def table(rows, **options):
    text = io.StringIO()
    csv.writer(text, **options).writerows(rows)
    return text.getvalue()


def solved(text, code=0):
    return run_json("solve", "--input", "-", stdin=text, code=code)


@pytest.mark.parametrize(
    ("delimiter", "heading", "above"),
    [
        (",", "gameid", ""),
        (";", " Game ID", "sep=;\n2026 pack;;\n;;\n"),
        ("\t", "GAME_ID", "[draft]\n2026\n\n# it's \"new\n"),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_every_table_gives_the_same_records(delimiter, heading, above, order):
    rows = [[heading, "Solution", "name"], ROWS[0], ["", "", ""], *ROWS[1:]]
    records = solved(above + table([row[::order] for row in rows], delimiter=delimiter))
    assert [(each["gameid"], each["moves"], each.get("name")) for each in records] == [
        (ONE_MOVE, 1, ROWS[0][2]),
        (TWO_BALLS, 5, "-x"),
        (BEST_152, 152, None),
    ]


def test_a_table_may_stand_in_a_code_fence():
    assert len(solved(f"```csv\ngameid,name\n{ONE_MOVE},a\n```\n")) == 1


def test_one_column_needs_no_quotes():
    assert solved(f"gameid\n{TWO_BALLS}\n")[0]["gameid"] == TWO_BALLS


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (f'{ONE_MOVE},"open', "does not close"),
        (f"{TWO_BALLS},mine", "3 cells, but the header has 2"),
        ("3.0003E+28,mine", "lost digits"),
        (",Total", "empty"),
    ],
)
def test_a_bad_row_costs_only_itself(row, cause):
    first, *rest = solved(f'gameid,name\n{row}\n{ONE_MOVE},a\n{ONE_MOVE},"b"\n', code=2)
    assert first["reason"].startswith("line 2: ")
    assert cause in first["reason"]
    assert [record["name"] for record in rest] == ["a", "b"]


def test_doors_that_may_have_fallen_into_the_next_cell_earn_a_warning():
    text = f"gameid,name\n{TWO_BALLS}\n"
    assert "may be part of the GameID" in run("solve", "--input", "-", stdin=text).stderr


def test_a_table_that_we_write_is_safe_and_reads_back_the_same():
    own = {"name": "=cmd()", "@x": "-1", "n": -1, "list": ["a"], "odd": " \x1b[2J\ud800", "q": "'+"}
    gameids = [BEST_152, TWO_BALLS, "cloth:able:7:8:4:11223/31A24/44213", "blobs:o"]
    pack = json.dumps([*gameids, {"gameid": ONE_MOVE, **own}])
    text = run("solve", "--input", "-", "--format", "csv", stdin=pack).stdout
    rows = list(csv.reader(io.StringIO(text)))
    assert rows[1][rows[0].index("gameid")] == f"icecream:{BEST_152}"
    assert len({len(row) for row in rows}) == 1
    assert [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))] == ["-1"]
    assert "\x1b" not in text
    assert solved(text) == solved(pack)


def test_generate_writes_a_table_that_validates():
    text = run("generate", "getitout", "--count", 3, "--seed", 1, "--format", "csv").stdout
    checked = run_json("validate", "--input", "-", "--require-solution", stdin=text)
    assert [(record["seed"], record["index"]) for record in checked] == [(1, 0), (1, 1), (1, 2)]


@given(JSON_VALUES, st.booleans())
def test_any_value_reads_back_from_its_cell(value, typed):
    cell = cells.write(value, typed=typed)
    assert repr(cells.read(cell, typed=typed)) == repr(value)
    assert not cell.startswith(tuple("=+-@")) or isinstance(value, int | float)
    assert cell == cell.strip()


def as_table(text):
    return run("solve", "--input", "-", "--format", "csv", stdin=text).stdout


@pytest.mark.parametrize(
    "text",
    [
        "no,gameid\n#2,3.0003E+28",
        "no;gameid\n#b;3,0003E+28",
        "no,gameid\n#2,",
        "no,gameid\n#b,getitoot:o:L0",
        "gameid,no\n#N/A,2",
        "gameid\n#REF!",
    ],
)
def test_a_spoiled_row_is_no_comment(text):
    assert [record["status"] for record in solved(text, code=2)] == ["error"]


@pytest.mark.parametrize(
    "comment",
    [
        "#note, see below",
        "#by Jo, 2026",
        "#todo,see:notes",
        '# A "B", 2026',
        f'# a "b",{ONE_MOVE}',
        f"# a;=b,{ONE_MOVE}",
        f"# 2,{ONE_MOVE}",
        "#1 is good,really",
    ],
)
def test_a_comment_may_hold_the_separator(comment):
    text = f"no,gameid\n{comment}\n#3,{ONE_MOVE}\n"
    assert len(solved(text)) == len(solved(written := as_table(text))) == 1
    assert comment in written


@pytest.mark.parametrize("title", ["", '"Spring\nterm",\n'])
@pytest.mark.parametrize("order", [1, -1])
def test_a_heading_may_hold_a_line_break(title, order):
    rows = [row[::order] for row in (["Game\nID", "Year\ngroup"], [ONE_MOVE, "9"])]
    text = title + table(rows) * 2
    assert [record["Year\ngroup"] for record in solved(text)] == [9, 9]
    assert solved(as_table(text)) == solved(text)
    assert ('"Spring\nterm"' in as_table(text)) == ("Spring" in title)


@pytest.mark.parametrize("cell", ["-2,5", "-1.50", "+5", "-", "-3%", "#2", "#a", "007"])
@pytest.mark.parametrize("heading", ["mine", "name"])
def test_a_cell_that_is_no_formula_comes_back_as_it_was(cell, heading):
    written = as_table(table([[heading, "gameid"], [cell, ONE_MOVE]], delimiter=";"))
    assert next(csv.DictReader(io.StringIO(written), delimiter=";"))[heading] == cell
    assert cells.read(f"'{cell}", typed=True) == (cell if cell[0] != "0" else f"'{cell}")


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("cell", ["hint;=1+1", "hint,=1+1", "hint\t=1+1"])
def test_a_cell_that_holds_any_separator_is_quoted(delimiter, cell):
    rows = [[f"{cell}!"], ["gameid", f"{cell}?"], [f"# {cell}"], [ONE_MOVE, cell]]
    written = as_table(table(rows, delimiter=delimiter))
    assert all(f'"{each}"' in written for each in (cell, f"{cell}!", f"{cell}?", f"# {cell}"))


def test_a_title_may_open_a_quote_and_never_close_it():
    assert len(solved(f'"Spring\ngameid,name\n{ONE_MOVE},a\n')) == 1
