"""What `solve` and `validate` share: one GameID or a file in, records out, an exit code."""

import contextlib
import functools
from collections import Counter
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import click

from puzzlecli import describe
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.writing import Destination, Writer
from puzzlecli.records import Exit, Record, Report, exit_code
from puzzlecli.terminal import Progress, tell
from puzzlecore.errors import InputError
from puzzlecore.running.files import keep_old_copy, open_descriptor, same_file
from puzzlecore.running.parallel import Cores, Work, ordered_map
from puzzlecore.words import quoted

if TYPE_CHECKING:
    from puzzlecli.packs.reading.runs import Run
    from puzzlecli.packs.writing.alike import AlikeRecords
    from puzzlecli.solving_many import RunWork

MAX_WARNINGS = 20
"""More than this would bury the errors."""
MAX_LOSSES = 4


def check_one_source(
    gameid: str | None, input_path: str | None, solution: str | None = None
) -> None:
    if (gameid is None) == (input_path is None):
        raise click.UsageError("Give either --gameid or --input.")
    if solution is not None and gameid is None:
        raise click.UsageError("--solution goes with --gameid; a file holds its own solutions.")


def ignore(report: Report) -> None:
    """The listener for a command that needs none."""


def run_one(
    work: Work[Entry, Report],
    entry: Entry,
    destination: Destination,
    cores: Cores,
    as_text: Callable[[Record], str],
    on_report: Callable[[Report], None] = ignore,
    judge: Callable[[Record], Exit] = exit_code,
) -> Exit:
    with Writer(destination, as_text, many=False) as writer:
        [report] = ordered_map(work, [entry], cores)
        on_report(report)
        record = report.record
        for warning in report.warnings:
            tell(str(warning), "warning")
        if record["status"] == "error":
            tell(record["reason"], "error")
            writer.worthless = True
        if record["status"] != "error" or destination.format != "text":
            writer.write(record)
    return judge(record)


def run_batch(
    verb: str,
    work: Work[Entry, Report],
    path: str,
    destination: Destination,
    cores: Cores,
    on_report: Callable[[Report], None] = ignore,
    as_text: Callable[[Record], str] = describe.one_line,
    judge: Callable[[Record], Exit] = exit_code,
    run_work: "RunWork | None" = None,
) -> Counter[Exit]:
    """Report every entry of a file, and count the outcomes. `on_report` may change a record.

    `run_work` takes the place of `work`, and of `on_report`, for long runs of plain lines.
    """
    # These are not needed for one GameID, which must start fast.
    from puzzlecli.packs.carrying import Carrier
    from puzzlecli.packs.reading import InputFile

    in_place = _replaces_its_input(path, destination)
    outcomes: Counter[Exit] = Counter()
    warned = 0
    errors_show_already = destination.is_terminal and destination.format == "text"
    with InputFile(path) as pack:
        carrier = None
        entries: Iterator[Entry | Run] = iter(pack)
        if in_place or destination.format == "csv":
            carrier = Carrier(pack, destination, in_place=in_place)
            entries = carrier.entries()
            writer = Writer(carrier.destination, carrier.as_text, many=True, layout=carrier.layout)
        else:
            writer = Writer(destination, as_text, many=True)
            # A run is held back until it ends, and a pipe's sender may be waiting for an answer.
            if run_work and not pack.is_pipe:
                entries = pack.entries_and_runs(run_work.gameid_pattern)
        writer.eager = pack.is_pipe
        reports = ordered_map(
            functools.partial(_work_on, work, run_work),
            entries,
            cores,
            read_ahead=not pack.is_pipe,
            is_large=lambda item: not isinstance(item, Entry),
        )
        with writer, Progress(verb, pack.likely_total) as progress, contextlib.closing(reports):
            for report in reports:
                if not isinstance(report, Report):
                    writer.write_alike(report)
                    for model, count in report.counted_models():
                        outcomes[judge(model)] += count
                        progress.done += count
                    continue
                on_report(report)
                record = report.record
                for warning in report.warnings:
                    warned += 1
                    if warned <= MAX_WARNINGS:
                        tell(str(warning), "warning")
                if record["status"] == "error" and not errors_show_already:
                    tell(record["reason"], "error")
                if carrier:
                    carrier.write(writer, report)
                else:
                    writer.write(record)
                outcomes[judge(record)] += 1
                progress.done += 1
            pack.close()  # Windows cannot replace a file that is open.
            writer.worthless = outcomes[Exit.BAD_INPUT] == outcomes.total()
            # Results in place of their input would lose whatever could not be read.
            writer.spare_target = in_place and outcomes[Exit.BAD_INPUT] > 0
            if carrier:
                carrier.finish(writer)
                if in_place and not (writer.worthless or writer.spare_target):
                    _keep_old_pack(str(destination.path), list(carrier.losses))
    if warned > MAX_WARNINGS:
        tell(f"and {warned - MAX_WARNINGS:,} more like these", "warning")
    return outcomes


def _work_on(
    work: Work[Entry, Report], run_work: "RunWork | None", item: "Entry | Run", jobs: int
) -> "Report | AlikeRecords":
    if isinstance(item, Entry):
        return work(item, jobs)
    assert run_work
    return run_work.records(item)


def _replaces_its_input(path: str, destination: Destination) -> bool:
    """Raises InputError if results or messages would be added to the input, to be read in turn."""
    source = 0 if path == "-" else path
    results = 1 if destination.path is None else open_descriptor(destination.path)
    if any(stream is not None and same_file(source, stream) for stream in (results, 2)):
        raise InputError(
            "the output is redirected into the input file; to update a pack, name it as --output"
        )
    return destination.path is not None and same_file(source, destination.path)


def _keep_old_pack(path: str, losses: list[str]) -> None:
    if losses:
        listed = ", ".join(losses[:MAX_LOSSES]) + " and more" * (len(losses) > MAX_LOSSES)
        copy = quoted(keep_old_copy(path), 200)
        tell(f"the results do not keep {listed}, so the old file is kept as {copy}", "warning")
