"""From a pack's entries to a published file."""

import contextlib
import functools
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import solvers
from frontends.dealing import deal, dealing_warnings
from frontends.play.packs import Level
from frontends.play.solutions import checked_win
from frontends.publication import MAX_LARGE_PER_PAGE, MAX_PUZZLES, Item, Publication
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.playing import level_of
from puzzlecli.packs.reading import InputFile
from puzzlecli.records import has_score
from puzzlecli.settings import Settings
from puzzlecore.answer import AnyAnswer
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import AnyPuzzle
from puzzlecore.running.budget import Budget
from puzzlecore.running.files import PartialFile, replacing, same_file
from puzzlecore.running.parallel import Cores, ordered_map
from puzzlecore.words import printable_line
from solvers.analysis import analysis_for

KINDS = {".pdf": "pdf", ".html": "html", ".htm": "html"}


class Export(NamedTuple):
    """What a user asks `export` for. `with_sandbox` is for a page, and the layout for a PDF."""

    output: str
    paths: Sequence[str] = ()
    gameid: str | None = None
    title: str | None = None
    with_answers: bool = True
    per_page: int | None = None
    paper: str = "a4"
    settings: Settings = Settings()
    cores: Cores = Cores(1)
    sheets: int | None = None
    key: str | None = None
    large_print: bool = False
    with_sandbox: bool = False

    def run(self, on_item: Callable[[], None] = lambda: None) -> list[str]:
        """Write the export, and return its warnings."""
        self._check_options()
        self._check_files()
        titles: list[str] = []
        authors: list[str] = []
        notes: list[str] = []

        def entries() -> Iterator[Entry]:
            if self.gameid is not None:
                yield Entry(self.gameid)
            for path in self.paths:
                with InputFile(path) as pack:
                    yield from pack
                    titles.append(pack.layout.title)
                    authors.append(pack.layout.author)
                    notes.append(pack.layout.notes)

        items, warnings = _gather(entries(), self.settings, self.cores, on_item)
        files = [os.path.splitext(os.path.basename(path))[0] for path in self.paths if path != "-"]
        packs = _distinct(map(printable_line, [*titles, *(item.pack for item in items)]))
        title = (
            printable_line(self.title or "") or [*packs, *map(printable_line, files), "Puzzles"][0]
        )
        if len(packs) == 1:
            items = [item._replace(pack="") for item in items]
        author, about = ", ".join(_distinct(authors)), "\n\n".join(_distinct(notes))
        sheets = deal(items, self.sheets) if self.sheets else []
        warnings += dealing_warnings(items, self.sheets) if self.sheets else []
        with_answers = self.with_answers and self.key is None
        publication = Publication(
            title, items, with_answers, author, about, sheets, self.with_sandbox
        )
        return warnings + _write(self.output, publication, self)

    def _check_options(self) -> None:
        for_pdf = {
            "--sheets": self.sheets,
            "--key": self.key is not None,
            "--large-print": self.large_print,
        }
        if kind_of(self.output) != "pdf" and (given := [n for n, on in for_pdf.items() if on]):
            raise InputError(f"{given[0]} is for print, so --output must end in .pdf")
        if self.key is not None and not self.key.lower().endswith(".pdf"):
            raise InputError("the name of a key must end in .pdf")
        if self.key is not None and not self.with_answers:
            raise InputError(
                "--key writes the answers, and --no-answers asks for none; "
                "--key alone leaves them out of the sheets"
            )
        if self.large_print and (self.per_page or 1) > MAX_LARGE_PER_PAGE:
            raise InputError(f"with --large-print, --per-page is at most {MAX_LARGE_PER_PAGE}")

    def _check_files(self) -> None:
        """A file that cannot be written is better found before the puzzles are solved."""
        if self.key is not None and same_file(self.key, self.output):
            raise InputError("--key and --output name the same file; the key needs its own")
        for what, target in (("an export", self.output), ("a key", self.key)):
            if target is not None:
                if any(same_file(0 if path == "-" else path, target) for path in self.paths):
                    raise InputError(f"{what} cannot replace its own pack")
                PartialFile(target).discard()


