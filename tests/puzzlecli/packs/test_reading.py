import json

import pytest

from puzzlecli.packs.reading import InputFile
from puzzlecli.settings import Settings
from puzzlecli.tasks.solve import solve_entry
from puzzlecore.games.notation import read_gameid
from tests.support import BEST_152, ONE_MOVE, TWO_BALLS

RECORDS = [{"gameid": ONE_MOVE, "solution": "L"}, {"gameid": TWO_BALLS}, {"gameid": BEST_152}]
LINES = "".join(json.dumps(record) + "\n" for record in RECORDS)


@pytest.fixture
def read(tmp_path):
    def read(content, encoding="utf-8"):
        path = tmp_path / "pack"
        path.write_bytes(content.encode(encoding))
        with InputFile(str(path)) as entries:
            return list(entries)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "content",
    [
        json.dumps(RECORDS),
        json.dumps(RECORDS, indent=4),
        json.dumps([RECORDS[0], TWO_BALLS, BEST_152]),
        json.dumps(RECORDS[:1]) + "\n\ufeff" + json.dumps(RECORDS[1:]),
        LINES,
        json.dumps({"title": "Mine", "Puzzles": RECORDS}, indent=1),
        f"```json\n{json.dumps(RECORDS)}\n```",
        f"```\n{ONE_MOVE} L\n{TWO_BALLS}\n{BEST_152}\n```\n",
        LINES.upper().rstrip(),
        "# a pack\n\n" + LINES.replace("\n", "  # why\n\n"),
        "".join(json.dumps(record, indent=2) + "\n" for record in RECORDS),
        f"{ONE_MOVE} L\n{TWO_BALLS}\n{BEST_152}",
        f'  \'{ONE_MOVE[:5]} {ONE_MOVE[5:]}\'\t"L" # é\n\n"{TWO_BALLS.upper()}",\n{BEST_152} \n',
    ],
)
def test_every_form_gives_the_same_entries(read, content, newline, encoding):
    entries = read(content.replace("\n", newline), encoding)
    assert [(read_gameid(entry.gameid).gameid, entry.solution) for entry in entries] == [
        (record["gameid"], record.get("solution")) for record in RECORDS
    ]


def test_a_long_array_on_one_line_is_read_whole(read):
    records = [
        {"gameid": f"{n:029}", "optimal": True, "note": "\u00e9" * (n % 9)} for n in range(20_000)
    ]
    assert [entry.gameid for entry in read(json.dumps(records))] == [r["gameid"] for r in records]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"gameid": 30002999999999999999999999999}', "lost digits"),
        ('{"gameid": 1.2E+28}', "lost digits"),
        ('{"gameid": "123', "broken JSON"),
        ('{"gameid":', "broken JSON"),
        ('{"gameid": "1",}', "trailing comma"),
        ('{"gameid": "1" /* why */}', "comments"),
        ("{'gameid': '1'}", "quotes must be plain"),
        ('{"id": "123"}', '"gameid" field'),
        ('{"gameid": "1", "schema": 2}', "upgrade"),
        ('{"gameid": "1", "GameID": "2"}', "twice"),
        ('{"gameid": "1", "x": ' + "[" * 40 + "]" * 40 + "}", "nested"),
        ('{"gameid": ' + "[" * 50_000, "nested"),
        ('{"gameid": ' + "[" * 40, "nested"),
        ('{"gameid": ' + "1" * 9000 + "}", "digits"),
        ("getitoot:o:L0", "did you mean"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_named_and_the_rest_are_read(read, bad, cause):
    entries = read(f"{LINES}{bad}\n{LINES}")
    assert [entry.error is None for entry in entries] == [True] * 3 + [False] + [True] * 3
    assert entries[3].place == "line 4"
    assert cause in entries[3].error


def test_a_broken_record_in_an_indented_array_costs_only_itself(read):
    entries = read(json.dumps(RECORDS, indent=2).replace('"L"', "L"))
    assert [entry.gameid for entry in entries] == ["", TWO_BALLS, BEST_152]
    assert entries[0].place == "line 2, item 1"


def test_an_unquoted_gameid_in_an_array_is_one_error(read):
    first, second = read(f'[{BEST_152}, "{ONE_MOVE}"]')
    assert "lost digits" in first.error
    assert second.gameid == ONE_MOVE


@pytest.mark.parametrize("cut", [1, 2, 10])
def test_an_array_cut_short_is_not_taken_for_whole(read, cut):
    assert read(json.dumps(RECORDS)[:-cut])[-1].error


@pytest.mark.parametrize("start", ["", '{"gameid": "'])
def test_an_oversized_item_is_refused(read, start):
    assert "limit of 1,000,000" in read(start + "1" * 5_000_000)[0].error


def test_another_encoding_is_named(read):
    assert "not UTF-8" in read(f"# café\n{ONE_MOVE}\n", "cp1252")[0].error


@pytest.mark.parametrize("line", ["[\n", '{"a":\n'])
def test_an_endless_nest_is_not_an_error_on_every_line(read, line):
    entries = read(line * 100_000)
    assert len(entries) == 101
    assert entries[-1].error.endswith("the rest was not read")


def test_a_line_of_accents_is_read_in_linear_time(read):
    [entry] = read(f"{ONE_MOVE} U" + "\u0301\u0316" * 240_000)
    assert len(entry.line.words) == 480_001


def records_of(entries, **settings):
    return [solve_entry(Settings(**settings), entry, 1) for entry in entries]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"4\t{ONE_MOVE}", "a tab stands before"),
        (f"{ONE_MOVE[:9]}\t{ONE_MOVE[9:]}", "a tab stands before"),
        (f"4 {ONE_MOVE}", "space between digits"),
        ("getitout:............/o...........:T1\t0", "a tab stands before '0'"),
        ("getitout:............/o...........:T1 0", "space between digits"),
        ("blobs:o.\to", "a tab stands before"),
        ("cloth:able:7:8:4:11223 5", "space between digits"),
        (f"{ONE_MOVE} {BEST_152}", "one GameID a line"),
        (f"{ONE_MOVE},{BEST_152}", "header row"),
        (f"| 1 | {ONE_MOVE} |", "Markdown table"),
        (f"{ONE_MOVE} {TWO_BALLS}", "more than one GameID"),
        (f"{TWO_BALLS} {TWO_BALLS}", "more than one GameID"),
        (f"blobs:.o/o. {ONE_MOVE}", "more than one GameID"),
        ("2026 pack", "'pack' follows the GameID"),
        ("     0  1  2  3  4  5  6  7  8  9", "space between digits"),
        ("[draft]", "character 1"),
        ("[draft", "character 1"),
        ("{draft}", "character 1"),
        ("['a', 'b']", "quotes must be plain"),
    ],
)
def test_a_line_that_is_no_puzzle_is_an_error_and_costs_only_itself(read, line, cause):
    bad, good = records_of(read(f"{line}\n{ONE_MOVE}\n"))
    assert (bad.record["status"], good.record["solution"]) == ("error", "L")
    assert cause in bad.record["reason"]


