"""A safer cache of kernels than numba's own, built on classes that numba keeps private.

Any release may change those. Then importing this module or `attach` raises, and changes nothing.
"""

import contextlib
import inspect
from collections.abc import Callable
from typing import Any

from numba.core.caching import FunctionCache, IndexDataCacheFile


class _LabelledFiles(IndexDataCacheFile):  # type: ignore[misc]
    """numba writes its index before the code, takes no lock, and reuses the code files' names.

    So after a failed write, or two at once, the index can lead to code that is out of date, or is
    for other types or another processor.
    """

    def __init__(self, folder: str, name: str, stamp: bytes) -> None:
        super().__init__(cache_path=folder, filename_base=name, source_stamp=stamp)
        self._label = stamp

    def save(self, key: Any, data: Any) -> None:
        super().save(key, (self._label, key, data))

    def load(self, key: Any) -> Any:
        entry = super().load(key)
        return entry[2] if entry and entry[:2] == (self._label, key) else None


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """A cache that ignores a full disk or a damaged file, since it only saves time."""

    def __init__(self, function: Callable[..., Any], stamp: bytes) -> None:
        super().__init__(function)
        files = _LabelledFiles(self.cache_path, self._impl.filename_base, stamp)
        _replace(self, "_cache_file", files)

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:
            with contextlib.suppress(Exception):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with contextlib.suppress(Exception):
            super().save_overload(sig, data)


def attach(dispatcher: Any, stamp: bytes) -> None:
    """Cache the dispatcher's code for as long as its stamp stays the same."""
    _replace(dispatcher, "_cache", _ForgivingCache(dispatcher.py_func, stamp))


def _replace(owner: object, field: str, value: object) -> None:
    """Set a field that must already exist: one that numba no longer reads would pass unnoticed."""
    if not hasattr(owner, field):
        raise AttributeError(f"numba no longer has {field}")
    setattr(owner, field, value)


def _check_overrides(ours: type, *methods: str) -> None:
    """Check our overrides against numba now: a kernel's first call is too late to fall back."""
    for method in methods:
        mine, numbas = (inspect.signature(getattr(each, method)) for each in ours.__mro__[:2])
        if list(mine.parameters) != list(numbas.parameters):
            raise ImportError(f"numba's {method} has changed")


_check_overrides(_LabelledFiles, "save", "load")
_check_overrides(_ForgivingCache, "load_overload", "save_overload")
