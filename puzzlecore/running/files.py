"""Writing a file so that it is never seen half written."""

import contextlib
import errno
import itertools
import os
import re
import stat
import sys
from collections.abc import Callable, Iterator
from typing import BinaryIO

from puzzlecore.errors import InputError, MachineError
from puzzlecore.words import quoted

BUFFER_BYTES = 1 << 17

_MACHINE_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EIO, errno.EFBIG, errno.EMFILE)


class NotMovedError(MachineError):
    """A new file is whole, but stays under its partial name. Its cause says why."""


def file_error(action: str, path: str, error: OSError) -> InputError | MachineError:
    """The error to raise: a wrong path is an InputError, and a full disk a MachineError."""
    kind = MachineError if error.errno in _MACHINE_FAULTS else InputError
    return kind(f"cannot {action} {quoted(path, 200)}: {(error.strerror or str(error)).lower()}")


def is_closed_pipe(error: OSError) -> bool:
    """Windows reports a reader that has gone as an invalid argument."""
    on_windows = sys.platform == "win32"
    return isinstance(error, BrokenPipeError) or (on_windows and error.errno == errno.EINVAL)


def same_file(first: str | int, second: str | int) -> bool:
    """Whether two paths or descriptors lead to one ordinary file, which need not exist yet."""
    try:
        details = os.stat(first)
        return stat.S_ISREG(details.st_mode) and os.path.samestat(details, os.stat(second))
    except OSError:
        if isinstance(first, int) or isinstance(second, int):
            return False
        return os.path.realpath(first) == os.path.realpath(second)


def open_descriptor(path: str) -> int | None:
    """The descriptor of ours that a path such as /dev/stdout stands for."""
    if numbered := re.fullmatch(r"/(?:dev|proc/self)/fd/([0-9]{1,9})", os.path.abspath(path)):
        return int(numbered[1])
    return next((number for number in (1, 2) if same_file(path, number)), None)


def keep_old_copy(path: str) -> str:
    """Copy a file to a name beside it that is not yet taken, and return that name."""
    import shutil  # Slow to import, and seldom needed.

    stem, suffix = os.path.splitext(path)
    names = (f"{stem}.old{f'-{n}' if n > 1 else ''}{suffix}" for n in itertools.count(1))
    copy = next(name for name in names if not os.path.lexists(name))
    with replacing(copy, like=path, keep=False) as new, open(path, "rb") as old:
        shutil.copyfileobj(old, new)
    return copy


def _create_like(path: str, model: str) -> int:
    """Open a new file that nobody can read who could not read the model, if there is one."""
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
    if not os.path.exists(model):
        return os.open(path, flags, 0o666)
    details, descriptor = os.stat(model), os.open(path, flags, 0o600)
    mode = stat.S_IMODE(details.st_mode)
    if sys.platform != "win32":
        # Anyone may choose among their own groups, but only root may choose the owner.
        for owner in ((-1, details.st_gid), (details.st_uid, -1)):
            with contextlib.suppress(OSError):
                os.fchown(descriptor, *owner)
        if os.fstat(descriptor).st_gid != details.st_gid:
            mode &= ~stat.S_IRWXG | ((mode & stat.S_IRWXO) << 3)
    with contextlib.suppress(OSError):  # Some file systems have no modes.
        os.chmod(path, mode)
    return descriptor


class PartialFile:
    """A new version of a file, written beside it and then moved into its place."""

    def __init__(self, path: str, like: str | None = None) -> None:
        """Create the file, with the owner and permissions of `like`, or else of `path`."""
        self.target = path
        self.replaces = os.path.exists(path)
        # A device, a pipe, or a file that the shell opened for us is written to, never replaced.
        descriptor = open_descriptor(path)
        self.direct = descriptor is not None or (self.replaces and not os.path.isfile(path))
        stem, suffix = os.path.splitext(os.path.realpath(path))
        self.path = path if self.direct else f"{stem}.partial-{os.urandom(3).hex()}{suffix}"
        try:
            if not path or path.endswith(os.sep):
                raise OSError(errno.EISDIR, "that is no file's name")
            if self.replaces and not self.direct and not os.access(path, os.W_OK):
                raise OSError(errno.EACCES, "it is read-only")
            opened: str | int = self.path
            if not self.direct:
                opened = _create_like(self.path, like or path)
            elif descriptor is not None:
                opened = os.dup(descriptor)
            self.file: BinaryIO = open(opened, "wb", buffering=BUFFER_BYTES)  # noqa: SIM115
        except OSError as error:
            raise file_error("write", path, error) from None

    def close(self) -> None:
        """Keep the partial under its own name."""
        with self.file:
            self.file.flush()
            if not self.direct:
                os.fsync(self.file.fileno())

    def publish(self, last_check: Callable[[], None] = lambda: None) -> None:
        """Finish the file, or raise OSError; then move it into place, or raise NotMovedError.

        `last_check` may raise InputError or MachineError, to leave the target as it is.
        """
        self.close()
        if self.direct:
            return
        try:
            last_check()
            os.replace(self.path, os.path.realpath(self.target))
        except (OSError, InputError, MachineError) as error:
            cause = file_error("write", self.target, error) if isinstance(error, OSError) else error
            kept = f"the results are kept in {quoted(self.path, 200)}"
            raise NotMovedError(f"{cause}; {kept}") from cause

    def discard(self) -> None:
        with contextlib.suppress(OSError):
            self.file.close()
        if not self.direct:
            with contextlib.suppress(FileNotFoundError):
                os.remove(self.path)


@contextlib.contextmanager
def replacing(path: str, *, like: str | None = None, keep: bool = True) -> Iterator[BinaryIO]:
    """Write all of a file or none of it.

    If it cannot be moved into place, it is kept and named. Without `keep` it is dropped, which
    suits a caller that still holds the contents and will try again.
    """
    partial, kept = PartialFile(path, like), False
    try:
        yield partial.file
        partial.publish()
    except OSError as error:
        raise file_error("write", path, error) from None
    except NotMovedError as error:
        kept = keep
        raise (error if keep else MachineError(str(error.__cause__))) from None
    finally:
        if not kept:
            partial.discard()
