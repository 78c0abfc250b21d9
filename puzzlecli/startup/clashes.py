"""Finding a user's own file that Python would import in place of a package that we need.

This imports nothing of ours, since that may be what is hidden, and it runs at every start.
"""

import os
import sys
from collections.abc import Iterable
from importlib.machinery import ModuleSpec, PathFinder

LAYERS = ("puzzlecore", "solvers", "generators", "frontends")
LIBRARIES = {
    "click": "click",
    "distributed": "distributed",
    "llvmlite": "llvmlite",
    "numba": "numba",
    "numpy": "numpy",
    "openpyxl": "openpyxl",
    "ortools": "ortools",
    "PIL": "pillow",
    "platformdirs": "platformdirs",
    "pygame": "pygame-ce",
    "pymupdf_fonts": "pymupdf-fonts",
    "reportlab": "reportlab",
    "rich": "rich",
}
"""Each library's name for installing, by its name for importing."""

_OUR_FOLDER = os.path.abspath(os.path.join(__file__, os.pardir, os.pardir, os.pardir))


class ClashError(ImportError):
    """A user's file hides a package. It is no MachineError, whose package may be that one."""


def check_names(names: Iterable[str]) -> None:
    """Raise if any of these top-level modules is hidden. The user's file is never run."""
    for name in names:
        spec = getattr(sys.modules.get(name), "__spec__", None) or PathFinder.find_spec(name)
        if spec and (path := _stranger(spec)):
            raise ClashError(
                f"{path!r} hides the module '{name}', which puzzlecli needs; rename or move it",
                name=name,
                path=path,
            )


def _stranger(spec: ModuleSpec) -> str | None:
    """The module's file or folder, if it is not the one that was installed."""
    if not spec.has_location or not spec.origin:
        return None
    path = os.path.dirname(spec.origin) if spec.submodule_search_locations else spec.origin
    folder = os.path.dirname(os.path.abspath(path))
    if folder == _OUR_FOLDER:
        return None
    if spec.name in LAYERS:
        return None if os.path.realpath(folder) == os.path.realpath(_OUR_FOLDER) else path
    elsewhere = [each for each in sys.path if os.path.abspath(each) != folder]
    hidden = PathFinder.find_spec(spec.name, elsewhere)
    return path if hidden and hidden.has_location and not _is_installed(spec.name, folder) else None


def _is_installed(name: str, folder: str) -> bool:
    """One installed copy may rightly hide another, as a user's hides the system's."""
    if not os.path.isdir(folder):  # An archive, which nobody puts on the path by accident.
        return True
    entries = [entry.lower() for entry in os.listdir(folder)]
    return any(
        entry.startswith(name_on_disk) and entry.endswith("-info")
        for name_on_disk in (name.lower(), LIBRARIES.get(name, name))
        for entry in entries
    )
