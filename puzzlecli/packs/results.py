"""A batch's results: each entry's record, with all of the entry that is its user's.

Where the results replace the pack, or a table gives a table, they keep its shape too.
"""

import itertools
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Self

from puzzlecli.packs.entries import Entry
from puzzlecli.packs.fields import names_a_place
from puzzlecli.packs.layout import Layout
from puzzlecli.packs.line import Line, line_of, with_previous_solution
from puzzlecli.packs.ownership import could_be_ours, merged, outdated_by_an_edit
from puzzlecli.packs.reading import InputFile, Item
from puzzlecli.packs.reading.expected import MAX_ITEM_CHARS
from puzzlecli.packs.workbook import refuse_rewriting
from puzzlecli.packs.writing import Destination, Writer
from puzzlecli.packs.writing.destination import TABLES
from puzzlecli.records import GameIDWarning, Record, Report
from puzzlecli.terminal import tell
from puzzlecore.errors import InputError, MachineError
from puzzlecore.running.files import keep_old_copy, open_descriptor, same_file
from puzzlecore.words import quoted

MAX_NAMED = 40
"""How many losses a warning names. That is room for every field of ours."""

AsText = Callable[[Entry, Record], str]


def replaces_input(path: str, destination: Destination) -> bool:
    """Whether the results go in place of a file. Raises InputError where they may not."""
    source = 0 if path == "-" else path
    results = 1 if destination.path is None else open_descriptor(destination.path)
    if any(stream is not None and same_file(source, stream) for stream in (results, 2)):
        raise InputError(
            "the output is redirected into the input file; to update a pack, name it as --output"
        )
    if destination.path is None or not same_file(source, destination.path):
        return False
    refuse_rewriting(path, destination.path)
    if destination.format == "xlsx":
        raise InputError("a workbook cannot replace its input; give --output another name")
    return True


def results_for(path: str, pack: InputFile, destination: Destination, as_text: AsText) -> "Results":
    if replaces_input(path, destination):
        return UpdatedPack(pack, destination)
    if destination.format in TABLES:
        return ShapedResults(pack, destination, as_text)
    return Results(pack, destination, as_text)


class Results:
    """Both ends of a batch: it feeds in the entries, and writes each one's report in turn."""

    in_place = False

    def __init__(
        self,
        pack: InputFile,
        destination: Destination,
        as_text: AsText,
        layout: Layout | None = None,
        items: Iterator[Item] | None = None,
    ) -> None:
        self._pack, self._destination = pack, destination
        self._waiting: deque[Entry | str] = deque()
        self._entry = Entry("")
        self._losses: dict[str, None] = {}
        self.writer = Writer(
            destination, lambda record: as_text(self._entry, record), many=True, layout=layout
        )
        self._items = pack.items() if items is None else items
        self._keeps_comments = layout is not None and destination.format in ("text", *TABLES)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        self.writer.__exit__(kind, *details)

    def entries(self) -> Iterator[Entry | None]:
        """The entries, and None for each line that holds none."""
        for item in self._items:
            if isinstance(item, Entry):
                self._waiting.append(item)
                yield item
                continue
            if self._keeps_comments:
                self._waiting.append(item)
            elif self.in_place and item.strip(",;\t "):
                self._lose("its comments")
            yield None

    def likely_total(self) -> float | None:
        return self._pack.likely_total(self.writer.count + len(self._waiting))

    def next_entry(self) -> Entry:
        """Go on to the entry whose report comes next."""
        while isinstance(item := self._waiting.popleft(), str):
            self.writer.add_comment(item)
        self._entry = item
        return item

    def write(self, report: Report) -> None:
        entry, result = self._entry, report.record
        if self._destination.format == "text" or not entry.fields:
            self.writer.add(result)
            return
        record, lost = merged(entry, result)
        self.writer.add(record)
        if lost and result["status"] != "error":
            game = result["game"]
            self._lose_fields([n for n in lost if not could_be_ours(n, entry.fields, game)])

    def finish(self, unread: int) -> None:
        """End a run that was not cut short, in which `unread` entries could not be read."""
        self._write_last_comments(unread)
        if self._losses:
            tell(f"the results replace your values in {self._named_losses()}", "warning")

    def _write_last_comments(self, unread: int) -> None:
        self._pack.close()  # Windows cannot replace a file that is open.
        self.writer.worthless = unread == self.writer.count
        for line in self._waiting:
            self.writer.add_comment(str(line))

    def _lose_fields(self, names: list[str]) -> None:
        for name in names:
            self._lose(f"the field {quoted(name)}")

    def _lose(self, what: str) -> None:
        if len(self._losses) <= MAX_NAMED:
            self._losses[what] = None

    def _named_losses(self) -> str:
        return ", ".join([*self._losses][:MAX_NAMED]) + " and more" * (
            len(self._losses) > MAX_NAMED
        )


