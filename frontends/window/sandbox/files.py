"""The sandbox's files: scenes, pictures, pages and recordings, each by a name that is asked for."""

import itertools
import os
from collections.abc import Callable
from pathlib import Path

from frontends.imagefiles import write_png
from frontends.play.messages import Note, error_note, errors_shown_by
from frontends.sandbox.keeping import is_a_scene
from frontends.sandbox.pictures import picture
from frontends.sandbox.recording import Recording
from frontends.sandbox.remarks import title_of
from frontends.window.app import App
from frontends.window.widgets.file_dialog import FileDialog
from puzzlecore.dots.scene import save_scene
from puzzlecore.dots.world import World
from puzzlecore.errors import InputError, MachineError
from puzzlecore.running.files import replacing
from puzzlecore.words import counted, quoted

PICTURE_WIDTH = 1000
Show = Callable[[Note], None]


class SceneFiles:
    """Each method opens a dialog, and passes what came of it to `show`."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.scene_path: str | None = None
        """The drawing's file, whose name is offered when it is saved again."""
        self.recording: Recording | None = None
        self._folder = ""

    def _ask(self, title: str, suffix: str, write: Callable[[str], None], offer: str = "") -> None:
        def chosen(path: str) -> None:
            if not path.lower().endswith(suffix):
                raise InputError(f"{quoted(path, 80)} is not a {suffix} file, so it is left alone")
            write(path)
            self._folder = os.path.dirname(path)

        names = (os.path.join(self._folder, f"sandbox-{n}{suffix}") for n in itertools.count(1))
        start = offer or next(name for name in names if not os.path.lexists(name))
        self._app.open(
            FileDialog(self._app, title, chosen, saving=True, start=start, suffixes=[suffix])
        )

    def open(self, then: Callable[[str], object]) -> None:
        def chosen(path: str) -> None:
            bare = not os.path.exists(path) and os.path.isfile(f"{path}.json")
            then(f"{path}.json" if bare else path)
            self._folder = os.path.dirname(path)

        start = self._folder or self.scene_path
        self._app.open(
            FileDialog(self._app, "Open a scene", chosen, start=start, suffixes=[".json"])
        )

    def save(self, world: World, show: Show) -> None:
        """Save a drawing, or a challenge, which is not offered the drawing's name."""
        is_drawing = world.challenge is None

        def write(path: str) -> None:
            if os.path.exists(path) and not is_a_scene(path):
                raise InputError(f"{quoted(path, 80)} is not a scene, so it is left alone")
            show(_saved(path, save_scene(path, world)))
            if is_drawing:
                self.scene_path = path

        if is_drawing:
            self._ask("Save the scene", ".json", write, self.scene_path or "")
        else:
            self._ask("Save the challenge", ".json", write)

    def save_picture(self, world: World, show: Show) -> None:
        def write(path: str) -> None:
            write_png(path, picture(world, max(1, PICTURE_WIDTH // max(world.size))).convert("RGB"))
            show(_saved(path))

        self._ask("Save a picture", ".png", write)

    def save_page(self, world: World, show: Show) -> None:
        # The page's writer is slow to import, and is seldom needed.
        from frontends.web.document import write_world_page
        from frontends.web.scenes import check_page_size

        def write(path: str) -> None:
            with replacing(path) as file:
                write_world_page(file, world, title_of(world, Path(path).stem))
            show(_saved(path))

        with errors_shown_by(lambda message: show(error_note(message))):
            check_page_size(world.size)
            self._ask("Save a page", ".html", write)

    def record(self, world: World, show: Show) -> None:
        def begin(path: str) -> None:
            self.recording = Recording(path, world)
            show(Note("Recording whatever moves. Press V to stop and save.", "good"))

        self._ask("Record a GIF", ".gif", begin)

    def end_recording(self) -> Note:
        recording, self.recording = self.recording, None
        assert recording
        try:
            recording.finish()
        except (InputError, MachineError) as error:
            return error_note(str(error))
        return _saved(recording.path, f"it has {counted(recording.frames, 'frame')}")


def _saved(path: str, notice: str | None = None) -> Note:
    saved = f"Saved {quoted(path, 120)}"
    return Note(f"{saved}; {notice}." if notice else f"{saved}.", "good")
