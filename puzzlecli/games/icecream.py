"""Eat Ice Cream: where each of its parts is."""

from typing import TYPE_CHECKING

from puzzlecli.games import Environment, Game
from puzzlecli.games.lazy import lazy, lazy_instance
from puzzlecore.games import icecream as rules
from puzzlecore.games.icecream import IceCream, Position

if TYPE_CHECKING:
    import frontends.art.icecream
    import frontends.editor.tools.icecream
    import frontends.text.icecream
    import frontends.web.views.icecream
    import frontends.window.controls.icecream
    import generators.icecream
    import solvers.icecream.analysis
else:
    from puzzlecli.games.lazy import frontends, generators, solvers

GAME = Game[IceCream, Position, str](
    name="icecream",
    title="Eat Ice Cream",
    goal="fewest moves",
    rules=lambda: rules,
    solver=lazy(solvers.icecream),
    analysis=lazy_instance(solvers.icecream.analysis.IceCreamAnalysis),
    generator=lazy(generators.icecream),
    text=lazy(frontends.text.icecream),
    art=lazy(frontends.art.icecream.ARTWORK),
    controls=lazy(frontends.window.controls.icecream.IceCreamControls),
    editing=lazy_instance(frontends.editor.tools.icecream.IceCreamEditing),
    web=lazy(frontends.web.views.icecream.WEB),
    environment=Environment("IceCream", "keys"),
)
