"""Long lists are solved many at once. A pipe's lines never are, so it shows what must come out."""

import json
import random
import signal
import subprocess

import pytest

from puzzlecli.packs.reading import InputFile
from puzzlecli.packs.reading.runs import LONGEST_RUN, SHORTEST_FIRST_RUN, SHORTEST_RUN, Run
from solvers.icecream import PLAIN_GAMEID as BARE_GAMEID
from tests.support import BEST_152, COMMAND, NO_WIN, ONE_MOVE, TWO_BALLS, run, start

ALREADY_WON = "05555999999999999999999999999"
ODD_LINES = [
    "# a comment",
    "",
    "123",
    "1" * 30,
    "1" * 15 + "0" * 14,
    "\uff11" * 29,
    "\u0661" * 29,
    "no puzzle",
    f"{ONE_MOVE} R",
    f"{ONE_MOVE} ",
    f"icecream:{NO_WIN}",
    TWO_BALLS,
    json.dumps({"gameid": ONE_MOVE, "name": "<gameid>"}),
]


def gameids(count):
    rng = random.Random(count)
    return [f"{rng.randrange(10**29):029}" for _ in range(count)]


def messy_list():
    lines = [ONE_MOVE, NO_WIN, BEST_152, ALREADY_WON, *gameids(SHORTEST_FIRST_RUN)]
    for odd in ODD_LINES:
        lines += [odd, *gameids(3)]
    lines += ["1" * 15 + "0" * 14, NO_WIN, *gameids(SHORTEST_RUN), "12", ONE_MOVE]
    return "\r\n".join(lines).encode()


def from_file_and_pipe(source, *options):
    results = [
        subprocess.run(
            [*COMMAND, "solve", "--input", name, *options], input=piped, capture_output=True
        )
        for name, piped in ((source, b""), ("-", source.read_bytes()))
    ]
    return [(result.returncode, result.stderr, result.stdout.split(b"\n")) for result in results]


def run_lengths(source):
    with InputFile(str(source)) as pack:
        items = pack.entries_and_runs(BARE_GAMEID)
        return [len(item.gameids) for item in items if isinstance(item, Run)]


@pytest.mark.parametrize(
    "options",
    [
        "--format text --jobs 1",
        "--format json --jobs 2",
        "icecream --format jsonl --strict --time-limit 5 --jobs 1",
        "--format csv --jobs 1",
    ],
)
def test_runs_change_nothing_in_a_messy_list(tmp_path, options):
    source = tmp_path / "ids.txt"
    source.write_bytes(messy_list())
    assert len(run_lengths(source)) == 2
    ours, expected = from_file_and_pipe(source, *options.split())
    assert ours == expected
    assert ours[0] == 2


def test_an_unsolvable_puzzle_inside_a_run_sets_the_exit_code(tmp_path):
    source = tmp_path / "ids.txt"
    for middle, code in ((NO_WIN, 3), (ALREADY_WON, 0)):
        source.write_text("\n".join([ONE_MOVE] * 9 + [middle] + [ONE_MOVE] * SHORTEST_FIRST_RUN))
        assert run("solve", "--input", source, "--jobs", 1).returncode == code


def test_runs_are_bounded_and_short_lists_have_none(tmp_path):
    source = tmp_path / "ids.txt"
    source.write_text(f"{ONE_MOVE}\n" * (2 * LONGEST_RUN + SHORTEST_RUN + 9))
    *whole, rest = run_lengths(source)
    assert whole == [LONGEST_RUN, LONGEST_RUN]
    assert rest >= SHORTEST_RUN
    source.write_text(f"{ONE_MOVE}\n" * SHORTEST_FIRST_RUN)
    assert run_lengths(source) == []


@pytest.mark.parametrize("count", [1000, 5000])
def test_the_lines_before_bytes_that_are_not_text_are_kept(tmp_path, count):
    source = tmp_path / "ids.txt"
    source.write_bytes(f"{ONE_MOVE}\n".encode() * count + b"\xff\n")
    with InputFile(str(source)) as pack, InputFile(str(source)) as again:
        *entries, fault = pack
        *items, same_fault = again.entries_and_runs(BARE_GAMEID)
    assert fault.error
    assert same_fault == fault
    assert sum(len(item.gameids) if isinstance(item, Run) else 1 for item in items) == len(entries)


def test_ctrl_c_inside_a_run_leaves_a_whole_array(tmp_path):
    source = tmp_path / "ids.txt"
    source.write_text(f"{ONE_MOVE}\n" * 3 * LONGEST_RUN)
    with start("solve", "--input", source, "--json", "--jobs", 1, bufsize=0) as process:
        # The pipe holds far less than a run, so the command is still writing its first.
        printed = b"".join(process.stdout.readline() for _ in range(20))
        process.send_signal(signal.SIGINT)
        printed += process.communicate(timeout=30)[0]
    assert process.returncode == 130
    records = json.loads(printed)
    assert 10 < len(records) < LONGEST_RUN
    assert {record["solution"] for record in records} == {"L"}


def test_lines_too_few_for_a_run_are_read_as_ever(tmp_path):
    source = tmp_path / "ids.txt"
    source.write_text("\n".join([*gameids(9), *ODD_LINES, *gameids(5), "12", *gameids(4)]), "utf-8")
    with InputFile(str(source)) as pack, InputFile(str(source)) as again:
        assert list(pack.entries_and_runs(BARE_GAMEID)) == list(again)
