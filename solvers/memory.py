"""Noticing that a search which cannot count its own memory has taken too much."""

import sys

_peak_when_stopped: int | None = None
"""The peak never falls, so later searches are held to this one, and not allowed as much again."""


def _peak_bytes() -> int:
    """The process's peak memory. Windows does not say, and so no search is stopped there."""
    if sys.platform == "win32":
        return 0
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024


class MemoryLimit:
    """How far the process's peak memory may rise from now."""

    def __init__(self, most_bytes: int) -> None:
        peak = _peak_bytes()
        self._ceiling = max(peak, _peak_when_stopped or peak + most_bytes)

    def passed(self) -> bool:
        global _peak_when_stopped
        if (peak := _peak_bytes()) > self._ceiling:
            _peak_when_stopped = peak
        return peak > self._ceiling
