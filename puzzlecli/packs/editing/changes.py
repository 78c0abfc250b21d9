"""The fields of an entry that change when its level is saved."""

from typing import Any

from frontends.editor.levels import StoredLevel
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.fields import is_marked
from puzzlecli.packs.ownership import outdated_by_an_edit
from puzzlecli.records import record_of
from puzzlecore.answer import AnyAnswer
from puzzlecore.games.notation import read_gameid

Changes = dict[str, Any]
"""New values by field. None drops the field."""

NO_LEVEL = StoredLevel("")
_SHORT_ANSWER = ("solution", "moves", "optimal", "score")
"""What a record that the user wrote gains. One of ours, or a new one, gets the whole of it."""


def changes_to(entry: Entry, old: StoredLevel, new: StoredLevel, win: AnyAnswer | None) -> Changes:
    puzzle, changes = read_gameid(new.gameid), Changes()
    old_game = None if (old.fault or not old.gameid) else read_gameid(old.gameid).game
    ours = outdated_by_an_edit(entry, old_game)
    theirs = {name for name, value in entry.fields.items() if value is not None} - {*ours}
    if redrawn := new.gameid != old.gameid:
        changes = {**dict.fromkeys(ours), "game": puzzle.game}
    if win and "solution" not in theirs and (redrawn or entry.solution is None):
        record = record_of(puzzle, win)
        is_whole = old == NO_LEVEL or is_marked(entry.fields)
        changes |= {name: None for name in ours if name in ("reason", "bound")}
        changes |= {
            name: value
            for name, value in record.items()
            if name != "gameid" and (is_whole or name in _SHORT_ANSWER or name in ours)
        }
    changes = {name: value for name, value in changes.items() if name not in theirs}
    if redrawn:
        changes["gameid"] = new.gameid
    for name, before, after in (("name", old.name, new.name), ("notes", old.notes, new.notes)):
        if after != before:
            changes[name] = after or None
    return changes
