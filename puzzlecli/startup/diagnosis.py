"""Telling a fault in the installation from a bug, once a command has failed unexpectedly."""

import contextlib
import importlib
import os
import re
import sys
import traceback
from pathlib import Path

from puzzlecli.startup.clashes import LIBRARIES, ClashError, check_names

WORKERS_IMPORT = ("numpy", "numba", "ortools.sat.python.cp_model")
REPAIR = "in puzzlecli's folder, run: pip install --force-reinstall ."
PYGAME_REPAIR = "run: pip uninstall pygame pygame-ce, then: pip install pygame-ce"
"""The two share a folder, so either one's files can be left among the other's."""
MAX_REASON_CHARS = 300


def diagnose(error: BaseException) -> str | None:
    """One line on what is wrong and how to mend it, or None if the installation is not at fault."""
    if isinstance(error, ClashError):
        return str(error)
    error = _repeated_here(error)
    return _hidden_module(error) or _broken_library(error) or _old_library()


def _repeated_here(error: BaseException) -> BaseException:
    """A worker's error comes with a note in place of its frames. A failed import fails here too."""
    if hasattr(error, "__notes__"):
        for name in WORKERS_IMPORT:
            try:
                importlib.import_module(name)
            except Exception as ours:
                if repr(ours) == repr(error):
                    return ours
    return error


def _loading(error: BaseException) -> list[str]:
    """The top-level modules that were being imported, outermost first."""
    names = [
        frame.f_globals.get("__name__", "")
        for frame, _ in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_name == "<module>"
    ]
    if isinstance(error, ImportError) and error.name:
        names.append(error.name)
    if isinstance(error, SyntaxError) and error.filename:  # Such a file never gets a frame.
        file = Path(error.filename)
        names += [file.relative_to(each).parts[0] for each in sys.path if file.is_relative_to(each)]
    return [name.partition(".")[0] for name in names]


def _hidden_module(error: BaseException) -> str | None:
    """`python -m` lets a file in the working folder hide any module at all, such as `random`."""
    here = {entry.removesuffix(".py") for entry in _listing()}
    try:
        check_names(sorted(here & {*sys.modules, *_loading(error)} - {"__main__"}))
    except ClashError as clash:
        return str(clash)
    return None


def _listing() -> list[str]:
    try:
        return os.listdir()
    except OSError:
        return []


def _broken_library(error: BaseException) -> str | None:
    name = next((name for name in _loading(error) if name in LIBRARIES), None)
    if name is None:
        return None
    library, repair = LIBRARIES[name], PYGAME_REPAIR if name == "pygame" else REPAIR
    if isinstance(error, ModuleNotFoundError) and error.name == name:
        return f"{library} is not installed; {repair}"
    reason = " ".join(f"{type(error).__name__}: {error}".split())[:MAX_REASON_CHARS]
    return f"{library} cannot be loaded ({reason}); {repair}"


def _old_library() -> str | None:
    from importlib import metadata  # Slow, and needed by no other diagnosis.

    loaded = {library for name, library in LIBRARIES.items() if name in sys.modules}
    with contextlib.suppress(metadata.PackageNotFoundError):
        for requirement in metadata.requires("puzzlecli") or ():
            bound = re.match(r"([\w-]+)[^;]*>=([\d.]+)", requirement)
            if bound and bound[1] in loaded:
                library, least, found = bound[1], bound[2], metadata.version(bound[1])
                if _numbers(found) < _numbers(least):
                    return f"{library} {found} is too old; run: pip install '{library}>={least}'"
    return None


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