@pytest.mark.parametrize(
    "marker", ["1. ", "12) ", "(3) ", "[4] ", "5:\t", "- ", "* ", "• ", "- [x] "]
)
def test_a_list_reads_as_its_lines(read, marker):
    entries = read(f"# Title\n\n{marker}`{ONE_MOVE}` L\n  {marker}{TWO_BALLS}\n")
    assert [report.record["gameid"] for report in records_of(entries)] == [ONE_MOVE, TWO_BALLS]


def test_a_rounded_gameid_earns_a_warning_unless_it_was_kept_as_text(read):
    rounded = "317030413222728" + "0" * 14
    entries = read(f"{rounded}\nicecream:{rounded}\n")
    bare, prefixed = records_of(entries)
    assert ("spreadsheet" in str(*bare.warnings), prefixed.warnings) == (True, ())
    assert records_of(entries, strict=True)[0].record["status"] == "error"


@pytest.mark.parametrize("indent", [None, 1])
def test_an_object_around_the_puzzles_may_be_any_length(tmp_path, indent):
    wrapped = {"Title": "Term", "Puzzles": [ONE_MOVE] * 40_000, "author": "Åsa", "notes": "a\nb"}
    (path := tmp_path / "pack").write_text(json.dumps(wrapped, indent=indent))
    with InputFile(str(path)) as pack:
        assert [entry.gameid for entry in pack] == wrapped["Puzzles"]
    assert (pack.layout.title, pack.layout.author, pack.layout.notes) == ("Term", "Åsa", "a\nb")


def test_a_broken_record_in_a_wrapped_array_costs_only_itself(read):
    entries = read(json.dumps({"title": "T", "puzzles": RECORDS}, indent=2).replace('"L"', "L"))
    assert [entry.gameid for entry in entries] == ["", TWO_BALLS, BEST_152]
    assert entries[0].place == "line 4, item 1"


@pytest.mark.parametrize("ending", ["", ",", ', "a"', ', "a": ', ', "a": 1', ', "puzzles": []}'])
def test_a_wrapper_that_ends_badly_is_not_taken_for_whole(read, ending):
    good, bad = read(f'{{"puzzles": ["{ONE_MOVE}"]{ending}')
    assert good.gameid == ONE_MOVE
    assert "the object around" in bad.error


def test_a_record_may_have_puzzles_of_its_own(read):
    [entry] = read(json.dumps({"puzzles": [1, 2], "gameid": ONE_MOVE}))
    assert entry.fields["puzzles"] == [1, 2]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_it_makes_no_difference_where_the_pieces_of_a_file_end(monkeypatch, encoding):
    own = {"gameid": ONE_MOVE, "a": [1.5e10, None, False, 'é\\"\U0001f366'], "b": -12345}
    wrapped = json.dumps({"n": 123456.5e3, "puzzles": [own, TWO_BALLS, 77], "t": True}, indent=1)
    lines = [wrapped, json.dumps(own, ensure_ascii=False), ' {"a": "', f"  {ONE_MOVE} # é", LINES]
    data = "\n".join(lines).replace("\n", "\r\n").encode(encoding)

    def read_in_pieces(size):
        monkeypatch.setattr("puzzlecli.packs.reading.cursor.PIECE_BYTES", size)
        with InputFile("", data) as pack:
            return list(pack), vars(pack.layout.wrapper)

    expected = read_in_pieces(1 << 15)
    assert len(expected[0]) == 8
    for size in range(1, 40):
        assert read_in_pieces(size) == expected, size
