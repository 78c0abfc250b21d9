import datetime
import io
import os
import shutil
import signal
import struct
import subprocess
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlecli.packs import workbook
from puzzlecli.packs.editing import EditablePack
from puzzlecli.packs.playing import read_pack
from puzzlecli.packs.reading import InputFile
from puzzlecli.packs.reading.expected import PACK, Expected
from puzzlecli.packs.reading.workbook import archive
from puzzlecli.packs.writing import Destination, Writer
from puzzlecore.errors import InputError
from tests.support import BEST_152, ONE_MOVE, TWO_BALLS, on_terminal, run, start

SHEET = "xl/worksheets/sheet1.xml"
AWKWARD = {
    "gameid": BEST_152,
    "seed": 9007199254740991,
    "name": "Zoë Ångström 数 😀",
    "sum": "=1+1",
    "digits": "007",
    "error": "#N/A",
    "listed": [1, "a"],
    "like a list": '[1, "a"]',
    "lines": " a\nb ",
    "escapes": "_x000D_ x005F_ \x1b",
    "credit": 0.25,
    "count": 3,
    "good": True,
    "long": "0123456789" * 4000,
}


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def book_of(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def changed(data, change, only=SHEET):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if only in name else old.read(name))
    return file.getvalue()


PLAIN = saved(book_of(["gameid", "name"], [ONE_MOVE, "First"]))


def with_rows(xml):
    return changed(PLAIN, lambda sheet: sheet.replace(b"</sheetData>", xml + b"</sheetData>"))


def entries(data, expected=PACK):
    with InputFile("pack.xlsx", data, expected) as pack:
        return list(pack)


def written(path, *records):
    with Writer(Destination("xlsx", str(path)), str, many=True) as writer:
        for record in records:
            writer.write(record)
    return path.read_bytes()


def test_the_first_fitting_sheet_is_read_by_the_rules_for_tables(tmp_path):
    book = book_of(["Read me"])
    book.create_chartsheet().add_chart(openpyxl.chart.BarChart())
    hidden, sheet = book.create_sheet(), book.create_sheet()
    hidden.sheet_state = "hidden"
    hidden.append(["gameid"])
    rows = [["Term 1, week 2"], ["# author: Year 5"], [], [" Game ID", "Name"], [ONE_MOVE, 12]]
    for row in [*rows, ["# a, comment"], [" "], ["GAME_ID", "notes"], [TWO_BALLS, " '3 "]]:
        sheet.append(row)
    sheet.merge_cells("A1:D1")
    sheet["XFD9"], sheet["A1048576"] = "stray", "# the end"
    assert [(each.place, each.fields) for each in entries(saved(book))] == [
        ("row 5", {"gameid": ONE_MOVE, "name": "12"}),
        ("row 9", {"gameid": TWO_BALLS, "notes": " '3 ", "column 16384": "stray"}),
    ]
    book.save(path := tmp_path / "any name")
    pack = read_pack(str(path)).pack
    assert (pack.title, pack.author, len(pack.levels)) == ("Term 1, week 2", "Year 5", 2)


@pytest.mark.parametrize("from_1904", [False, True])
def test_cells_give_their_stored_values(from_1904):
    stored = [
        (datetime.date(2026, 3, 4), "2026-03-04"),
        (datetime.datetime(2026, 3, 4, 5, 6, 7), "2026-03-04T05:06:07"),
        (datetime.time(5, 6), "05:06:00"),
        (datetime.timedelta(hours=26, seconds=5), "PT26H0M5S"),
        ("a_x000D_b_xD83D__xDE00_", "a\rb😀"),
        *((same, same) for same in ("#N/A", "3", "json:1", "true", 2.5, 7, False)),
    ]
    book = book_of(["gameid", "it"], *([ONE_MOVE, value] for value, _ in stored))
    if from_1904:
        book.epoch = openpyxl.utils.datetime.MAC_EPOCH
    assert [repr(each.fields["it"]) for each in entries(saved(book))] == [
        repr(value) for _, value in stored
    ]


def test_a_bad_cell_costs_only_its_row():
    rows = [[float(ONE_MOVE)], [ONE_MOVE, "=1+1"], ["#REF!"], [None, "x"], [ONE_MOVE]]
    *bad, good = entries(saved(book_of(["gameid", "x"], *rows)))
    causes = ["lost digits", "B3 has a formula with no stored", "spreadsheet's error", "is empty"]
    assert all(cause in each.error for cause, each in zip(causes, bad, strict=True))
    assert (good.place, good.error) == ("row 6", None)


