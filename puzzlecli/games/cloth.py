"""Cloth: where each of its parts is."""

from typing import TYPE_CHECKING

from puzzlecli.games import Environment, Game
from puzzlecli.games.lazy import lazy, lazy_instance
from puzzlecore.games import cloth as rules
from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.grid import Cell

if TYPE_CHECKING:
    import frontends.art.cloth
    import frontends.editor.tools.cloth
    import frontends.text.cloth
    import frontends.web.views.cloth
    import frontends.window.controls.cloth
    import generators.cloth
    import solvers.cloth.analysis
else:
    from puzzlecli.games.lazy import frontends, generators, solvers

GAME = Game[Cloth, Position, Cell](
    name="cloth",
    title="Cloth",
    goal="highest score",
    rules=lambda: rules,
    solver=lazy(solvers.cloth),
    analysis=lazy_instance(solvers.cloth.analysis.ClothAnalysis),
    generator=lazy(generators.cloth),
    text=lazy(frontends.text.cloth),
    art=lazy(frontends.art.cloth.ARTWORK),
    controls=lazy(frontends.window.controls.cloth.ClothControls),
    editing=lazy_instance(frontends.editor.tools.cloth.ClothEditing),
    web=lazy(frontends.web.views.cloth.WEB),
    environment=Environment("Cloth", "cells"),
)
