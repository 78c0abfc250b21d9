"""Blobs: where each of its parts is."""

from typing import TYPE_CHECKING

from puzzlecli.games import Environment, Game
from puzzlecli.games.lazy import lazy, lazy_instance
from puzzlecore.games import blobs as rules
from puzzlecore.games.blobs import Blobs, Picture, Round

if TYPE_CHECKING:
    import frontends.art.blobs
    import frontends.editor.tools.blobs
    import frontends.text.blobs
    import frontends.web.views.blobs
    import frontends.window.controls.blobs
    import generators.blobs
    import solvers.blobs.analysis
else:
    from puzzlecli.games.lazy import frontends, generators, solvers

GAME = Game[Blobs, Picture, Round](
    name="blobs",
    title="Blobs",
    goal="fewest moves",
    rules=lambda: rules,
    solver=lazy(solvers.blobs),
    analysis=lazy_instance(solvers.blobs.analysis.BlobsAnalysis),
    generator=lazy(generators.blobs),
    text=lazy(frontends.text.blobs),
    art=lazy(frontends.art.blobs.ARTWORK),
    controls=lazy(frontends.window.controls.blobs.BlobsControls),
    editing=lazy_instance(frontends.editor.tools.blobs.BlobsEditing),
    web=lazy(frontends.web.views.blobs.WEB),
    environment=Environment("Blobs", "rounds", most_steps=50),
)
