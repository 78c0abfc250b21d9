"""Marking rows of answers, with each distinct puzzle solved once.

Workers read and replay the replies. The first row of a puzzle also has it solved, and since results
come in order, its standard is at hand for every later row.
"""

import contextlib
import functools
import hashlib
from collections import OrderedDict, deque
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Any, NamedTuple

from puzzlecli.packs.answers import Row
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.puzzles import named_puzzle
from puzzlecli.settings import Settings
from puzzlecli.tasks.mark.verdicts import (
    Attempt,
    Mark,
    Standard,
    attempt_in,
    check_length,
    error_mark,
    mark_of,
    standard_for,
)
from puzzlecli.tasks.solve import ECHOED_CHARS
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid
from puzzlecore.jsontext import folded
from puzzlecore.running.budget import Budget
from puzzlecore.running.parallel import Cores, ordered_map

MAX_STANDARDS = 1_000_000
"""How many puzzles' standards are kept, at about 300 bytes each. The least lately used goes."""
PARSED_PUZZLES = 2048
LONG_REPLY_CHARS = 20_000

_parsed = functools.lru_cache(PARSED_PUZZLES)(read_gameid)


class Marked(NamedTuple):
    row: Row
    mark: Mark
    warnings: tuple[str, ...] = ()

    def record(self) -> dict[str, Any]:
        """The row's own fields, and then the mark."""
        fields = self.row.entry.fields
        # Of an earlier mark, nothing stays that this one has no need to write.
        stale = ("status",) if "verdict" in fields and fields.get("status") == "error" else ()
        ours = _our_spellings(tuple(fields), tuple(self.mark)) + stale
        return {**{name: fields[name] for name in fields if name not in ours}, **self.mark}


@functools.lru_cache(16)
def _our_spellings(names: tuple[str, ...], ours: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for name in names if folded(name) in (*ours, "reason"))


class _Job(NamedTuple):
    """A reply for a worker to try. With no GameID, it is nothing to do."""

    gameid: str = ""
    reply: str = ""
    solve: bool = False


_PAUSE = _Job(reply="pause")


def _work(time_limit: float | None, job: _Job, jobs: int) -> tuple[Attempt | None, Standard | None]:
    if not job.gameid:
        return None, None
    puzzle = _parsed(job.gameid)
    standard = standard_for(puzzle, Budget.starting_now(time_limit, jobs)) if job.solve else None
    return attempt_in(puzzle, job.reply), standard


class _Open(NamedTuple):
    """A row whose puzzle is known, and whose reply is yet to be tried."""

    row: Row
    game: str
    gameid: str
    doubts: tuple[str, ...]
    standard: list[Standard]
    """The puzzle's standard once it is found, in a list that all of its rows share."""
    is_first: bool

    def marked(self, attempt: Attempt | None, standard: Standard | None) -> Marked:
        assert attempt
        if standard:
            self.standard[:] = [standard]
        mark = mark_of(self.game, self.gameid, attempt, self.standard[0])
        return Marked(self.row, mark, self.doubts)


class Marker:
    """A marker of rows, which remembers the standards of their puzzles."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._work = functools.partial(_work, settings.time_limit)
        self._standards: OrderedDict[bytes, list[Standard]] = OrderedDict()
        self._identify = functools.lru_cache(PARSED_PUZZLES)(self._identified)

    def mark(self, row: Row, jobs: int) -> Marked:
        if isinstance(item := self._open(row), Marked):
            return item
        return item.marked(*self._work(_Job(item.gameid, row.reply, not item.standard), jobs))

    def marks(
        self, rows: Iterable[Row | None], cores: Cores, is_quiet: Callable[[], bool]
    ) -> Generator[Marked | None, None, None]:
        """Each row's mark. At a None where the input `is_quiet`, all so far come, and then None."""
        waiting: deque[Marked | _Open | None] = deque()

        def jobs() -> Iterator[_Job]:
            for row in rows:
                if row:
                    waiting.append(item := self._open(row))
                    yield (
                        _Job(item.gameid, row.reply, item.is_first)
                        if isinstance(item, _Open)
                        else _Job()
                    )
                elif is_quiet():
                    waiting.append(None)
                    yield _PAUSE

        results = ordered_map(
            self._work,
            jobs(),
            cores,
            ends_chunk=lambda job: job is _PAUSE or len(job.reply) > LONG_REPLY_CHARS,
            ends_turn=lambda job: job is _PAUSE,
        )
        with contextlib.closing(results):
            for result in results:
                item = waiting.popleft()
                yield item.marked(*result) if isinstance(item, _Open) else item

    def _open(self, row: Row) -> _Open | Marked:
        """The row with its puzzle, or else its error."""
        entry, game, gameid = row.entry, self._settings.game, row.entry.gameid
        try:
            if entry.error:
                raise InputError(entry.error)
            game, gameid, key, doubts = self._identify(gameid, entry.game, entry.doubt)
            check_length(row.reply)
        except InputError as error:
            reason = entry.locate(str(error))
            return Marked(row, error_mark(game, gameid[:ECHOED_CHARS] or None, reason))
        is_first = key not in self._standards
        standard = self._standards.setdefault(key, [])
        self._standards.move_to_end(key)
        if len(self._standards) > MAX_STANDARDS:
            self._standards.popitem(last=False)
        return _Open(row, game, gameid, doubts, standard, is_first)

    def _identified(
        self, gameid: str, game: str | None, doubt: str | None
    ) -> tuple[str, str, bytes, tuple[str, ...]]:
        """The game, the canonical GameID, a short key for it, and any doubts about it."""
        doubts: list[str] = []
        puzzle = named_puzzle(Entry(gameid, game=game, doubt=doubt), self._settings, doubts)
        canonical = puzzle.gameid
        key = hashlib.blake2b(canonical.encode(), digest_size=16).digest()
        return puzzle.game, canonical, key, tuple(doubts)
