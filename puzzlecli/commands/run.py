"""What `solve` and `validate` share: one GameID or a file in, records out, an exit code."""

import contextlib
import os
from collections import Counter
from collections.abc import Callable

import click

from puzzlecli import describe
from puzzlecli.entries import Entry
from puzzlecli.records import Exit, Record, Report, exit_code
from puzzlecli.terminal import Progress, tell
from puzzlecli.writing import Destination, Writer
from puzzlecore.parallel import Cores, Work, ordered_map

MAX_WARNINGS = 20
"""More than this would bury the errors."""


def check_one_source(gameid: str | None, input_path: str | None) -> None:
    if (gameid is None) == (input_path is None):
        raise click.UsageError("Give either --gameid or --input.")


def run_one(
    work: Work[Entry, Report],
    entry: Entry,
    destination: Destination,
    cores: Cores,
    as_text: Callable[[Record], str],
    on_record: Callable[[Record], None] = lambda record: None,
) -> Exit:
    with Writer(destination, as_text, many=False) as writer:
        [(record, warnings)] = ordered_map(work, [entry], cores)
        on_record(record)
        for warning in warnings:
            tell(warning, "warning")
        if record["status"] == "error":
            tell(record["reason"], "error")
            writer.spare_target = True
        if record["status"] != "error" or destination.format != "text":
            writer.write(record)
    return exit_code(record)


def run_batch(
    verb: str,
    work: Work[Entry, Report],
    path: str,
    destination: Destination,
    cores: Cores,
    on_record: Callable[[Record], None] = lambda record: None,
) -> Counter[Exit]:
    """Report every entry of a file, and count the outcomes."""
    from puzzlecli.reading import InputFile  # Not needed for one GameID, which must start fast.

    outcomes: Counter[Exit] = Counter()
    warned = 0
    errors_show_already = destination.is_terminal and destination.format == "text"
    with (
        InputFile(path) as entries,
        Writer(destination, describe.one_line, many=True) as writer,
        Progress(verb, entries.likely_total) as progress,
        contextlib.closing(
            ordered_map(work, entries, cores, read_ahead=not entries.is_pipe)
        ) as reports,
    ):
        writer.eager = entries.is_pipe
        for record, warnings in reports:
            for warning in warnings:
                warned += 1
                if warned <= MAX_WARNINGS:
                    tell(warning, "warning")
            if record["status"] == "error" and not errors_show_already:
                tell(record["reason"], "error")
            writer.write(record)
            on_record(record)
            outcomes[exit_code(record)] += 1
            progress.done += 1
        # Results in place of their input would lose whatever could not be read.
        writer.spare_target = outcomes[Exit.BAD_INPUT] > 0 and same_file(path, destination.path)
    if warned > MAX_WARNINGS:
        tell(f"and {warned - MAX_WARNINGS:,} more like these", "warning")
    return outcomes


def same_file(path: str, other: str | None) -> bool:
    try:
        return other is not None and os.path.samefile(0 if path == "-" else path, other)
    except OSError:
        return other is not None and os.path.realpath(path) == os.path.realpath(other)