class ShapedResults(Results):
    """Results with the title, comments and columns of an input that has the same format."""

    def __init__(self, pack: InputFile, destination: Destination, as_text: AsText) -> None:
        # The first entry settles the layout, which the writer needs.
        items, opening = pack.items(), []
        for item in items:
            opening.append(item)
            if isinstance(item, Entry):
                break
        if destination.by_default:
            destination = Destination(pack.layout.format or "text", destination.path)
        formats = {pack.layout.format, destination.format}
        self._alike = len(formats) == 1 or formats == {*TABLES}
        layout = pack.layout if self._alike else None
        super().__init__(pack, destination, as_text, layout, itertools.chain(opening, items))


class UpdatedPack(ShapedResults):
    """Results that replace their input. If anything has no place in them, the old file is kept."""

    in_place = True

    def __init__(self, pack: InputFile, destination: Destination) -> None:
        super().__init__(pack, destination, _updated_line)
        self._path = str(destination.path)
        self.writer.last_check = self._keep_what_would_be_lost

    def write(self, report: Report) -> None:
        entry, result = self._entry, report.record
        if any(isinstance(warning, GameIDWarning) for warning in report.warnings):
            self._lose("a GameID as it was given")
        if entry.line:
            self._check_line(entry.line, result)
        record: Mapping[str, Any] = result
        if self._destination.format != "text":
            record, lost = merged(entry, self._renumbered(result))
            self._lose_fields(lost)
        elif not entry.line:
            ours = outdated_by_an_edit(entry, result["game"])
            lost = [name for name in entry.fields if name not in ours or name == "given"]
            self._lose_fields([*lost, *merged(entry, result)[1]])
        self.writer.add(record)

    def _check_line(self, line: Line, result: Record) -> None:
        # A score beside a solution is that solution's, and can be had from it again.
        is_its_score = line.solution and line.remark and "score" in line.remark.values
        if line.remark and not is_its_score and line.remark.is_a_users_too(result):
            self._lose("a comment that reads as a result")
        if self._destination.format == "text":
            if line.figures and line_of(result).figures not in ("", line.figures):
                self._lose("a comment that reads as a result")
            return
        if line.says_more_than_its_labels:
            self._lose("its comments")
        if line.is_numbered:
            self._lose("its numbering")

    def _renumbered(self, result: Record) -> Record:
        """The record, with a reason that names its place in the new file."""
        number = self.writer.count + 1
        places = {"json": f"line {number + 1}, item {number}", "jsonl": f"line {number}"}
        place, reason = places.get(self._destination.format), result.get("reason")
        if place is None or result["status"] == "error" or not names_a_place(reason):
            return result
        return {**result, "reason": place + str(reason).removeprefix(self._entry.place)}

    def finish(self, unread: int) -> None:
        self._write_last_comments(unread)
        # Results in place of their input would lose whatever could not be read.
        self.writer.spare_target = unread > 0
        layout = self._pack.layout
        if layout.joined:
            self._lose("its later headers")
        if self._alike:
            return
        if any(row.strip(f"{layout.delimiter} ") for row in layout.preamble):
            self._lose("its title")
        if layout.wrapper and (layout.wrapper.before or layout.wrapper.after):
            self._lose('the fields around "puzzles"')

    def _keep_what_would_be_lost(self) -> None:
        name = quoted(self._path, 200)
        if self._pack.has_changed(self._path):
            raise MachineError(f"{name} was saved by something else during the run, and stays so")
        if self.writer.longest > MAX_ITEM_CHARS:
            limit = f"the limit of {MAX_ITEM_CHARS:,} characters"
            raise MachineError(f"{name} is unchanged, since a result is longer than {limit}")
        if self._losses:
            copy = quoted(keep_old_copy(self._path), 200)
            lost = self._named_losses()
            tell(f"the results do not keep {lost}, so the old file is kept as {copy}", "warning")


def _updated_line(entry: Entry, record: Record) -> str:
    line = line_of(record)
    if "solution_given" in record and not record["valid"]:
        line = line._replace(solution=None)  # Nothing on the line would say that it is ours.
    return with_previous_solution((entry.line or Line("")).answered(line), record).text()