def _distinct(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, texts)))


def kind_of(path: str) -> str:
    if kind := KINDS.get(os.path.splitext(path)[1].lower()):
        return kind
    raise InputError("the name of an export must end in .pdf or .html")


def _gather(
    entries: Iterable[Entry],
    settings: Settings,
    cores: Cores,
    on_item: Callable[[], None],
) -> tuple[list[Item], list[str]]:
    """The items, and warnings.

    All entries are read before any is solved, so that a bad one is refused at once.
    Raises InputError: a sheet with a puzzle missing would number the rest wrongly.
    """
    levels: list[Level] = []
    warnings: list[str] = []
    for entry in entries:
        if len(levels) == MAX_PUZZLES:
            raise InputError(f"an export may hold up to {MAX_PUZZLES:,} puzzles")
        doubts: list[str] = []
        try:
            levels.append(level_of(entry, settings, doubts))
        except InputError as error:
            raise InputError(f"{entry.locate(str(error))}; nothing was exported") from None
        warnings += map(entry.locate, doubts)
    if not levels:
        raise InputError("the input holds no puzzles")
    items, work = [], functools.partial(_answered, settings.time_limit)
    asked = [(level.gameid, level.solution) for level in levels]
    with contextlib.closing(ordered_map(work, asked, cores)) as results:
        for number, (level, (item, fails)) in enumerate(zip(levels, results, strict=True), start=1):
            items.append(
                item._replace(
                    name=level.name, notes=level.notes, author=level.author, pack=level.pack
                )
            )
            if fails:
                warnings.append(f"the solution of puzzle {number} does not win, and is not used")
            on_item()
    return items, warnings


def _answered(
    time_limit: float | None, asked: tuple[str, str | None], jobs: int
) -> tuple[Item, bool]:
    """The item, and whether the solution that came with it fails."""
    puzzle, budget = read_gameid(asked[0]), Budget.starting_now(time_limit, jobs)
    known = checked_win(puzzle, asked[1])
    par = analysis_for(puzzle.game).par(puzzle)
    answer, by_solver = _answer(puzzle, known, budget)
    return Item(puzzle, answer, par, by_solver=by_solver), asked[1] is not None and not known


def _answer(puzzle: AnyPuzzle, known: AnyAnswer | None, budget: Budget) -> tuple[AnyAnswer, bool]:
    """The answer, and whether it is the solver's.

    The pack's own solution is kept unless it is beaten, since its notes may speak of it.
    """
    # Where the mark to aim for is Par, seconds of search for each puzzle would buy little.
    by_par = has_score(puzzle.game) and not budget.timed
    if by_par and (quick := known or _par_answer(puzzle)):
        return quick, False
    found = solvers.solve(puzzle, None, budget, known)
    if known and not (found.status == "solved" and found.beats(known)):
        return known._replace(optimal=found.optimal), False
    return found, True


def _par_answer(puzzle: AnyPuzzle) -> AnyAnswer | None:
    return checked_win(puzzle, analysis_for(puzzle.game).par_solution(puzzle))


def _write(path: str, publication: Publication, export: Export) -> list[str]:
    """Write all of each file or none of it, and neither until both are drawn. Returns warnings."""
    with replacing(path) as file:
        if kind_of(path) == "pdf":
            from frontends.paper import write_key, write_pdf  # The library is slow to import.

            paper, large = export.paper, export.large_print
            warnings = write_pdf(file, publication, export.per_page, paper, large=large)
            if export.key is not None:
                file.flush()  # A full disk must not leave a new key beside the old sheets.
                with replacing(export.key) as key:
                    write_key(key, publication, paper, large=large)
            return warnings
        from frontends.web import write_html

        return write_html(file, publication)
