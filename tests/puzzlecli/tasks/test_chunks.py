"""Long packs are solved many at once. With `--stats` they never are, so it shows what is right."""

import json
import random
import signal
import subprocess

import pytest

from puzzlecli.packs.reading import InputFile
from puzzlecli.tasks.chunks import MAX_ENTRIES, chunks_of
from solvers.icecream import MANY_AT_FIRST
from tests.support import BEST_152, COMMAND, NO_WIN, ONE_MOVE, TWO_BALLS, start

ODD_LINES = [
    *(ONE_MOVE, NO_WIN, BEST_152, "05555999999999999999999999999", "# a comment", "", "123"),
    *("1" * 30, "1" * 15 + "0" * 14, "\uff11" * 29, "\u0661" * 29, "no puzzle", f"{ONE_MOVE} R"),
    *(f"{ONE_MOVE} todo", f"IceCream:{NO_WIN}", TWO_BALLS, f"{ONE_MOVE} l # name: A"),
    json.dumps({"gameid": ONE_MOVE, "name": "Zoë", "status": "draft", "game": "icecream"}),
    json.dumps({"gameid": ONE_MOVE, "game": "blobs"}),
]
FORMS = {
    "text": lambda ids: "".join(f"{each}  # a comment\n\n" for each in ids),
    "lines": lambda ids: "".join(f'{{"gameid": "{each}", "mine": 1}}\n' for each in ids),
    "array": json.dumps,
    "wrapped": lambda ids: json.dumps({"puzzles": [{"gameid": each} for each in ids]}, indent=1),
    "table": lambda ids: "gameid,mine\n" + "".join(f"icecream:{each},1\n" for each in ids),
}


def gameids(count):
    rng = random.Random(count)
    return [f"{rng.randrange(10**29):029}" for _ in range(count)]


def solved(*options, piped=b""):
    result = subprocess.run([*COMMAND, "solve", *options], input=piped, capture_output=True)
    told = [line for line in result.stderr.splitlines() if not line.startswith(b"stats:")]
    return result.returncode, told, result.stdout.split(b"\n")


@pytest.mark.parametrize(
    "options", ["--jobs 1", "--json --jobs 2", "icecream --strict --format csv"]
)
def test_chunks_change_nothing_in_a_messy_list(tmp_path, options):
    text = "\r\n".join([*gameids(MANY_AT_FIRST), *ODD_LINES, *gameids(700), *ODD_LINES]).encode()
    (source := tmp_path / "ids.txt").write_bytes(text)
    expected = solved("--input", source, "--stats", *options.split())
    assert expected[0] == 2
    assert solved("--input", source, *options.split()) == expected
    assert solved("--input", "-", *options.split(), piped=text) == expected


def chunk_sizes(text):
    with InputFile("", text.encode()) as pack:
        return [len(chunk) for chunk in chunks_of(pack, pack, gathering=True)]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_bounded_chunks(form):
    assert chunk_sizes(FORMS[form]([ONE_MOVE] * (MAX_ENTRIES + 9))) == [MAX_ENTRIES, 9]


def test_slow_puzzles_and_long_records_make_short_chunks():
    assert chunk_sizes(FORMS["text"]([TWO_BALLS] * 3)) == [1, 1, 1]
    assert chunk_sizes(FORMS["text"]([*[ONE_MOVE] * 900, TWO_BALLS] * 2)) == [1802]
    record = json.dumps({"gameid": ONE_MOVE, "notes": "n" * 50_000})
    assert max(chunk_sizes(f"{record}\n" * 300)) < 200


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("line", [f"{ONE_MOVE}\n# next?\n", f'{{"gameid": "{ONE_MOVE}"}},\n'])
def test_a_sender_that_waits_gets_every_answer_so_far(jobs, line):
    with start("solve", "--input", "-", "--format", "jsonl", "--jobs", jobs) as process:
        for count in (1, 300, 2, 1):
            process.stdin.write(line.encode() * count)
            process.stdin.flush()
            assert {json.loads(process.stdout.readline())["moves"] for _ in range(count)} == {1}
        assert process.communicate(timeout=30) == (b"", b"")


def test_ctrl_c_inside_a_chunk_leaves_a_whole_array(tmp_path):
    (source := tmp_path / "ids.txt").write_text(f"{ONE_MOVE}\n" * 3 * MAX_ENTRIES)
    with start("solve", "--input", source, "--json", "--jobs", 1, bufsize=0) as process:
        # The pipe holds far less than a chunk, so the command is still writing its first.
        printed = b"".join(process.stdout.readline() for _ in range(20))
        process.send_signal(signal.SIGINT)
        printed += process.communicate(timeout=30)[0]
    assert process.returncode == 130
    records = json.loads(printed)
    assert 10 < len(records) < MAX_ENTRIES
    assert {record["solution"] for record in records} == {"L"}