def test_a_header_may_be_numbers_with_no_gameid():
    data = saved(book_of(["Class 5"], ["pupil", 1, 2], *[["A", "L", "R"]] * 10))
    data = changed(data, lambda sheet: sheet.replace(b"<v>2</v>", b"<v>2.0</v>"))
    with InputFile("", data, Expected(lambda fields: "1" in fields)) as pack:
        assert next(iter(pack)).fields == {"gameid": "", "pupil": "A", "1": "L", "2": "R"}
        assert [*pack.layout.columns] == ["pupil", "1", "2"]
        assert pack.has_more(0)
        assert pack.chars_read > 0
        assert 5 < pack.likely_total(1) < 15


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"A1:B2", b"A1"),
        (b"A1:B2", b"A1:XFD1048576"),
        (b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"),
        (b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml/officeDocument"),
        (b"<t>First</t>", b"<r><t>Fi</t></r><r><t>rst</t></r><rPh><t>sound</t></rPh>"),
        (b' r="B2"', b""),
    ],
)
def test_other_writers_spellings_read_the_same(old, new):
    data = changed(PLAIN, lambda part: part.replace(old, new), only="")
    assert data != changed(PLAIN, bytes)
    assert [each.fields for each in entries(data)] == [{"gameid": ONE_MOVE, "name": "First"}]


def zip_of(name):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as made:
        made.writestr(name, "")
    return file.getvalue()


def claiming(size):
    at = PLAIN.rindex(SHEET.encode()) - 22
    return PLAIN[:at] + struct.pack("<I", size) + PLAIN[at + 4 :]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: PLAIN[:-100], "damaged"),
        (lambda: b"", "damaged"),
        (lambda: bytes(10) + PLAIN, "damaged"),
        (lambda: with_rows(b"<row"), "damaged"),
        (lambda: with_rows(b'<row><c t="s"><v>-1</v></c></row>'), "damaged"),
        (lambda: workbook.OLE_START + bytes(508), r"\.xls;"),
        (lambda: workbook.OLE_START + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        (lambda: zip_of("content.xml"), r"\.ods"),
        (lambda: zip_of("pack.csv"), "no worksheet"),
        (lambda: saved(book_of([ONE_MOVE])), "no sheet has a header"),
        (lambda: changed(PLAIN, lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml), "DOCTYPE"),
        (lambda: claiming(2**31), "1,024 MiB"),
        (lambda: claiming(100), "damaged"),
        (lambda: with_rows(b"<row/>" * 2**20), "1,048,576 rows"),
        (lambda: with_rows(b'<row r="1048577"/>'), "1,048,576 rows"),
    ],
)
def test_a_workbook_that_cannot_be_read_is_refused_with_the_cause(make, cause):
    with pytest.raises(InputError, match=cause):
        entries(make())


def test_too_many_cells_are_refused_before_any_is_read(monkeypatch):
    monkeypatch.setattr(archive, "MAX_CELLS", 3)
    with pytest.raises(InputError, match="cells"):
        InputFile("", PLAIN)


@pytest.mark.parametrize("xml", [b"<a>" * 300_000, b'<a b="' + b" " * 3_000_000], ids=len)
def test_endless_xml_ends_the_reading(xml):
    first, rest = entries(with_rows(xml))
    assert first.error is None
    assert "damaged" in rest.error
    assert "XML is broken" not in rest.error


@settings(max_examples=60, deadline=None)
@given(st.data())
def test_damage_raises_nothing_but_input_errors(data):
    def spoil(part):
        at = data.draw(st.integers(0, len(part) - 1))
        return part[:at] + data.draw(st.binary(min_size=1, max_size=1)) + part[at + 1 :]

    part = data.draw(st.sampled_from([None, SHEET, "workbook.xml", "styles"]))
    try:
        found = entries(changed(PLAIN, spoil, part) if part else spoil(PLAIN))
    except InputError:
        return
    assert all(each.gameid or each.error for each in found)


TEXT = st.text() | st.lists(st.sampled_from([*"_\r\0\ud800#= '<", "_x0041", "json:"])).map("".join)
VALUES = TEXT | st.booleans() | st.integers() | st.floats(-1e300, 1e300) | st.lists(st.integers())


@settings(max_examples=30, deadline=None)
@given(st.dictionaries(TEXT.filter(bool) | st.sampled_from(["seed", "notes"]), VALUES, max_size=6))
def test_any_record_reads_back_the_same(tmp_path_factory, fields):
    record = {"gameid": ONE_MOVE, "x": 1, **fields}
    [entry] = entries(written(tmp_path_factory.mktemp("book") / "a.xlsx", record))
    assert entry.fields == record


