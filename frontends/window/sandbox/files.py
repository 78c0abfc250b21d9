"""Saving, loading and screenshots, by a name typed in the window."""

import itertools
import os

from frontends.imagefiles import write_png
from frontends.play.messages import Note
from frontends.sandbox.editor import Editor
from frontends.sandbox.pictures import picture
from frontends.window.widgets.text_field import typed_path
from puzzlecore.dots.scene import open_scene, save_scene
from puzzlecore.errors import InputError
from puzzlecore.words import quoted

SCREENSHOT_WIDTH = 1000


class SceneFiles:
    """The sandbox's files. Each method returns a note, or raises InputError or MachineError."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._may_replace: str | None = None

    def load(self, name: str) -> Note:
        source = typed_path(name)
        if not os.path.exists(source) and os.path.isfile(f"{source}.json"):
            source += ".json"
        self._editor.replace(open_scene(source).build())
        return Note(f"Loaded {quoted(source, 80)}.", "good")

    def save(self, name: str) -> Note:
        path = typed_path(name)
        if not os.path.basename(path):
            raise InputError("type a name for the file")
        path += "" if path.lower().endswith(".json") else ".json"
        if os.path.exists(path):
            try:
                open_scene(path)
            except InputError:
                raise InputError(
                    f"{quoted(path, 80)} is not a scene, so it is left alone"
                ) from None
            if self._may_replace != path:
                self._may_replace = path
                return Note(f"{quoted(path, 80)} exists. Save again to replace it.", "bad")
        notice = save_scene(path, self._editor.world)
        self._may_replace = path
        saved = f"Saved {quoted(os.path.abspath(path), 120)}"
        return Note(f"{saved}; {notice}." if notice else f"{saved}.", "good")

    def screenshot(self) -> Note:
        names = (f"sandbox-{number}.png" for number in itertools.count(1))
        path, world = next(name for name in names if not os.path.lexists(name)), self._editor.world
        write_png(path, picture(world, max(1, SCREENSHOT_WIDTH // max(world.size))).convert("RGB"))
        return Note(f"Saved {quoted(os.path.abspath(path), 120)}.", "good")
