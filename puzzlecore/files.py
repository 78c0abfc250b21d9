"""Writing a file so that it is never seen half written."""

import contextlib
import errno
import os
import stat
from collections.abc import Iterator
from typing import BinaryIO

from puzzlecore.errors import InputError, MachineError
from puzzlecore.words import quoted

BUFFER_BYTES = 1 << 17

_MACHINE_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EIO, errno.EFBIG, errno.EMFILE)


def file_error(action: str, path: str, error: OSError) -> InputError | MachineError:
    """A wrong path is the user's to mend; a full disk is the machine's."""
    kind = MachineError if error.errno in _MACHINE_FAULTS else InputError
    return kind(f"cannot {action} {quoted(path, 200)}: {(error.strerror or str(error)).lower()}")


class Draft:
    """A new version of a file, written beside it and then moved into its place."""

    def __init__(self, path: str) -> None:
        self.target = path
        self.replaces = os.path.exists(path)
        # A device or a pipe, such as /dev/stdout, is written to and never replaced.
        self.direct = self.replaces and not os.path.isfile(path)
        stem, suffix = os.path.splitext(os.path.realpath(path))
        self.path = path if self.direct else f"{stem}.partial-{os.urandom(3).hex()}{suffix}"
        try:
            if not path or path.endswith(os.sep):
                raise OSError(errno.EISDIR, "that is no file's name")
            if self.replaces and not os.access(path, os.W_OK):
                raise OSError(errno.EACCES, "it is read-only")
            mode = "wb" if self.direct else "xb"
            self.file: BinaryIO = open(self.path, mode, buffering=BUFFER_BYTES)  # type: ignore[assignment]  # noqa: SIM115
        except OSError as error:
            raise file_error("write", path, error) from None

    def close(self) -> None:
        """Keep the draft under its own name."""
        with self.file:
            self.file.flush()
            if not self.direct:
                os.fsync(self.file.fileno())

    def publish(self) -> None:
        self.close()
        if not self.direct:
            with contextlib.suppress(FileNotFoundError):
                os.chmod(self.path, stat.S_IMODE(os.stat(self.target).st_mode))
            os.replace(self.path, os.path.realpath(self.target))

    def discard(self) -> None:
        with contextlib.suppress(OSError):
            self.file.close()
        if not self.direct:
            with contextlib.suppress(FileNotFoundError):
                os.remove(self.path)


@contextlib.contextmanager
def replacing(path: str) -> Iterator[BinaryIO]:
    """Write all of a file or none of it."""
    draft = Draft(path)
    try:
        yield draft.file
        draft.publish()
    except OSError as error:
        raise file_error("write", path, error) from None
    finally:
        draft.discard()
