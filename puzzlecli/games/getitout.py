"""Get It Out: where each of its parts is."""

from typing import TYPE_CHECKING

from puzzlecli.games import Environment, Game
from puzzlecli.games.lazy import lazy, lazy_instance
from puzzlecore.games import getitout as rules
from puzzlecore.games.getitout import GetItOut, Position

if TYPE_CHECKING:
    import frontends.art.getitout
    import frontends.editor.tools.getitout
    import frontends.text.getitout
    import frontends.web.views.getitout
    import frontends.window.controls.getitout
    import generators.getitout
    import solvers.getitout.analysis
else:
    from puzzlecli.games.lazy import frontends, generators, solvers

GAME = Game[GetItOut, Position, str](
    name="getitout",
    title="Get It Out",
    goal="fewest moves",
    rules=lambda: rules,
    solver=lazy(solvers.getitout),
    analysis=lazy_instance(solvers.getitout.analysis.GetItOutAnalysis),
    generator=lazy(generators.getitout),
    text=lazy(frontends.text.getitout),
    art=lazy(frontends.art.getitout.ARTWORK),
    controls=lazy(frontends.window.controls.getitout.GetItOutControls),
    editing=lazy_instance(frontends.editor.tools.getitout.GetItOutEditing),
    web=lazy(frontends.web.views.getitout.WEB),
    environment=Environment("GetItOut", "keys"),
)