def test_cells_have_the_types_that_a_spreadsheet_needs(tmp_path):
    more = {"gameid": ONE_MOVE, "long": ["😀" * 9000], "long (continued 1)": "😀" * 20000}
    data = written(tmp_path / "a.xlsx", AWKWARD, more)
    assert [each.fields for each in entries(data)] == [AWKWARD, more]
    sheet = openpyxl.load_workbook(io.BytesIO(data)).active
    row = {heading.value: cell for heading, cell in zip(sheet[1], sheet[2], strict=True)}
    kinds = {name: row[name].data_type for name in AWKWARD}
    assert kinds == {**dict.fromkeys(AWKWARD, "s"), "credit": "n", "count": "n", "good": "b"}
    assert (row["gameid"].value, row["seed"].value) == (BEST_152, "9007199254740991")
    assert max(len(str(cell.value).encode("utf-16-le")) for cell in sheet[2] + sheet[3]) <= 65534
    assert (sheet.freeze_panes, sheet["A1"].font.b) == ("A2", True)
    assert 29 < sheet.column_dimensions["A"].width < 40


def test_totals_need_no_gameid_and_stop_at_the_row_limit(tmp_path, monkeypatch):
    data = written(tmp_path / "a.xlsx", {"pupil": "A", "credit": 0.1 + 0.2})
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
    assert [*book.active.values] == [("pupil", "credit"), ("A", 0.1 + 0.2)]
    monkeypatch.setattr(workbook, "MAX_ROWS", 3)
    with pytest.raises(InputError, match="up to 3 rows"):
        written(tmp_path / "a.xlsx", *[{"pupil": "B"}] * 3)
    assert (tmp_path / "a.xlsx").read_bytes() == data


def test_a_table_keeps_its_shape_through_a_workbook_and_a_pipe(tmp_path):
    table, book = tmp_path / "a.csv", tmp_path / "a.xlsx"
    table.write_text(f"Term 1\nPupil,Game ID\n# a, b\n'# 1,{ONE_MOVE}\n\n'=1+1,{ONE_MOVE}\n")
    assert run("show", "--input", table, "--output", book).stderr == ""
    with start("show", "--input", table, "--format", "xlsx") as process:
        assert process.communicate() == (book.read_bytes(), b"")
    with start("show", "--input", "-", "--format", "csv") as process:
        printed, _ = process.communicate(book.read_bytes())
    direct = run("show", "--input", table, "--format", "csv").stdout
    assert printed.decode().replace("\r\n", "\n") == direct


def test_a_workbook_is_never_rewritten_or_printed(tmp_path):
    (path := tmp_path / "a.xlsx").write_bytes(PLAIN)
    for command in (["show", "--json", "--input"], ["generate", "icecream", "--exclude"]):
        result = run(*command, path, "--output", path)
        assert (result.returncode, "never rewritten" in result.stderr) == (2, True)
    for each in (path, tmp_path / "new.xlsx"):
        with pytest.raises(InputError, match="never rewritten"):
            EditablePack(str(each))
    assert path.read_bytes() == PLAIN
    assert "terminal" in str(on_terminal("show", "--gameid", ONE_MOVE, "--format", "xlsx"))


def test_a_full_disk_leaves_the_old_workbook(tmp_path):
    resource = pytest.importorskip("resource")
    (path := tmp_path / "a.xlsx").write_bytes(PLAIN)
    result = run(
        *("show", "--gameid", ONE_MOVE, "--output", path),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000)),
    )
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert ([*tmp_path.glob("*.xlsx")], path.read_bytes()) == ([path], PLAIN)


def test_ctrl_c_keeps_a_whole_workbook_of_the_records_so_far(tmp_path):
    with start("show", "--input", "-", "--output", tmp_path / "a.xlsx", "--jobs", 1) as process:
        process.stdin.write(f"{ONE_MOVE}\nbad:1\n".encode())
        process.stdin.flush()
        assert b"line 2" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    [kept] = tmp_path.glob("a.partial-*.xlsx")
    assert entries(kept.read_bytes())[0].gameid == ONE_MOVE


@pytest.mark.slow
def test_a_round_trip_through_libreoffice_changes_nothing(tmp_path):
    if not shutil.which("localc"):
        required = os.environ.get("PUZZLECLI_REQUIRE_LIBREOFFICE")
        (pytest.fail if required else pytest.skip)("needs LibreOffice Calc")
    written(tmp_path / "ours.xlsx", AWKWARD)
    book_of(["gameid", "sum", "none"], [ONE_MOVE, "=1+1", '=""']).save(tmp_path / "sums.xlsx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = ["--headless", "--convert-to", "xlsx", "--outdir", "out", "ours.xlsx", "sums.xlsx"]
    subprocess.run(["localc", profile, *convert], cwd=tmp_path, check=True, timeout=150)
    [ours], [sums] = (entries((tmp_path / "out" / name).read_bytes()) for name in convert[-2:])
    assert ours.fields == AWKWARD
    assert ours.fields["good"] is True
    assert (sums.fields, sums.error) == ({"gameid": ONE_MOVE, "sum": 2}, None)
