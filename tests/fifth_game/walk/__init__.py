"""Walk: a whole game in another package, as small as a game can be. Reach the flag."""

from puzzlecli import Game
from walk import rules


def _solver():
    from walk import search

    return search


def _text():
    from walk import looks

    return looks


GAME = Game(
    name="walk",
    title="Walk",
    goal="fewest moves",
    rules=lambda: rules,
    solver=_solver,
    generator=_solver,
    text=_text,
    art=lambda: _text().ARTWORK,
)
