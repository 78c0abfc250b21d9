"""An editing session: the level being drawn, its place in a pack, and its draft."""

import os
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from frontends.editor import drafts
from frontends.editor.drafts import LevelDraft
from frontends.editor.drawing import Drawing
from frontends.editor.levels import Heading, OpenPack, PackOnDisk, StoredLevel
from frontends.editor.searches import NewPlace, Searches, Unanswered
from frontends.editor.tools import editing_for
from frontends.play.copies import Copy, copy_at
from frontends.play.messages import Note, StatusLine
from puzzlecore.errors import InputError, MachineError
from puzzlecore.games.notation import read_gameid
from puzzlecore.running.files import same_file
from puzzlecore.words import quoted

DRAFT_SECONDS = 1.0
"""The time between checks for unsaved work, which is the most that a crash can cost."""


def blank_level(game: str) -> StoredLevel:
    return StoredLevel(editing_for(game).blank().gameid)


class _Change(NamedTuple):
    """A change to the pack, with what undo needs to put the editor back in its place."""

    hash_of_levels_before: int
    old_place: NewPlace
    drawing: Drawing
    drawings_index: int | None


class EditorSession:
    """The editor's state. Its methods raise InputError or MachineError for what cannot be done."""

    def __init__(
        self, open_file: OpenPack, searches: Searches, level: StoredLevel, pack: PackOnDisk | None
    ) -> None:
        self._open_file, self.pack, self.status = open_file, pack, StatusLine()
        self.drawing, self.searches = Drawing(level), searches
        self.index: int | None = None
        """The level of the pack that saving replaces. With None, saving adds one."""
        self.lost: dict[Drawing, StoredLevel] = {}
        """Unsaved levels for which no draft could be written."""
        self._saved: StoredLevel | None = level
        self._draft: tuple[Path, LevelDraft] | None = None
        self._draft_due = 0.0
        self._changes: list[_Change] = []

    @property
    def unsaved(self) -> bool:
        return self.drawing.level != self._saved

    def open(self, level: StoredLevel, index: int | None = None) -> None:
        if level.fault:
            raise InputError(level.fault)
        drawing = Drawing(level)
        kept = self.unsaved and self.keep_draft()
        self.drawing, self.index, self._saved, self._draft = drawing, index, level, None
        if not self.lost:
            self.status.note = Note("The level that you left unsaved is under Drafts." * kept)

    def open_draft(self, path: Path, draft: LevelDraft) -> None:
        if self._draft and self._draft[0] == path:
            return
        self.open(draft.level)
        self._saved, self._draft = None, (path, draft)
        self.status.note = Note("This is your unsaved draft. New starts another level.")
        if draft.pack:
            self.use_pack(draft.pack)
            self.index = Copy(draft.replaces, draft.copy).index_in(self._levels())

    def resume_draft(self, game: str | None) -> bool:
        """Open the newest draft of this game, and for the open pack if there is one."""
        for path, draft in drafts.kept_drafts().items():
            for_pack = self.pack is None or same_file(draft.pack, self.pack.path)
            if for_pack and game in (None, read_gameid(draft.level.gameid).game):
                self.open_draft(path, draft)
                return True
        return False

    def discard_draft(self, path: Path) -> None:
        if self._draft and self._draft[0] == path:
            self._saved = self.drawing.level
            self.open(blank_level(self.drawing.puzzle.game))
        drafts.discard(path)

    def update(self) -> bool:
        """Keep the draft up to date, and say whether there is a new message. Call often."""
        note = self.status.note
        if time.monotonic() >= self._draft_due and not self.drawing.in_stroke:
            self._draft_due = time.monotonic() + DRAFT_SECONDS
            if self.lost.get(self.drawing) != self.drawing.level:
                self.keep_draft()
        return self.status.note != note

    def keep_draft(self) -> bool:
        """Write the draft of unsaved work, or drop that of saved work. Say whether all is safe."""
        old, draft = (
            self._draft,
            LevelDraft(self.drawing.level, self.pack.path if self.pack else ""),
        )
        if replaced := self._replaced():
            draft = draft._replace(replaces=replaced.value, copy=replaced.earlier)
        self.lost.pop(self.drawing, None)
        if self.unsaved and old and old[1] == draft and old[0].exists():
            return True
        try:
            self._draft = (drafts.keep(draft), draft) if self.unsaved else None
        except (InputError, MachineError) as error:
            self.lost[self.drawing] = draft.level
            self.status.show_error(f"no draft is being kept, so save your work: {error}")
            return False
        if old and not (self._draft and self._draft[0] == old[0]):
            drafts.discard(old[0])
        return True

    def use_pack(self, path: str) -> None:
        """Make this the pack that levels are saved into."""
        if self.pack and same_file(path, self.pack.path):
            self.reload()
        else:
            self.pack, self.index, self._changes = self._open_file(path), None, []

    def reload(self) -> bool:
        """Read the pack again if it has changed on disk, and follow the level to its new place."""
        before, replaced = self._levels(), self._replaced()
        if not (self.pack and self.pack.reload()):
            return False
        self._changes = []
        self.searches.follow(self.pack, lambda index: None)
        self._find(replaced, before)
        return True

    def save(self, *, as_new: bool = False) -> None:
        self.drawing.require_finished("not saved")
        pack, level = self._unchanged_pack(), self.drawing.level
        figures, before = self.searches.of(level.gameid), [*pack.levels]
        index = pack.put(None if as_new else self.index, level, figures.answer)
        if before != [*pack.levels]:
            self._record(before, lambda each: each if each < len(before) else None)
        self.index, self._saved = index, level
        if not figures.stages_done:
            self.searches.unanswered.append(Unanswered(pack, index, level, self.status.show_error))
        self.keep_draft()
        text = f"Saved as level {index + 1} of {quoted(os.path.basename(pack.path))}."
        if (level.name or level.notes) and not pack.has_fields:
            text += " In a text file, its name and notes are only a comment."
        self.status.note = Note(text, "good")

    def set_heading(self, heading: Heading) -> None:
        if (pack := self._unchanged_pack()).heading != heading:
            pack.set_heading(heading)
            self._record(pack.levels, lambda index: index)

    def swap(self, first: int, second: int) -> None:
        def swapped(index: int) -> int:
            return {first: second, second: first}.get(index, index)

        pack, before = self._unchanged_pack(), [*self._levels()]
        pack.swap(first, second)
        self._record(before, swapped)
        self._follow(pack, swapped)

    def delete(self, index: int) -> None:
        pack, before = self._unchanged_pack(), [*self._levels()]
        pack.delete(index)
        self._record(before, lambda each: each + (each >= index))
        self._follow(pack, lambda each: None if each == index else each - (each > index))

    def undo_in_pack(self) -> None:
        pack = self._unchanged_pack()
        before, replaced = self._levels(), self._replaced()
        pack.undo()
        while self._changes and self._changes[-1].hash_of_levels_before != hash(tuple(pack.levels)):
            self._changes.pop()  # It left the file as it was, as an empty pack's title may.
        if not self._changes:  # The change was made before this session began.
            self._find(replaced, before)
            return
        change = self._changes.pop()
        self._follow(pack, change.old_place)
        if change.drawing is self.drawing:
            self.index = change.drawings_index
        if self.index is not None:
            self._saved = pack.levels[self.index]
        elif replaced:
            self._saved = None

    def _record(self, before: Sequence[StoredLevel], old_place: NewPlace) -> None:
        self._changes.append(_Change(hash(tuple(before)), old_place, self.drawing, self.index))

    def _follow(self, pack: PackOnDisk, new_place: NewPlace) -> None:
        self.searches.follow(pack, new_place)
        self.index = None if self.index is None else new_place(self.index)

    def _unchanged_pack(self) -> PackOnDisk:
        if self.pack is None:
            raise InputError("no pack is open")
        if self.reload():
            raise InputError(
                "the pack changed on disk, so it was read again and nothing was written; try again"
            )
        return self.pack

    def _levels(self) -> Sequence[StoredLevel]:
        return self.pack.levels if self.pack else ()

    def _replaced(self) -> Copy[StoredLevel] | None:
        return None if self.index is None else copy_at(self._levels(), self.index)

    def _find(self, replaced: Copy[StoredLevel] | None, before: Sequence[StoredLevel]) -> None:
        """Follow a level to its new place. If it is gone or altered, ours is new and unsaved.

        If one of several copies is gone, it may have been ours, so none of the rest is taken.
        """
        if replaced:
            levels = self._levels()
            all_there = levels.count(replaced.value) >= before.count(replaced.value)
            self.index = replaced.index_in(levels) if all_there else None
            if self.index is None:
                self._saved = None
