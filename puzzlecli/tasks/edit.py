"""The pack that the editor is handed."""

from collections.abc import Callable

from puzzlecli.packs.editing import EditablePack
from puzzlecli.tasks.export import Export


class ExportablePack(EditablePack):
    def export_job(self, output: str) -> Callable[[], list[str]]:
        return Export(output, [self.path]).run
