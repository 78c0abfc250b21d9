"""The options that say what puzzle to make, gathered from every game's generator."""

from collections.abc import Callable
from typing import Any

import click

from generators import difficulty_names, generator_for
from generators.request import DIFFICULTIES, Option
from puzzlecli.commands.options import Name, together
from puzzlecore.games import GAMES


def _game_options() -> list[Callable[[Any], Any]]:
    """Values stay as text: which game they are for, and so how to check them, is not yet known."""
    by_name: dict[str, dict[str, Option]] = {}
    for game in GAMES:
        for option in generator_for(game).OPTIONS:
            by_name.setdefault(option.name, {})[game] = option
    decorators = []
    for by_game in by_name.values():
        option = next(iter(by_game.values()))
        kinds: dict[str, dict[str, Any]] = {
            "flag": {"is_flag": True, "default": None},
            "choice": {"type": Name(option.name, option.choices), "metavar": "NAME"},
            "size": {"metavar": "ROWSxCOLS"},
            "number": {"metavar": "N"},
        }
        help = " ".join(f"{game}: {each.help}" for game, each in by_game.items())
        if option.choices:
            help += f" One of {', '.join(option.choices)}."
        decorators.append(click.option(option.flag, help=help, **kinds[option.kind]))
    return decorators


recipe_options = together(
    click.option(
        "--difficulty",
        type=Name("difficulty", {name: 0 for game in GAMES for name in difficulty_names(game)}),
        metavar="|".join(DIFFICULTIES),
        help="Default: medium. For cloth they are able (default), respected, renowned, ultimate.",
    ),
    click.option("--moves", metavar="N|MIN-MAX", help="The range of Best, not with --difficulty."),
    *_game_options(),
)
