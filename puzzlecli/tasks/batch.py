"""What the commands that judge puzzles share: one GameID or a file in, records out.

Any form of input gives chunks of entries, the work takes a chunk, and one writer takes the records.
"""

import contextlib
import functools
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from puzzlecli.packs.entries import Entry
from puzzlecli.packs.writing import Destination, Writer
from puzzlecli.records import Exit, Record, Report, exit_code, gravest
from puzzlecli.terminal import Progress, Warnings, tell
from puzzlecore.running.parallel import Cores, Work, ordered_map

if TYPE_CHECKING:
    from puzzlecli.packs.reading import InputFile

PREVIEW_SECONDS = 0.5
"""How long a pipe may be silent before a task goes without its preview."""

Listener = Callable[[Entry, Report], None]


class Task(NamedTuple):
    """What a command does to each entry, and how it tells the result."""

    verb: str
    work: Work[Entry, Report]
    in_full: Callable[[Record], str]
    in_batch: Callable[[Entry, Record], str]
    """The text for one GameID, and for an entry of a file."""
    listeners: Sequence[Listener] = ()
    """Functions that hear every report in order, and may change its record."""
    judge: Callable[[Record], Exit] = exit_code
    replays: bool = False
    """Whether the work checks each entry's own solution."""
    chunk_work: Work[list[Entry], list[Report]] | None = None
    """What `work` gives for each of some entries, where it is quicker with many at once."""
    preview: Callable[[list[Entry]], None] | None = None
    """A function that is shown all the entries first, if they are few."""


def run_one(task: Task, entry: Entry, destination: Destination, cores: Cores) -> Exit:
    if task.preview:
        task.preview([entry])
    with Writer(destination, task.in_full, many=False) as writer:
        [report] = ordered_map(task.work, [entry], cores)
        for listener in task.listeners:
            listener(entry, report)
        record = report.record
        for warning in report.warnings:
            tell(str(warning), "warning")
        if record["status"] == "error":
            tell(record["reason"], "error")
            writer.worthless = True
        if record["status"] != "error" or destination.format != "text":
            writer.write(record)
    return task.judge(record)


def run_batch(task: Task, path: str, destination: Destination, cores: Cores) -> Counter[Exit]:
    """Report every entry of a file, and count the outcomes."""
    # These are not needed for one GameID, which must start fast.
    from puzzlecli.packs.claims import with_standing_verdict
    from puzzlecli.packs.reading import InputFile
    from puzzlecli.packs.results import results_for
    from puzzlecli.tasks.chunks import chunks_of

    outcomes: Counter[Exit] = Counter()
    errors_show_already = destination.is_terminal and destination.format == "text"
    with (
        Warnings() as warnings,
        _previewed(InputFile(path), task) as pack,
        results_for(path, pack, destination, task.in_batch) as results,
    ):
        work = task.work
        if task.replays and results.in_place:
            work = functools.partial(with_standing_verdict, work)
        answered = ordered_map(
            task.chunk_work or functools.partial(_each, work),
            chunks_of(results.entries(), pack, gathering=task.chunk_work is not None),
            cores,
            ends_chunk=lambda entries: len(entries) != 1,
            ends_turn=lambda entries: not entries,
        )
        with Progress(task.verb, results.likely_total) as progress, contextlib.closing(answered):
            for reports in answered:
                for report in reports:
                    entry = results.next_entry()
                    for listener in task.listeners:
                        listener(entry, report)
                    for warning in report.warnings:
                        warnings.tell(str(warning))
                    if report.record["status"] == "error" and not errors_show_already:
                        tell(report.record["reason"], "error")
                    results.write(report)
                    outcomes[task.judge(report.record)] += 1
                results.writer.send_on(at_once=not reports)
                progress.done += len(reports)
        results.finish(unread=outcomes[Exit.BAD_INPUT])
    return outcomes


def run(task: Task, source: Entry | str, destination: Destination, cores: Cores) -> Exit:
    """Report one entry, or each entry of the file at a path."""
    if isinstance(source, Entry):
        return run_one(task, source, destination, cores)
    if not (outcomes := run_batch(task, source, destination, cores)):
        tell("the input holds no puzzles", "warning")
    return gravest(outcomes)


def _previewed(pack: "InputFile", task: Task) -> "InputFile":
    if task.preview:
        entries, is_all = pack.first_entries(PREVIEW_SECONDS)
        if is_all:
            task.preview(entries)
    return pack


def _each(work: Work[Entry, Report], entries: list[Entry], jobs: int) -> list[Report]:
    return [work(entry, jobs) for entry in entries]
