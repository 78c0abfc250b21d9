"""The last drawing, kept in the data folder from one run to the next."""

import logging
import os

from frontends.play.history import data_folder
from puzzlecore.dots.scene import open_scene, save_scene
from puzzlecore.dots.world import World
from puzzlecore.errors import InputError, MachineError
from puzzlecore.running.files import keep_old_copy


def kept_path() -> str:
    return os.path.join(data_folder(), "last-drawing.json")


def keep(drawing: World) -> None:
    """Save the drawing, or warn. A file in its place that cannot be read is copied aside first."""
    path = kept_path()
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        if os.path.exists(path) and not is_a_scene(path):
            keep_old_copy(path)
        save_scene(path, drawing)
    except (OSError, InputError, MachineError) as error:
        logging.getLogger("puzzlecli").warning("the drawing could not be kept: %s", error)


def is_a_scene(path: str) -> bool:
    try:
        open_scene(path)
    except InputError:
        return False
    return True
