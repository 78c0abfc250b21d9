import json

import pytest

from puzzlecli.reading import InputFile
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
        ('{"gameid": "1", "moves": 1.5}', "whole number"),
        ('{"gameid": "1", "moves": true}', "whole number"),
        ('{"gameid": "1", "solution": ["L"]}', "must be text"),
        ('{"gameid": "1", "GameID": "2"}', "twice"),
        ('{"gameid": "1", "x": ' + "[" * 40 + "]" * 40 + "}", "nested"),
        ('{"gameid": ' + "[" * 50_000, "nested"),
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
    assert len(entry.solution) == 480_001
