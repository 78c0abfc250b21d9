"""What the commands that judge puzzles share: one GameID or a file in, records out."""

import contextlib
import functools
from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING

from puzzlecli.packs.entries import Entry
from puzzlecli.packs.writing import Destination, Writer
from puzzlecli.records import Exit, Record, Report, exit_code
from puzzlecli.terminal import Progress, tell
from puzzlecore.running.parallel import Cores, Work, ordered_map

if TYPE_CHECKING:
    from puzzlecli.packs.reading.runs import Run
    from puzzlecli.packs.writing.alike import AlikeRecords
    from puzzlecli.tasks.solve_many import RunWork

MAX_WARNINGS = 20
"""More than this would bury the errors."""

Listener = Callable[[Entry, Report], None]


def ignore(entry: Entry, report: Report) -> None:
    """The listener for a command that needs none."""


def run_one(
    work: Work[Entry, Report],
    entry: Entry,
    destination: Destination,
    cores: Cores,
    as_text: Callable[[Record], str],
    on_report: Listener = ignore,
    judge: Callable[[Record], Exit] = exit_code,
) -> Exit:
    with Writer(destination, as_text, many=False) as writer:
        [report] = ordered_map(work, [entry], cores)
        on_report(entry, report)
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
    as_text: Callable[[Entry, Record], str],
    on_report: Listener = ignore,
    judge: Callable[[Record], Exit] = exit_code,
    run_work: "RunWork | None" = None,
    replays: bool = False,
) -> Counter[Exit]:
    """Report every entry of a file, and count the outcomes. `on_report` may change a record.

    `run_work` takes the place of `work`, and of `on_report`, for long runs of plain lines.
    `replays` says that the work checks each entry's own solution.
    """
    # These are not needed for one GameID, which must start fast.
    from puzzlecli.packs.claims import with_standing_verdict
    from puzzlecli.packs.reading import InputFile
    from puzzlecli.packs.results import results_for

    outcomes: Counter[Exit] = Counter()
    warned = 0
    errors_show_already = destination.is_terminal and destination.format == "text"
    with InputFile(path) as pack, results_for(path, pack, destination, as_text) as results:
        if replays and results.in_place:
            work = functools.partial(with_standing_verdict, work)
        reports = ordered_map(
            functools.partial(_work_on, work, run_work),
            results.entries(run_work.gameid_pattern if run_work else None),
            cores,
            read_ahead=not pack.is_pipe,
            is_large=lambda item: not isinstance(item, Entry),
        )
        with Progress(verb, pack.likely_total) as progress, contextlib.closing(reports):
            for report in reports:
                if not isinstance(report, Report):
                    results.writer.write_alike(report)
                    for model, count in report.counted_models():
                        outcomes[judge(model)] += count
                        progress.done += count
                    continue
                on_report(results.next_entry(), report)
                record = report.record
                for warning in report.warnings:
                    warned += 1
                    if warned <= MAX_WARNINGS:
                        tell(str(warning), "warning")
                if record["status"] == "error" and not errors_show_already:
                    tell(record["reason"], "error")
                results.write(report)
                outcomes[judge(record)] += 1
                progress.done += 1
        results.finish(unread=outcomes[Exit.BAD_INPUT])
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
