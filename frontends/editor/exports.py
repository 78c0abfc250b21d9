"""Exporting the editor's pack, in the background."""

import os
import time

from frontends.editor.levels import PackOnDisk
from frontends.play.jobs import BackgroundJobs
from frontends.play.messages import Note, StatusLine
from puzzlecore.words import quoted

SUFFIXES = (".html", ".pdf")
CLOSING_SECONDS = 5
"""How long an export may hold up leaving the editor."""


class Exporter:
    def __init__(self, status: StatusLine) -> None:
        self._status, self.jobs = status, BackgroundJobs(status.show_error)

    def start(self, pack: PackOnDisk, path: str) -> None:
        def report(warnings: list[str]) -> None:
            done = f"Exported {quoted(os.path.basename(path), 80)}"
            self._status.note = (
                Note(f"{done}, but {warnings[0]}.", "bad") if warnings else Note(f"{done}.", "good")
            )

        self.jobs.start(pack.export_job(path), report)
        self._status.note = Note("Exporting...")

    def close(self) -> None:
        deadline = time.monotonic() + CLOSING_SECONDS
        while self.jobs.busy and not self.jobs.poll() and time.monotonic() < deadline:
            time.sleep(0.02)
        self.jobs.close()
