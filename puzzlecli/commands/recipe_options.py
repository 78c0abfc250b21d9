"""The options that say what puzzle to make, gathered from every game's generator."""

from collections.abc import Collection
from typing import Any

import click

from generators import difficulty_names, generator_for
from generators.request import DIFFICULTIES, Option
from puzzlecli.commands.options import Name, together
from puzzlecore.games import BUILT_IN, GAMES, working_games


class RecipeCommand(click.Command):
    """A command whose options follow `--moves` with those of the games.

    They are gathered late, since finding the games of other packages slows the start.
    """

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        only_ours = args and args[0] in BUILT_IN and {"-h", "--help"}.isdisjoint(args)
        self._add_options_of(BUILT_IN if only_ours else working_games())
        return super().parse_args(ctx, args)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.epilog = f"GAME is one of {', '.join(GAMES)}."
        super().format_epilog(ctx, formatter)

    def _add_options_of(self, games: Collection[str]) -> None:
        named = {param.name: param for param in self.params}
        difficulties = {name: 0 for game in games for name in difficulty_names(game)}
        named["difficulty"].type = Name("difficulty", difficulties)
        after = self.params.index(named["moves"]) + 1
        self.params[after:after] = [each for each in _game_options(games) if each.name not in named]


def _game_options(games: Collection[str]) -> list[click.Option]:
    """Values stay as text: which game they are for, and so how to check them, is not yet known."""
    by_name: dict[str, dict[str, Option]] = {}
    for game in games:
        for option in generator_for(game).OPTIONS:
            by_name.setdefault(option.name, {})[game] = option
    made = []
    for by_game in by_name.values():
        option = next(iter(by_game.values()))
        choices = {choice: 0 for each in by_game.values() for choice in each.choices}
        kinds: dict[str, dict[str, Any]] = {
            "flag": {"is_flag": True, "default": None},
            "choice": {"type": Name(option.name, choices), "metavar": "NAME"},
            "size": {"metavar": "ROWSxCOLS"},
            "number": {"metavar": "N"},
        }
        games_by_help: dict[str, list[str]] = {}
        for game, each in by_game.items():
            games_by_help.setdefault(each.help, []).append(game)
        help = " ".join(f"{', '.join(names)}: {text}" for text, names in games_by_help.items())
        if choices:
            help += f" One of {', '.join(choices)}."
        made.append(click.Option([option.flag], help=help, **kinds[option.kind]))
    return made


recipe_options = together(
    click.option(
        "--difficulty",
        metavar="|".join(DIFFICULTIES),
        help="Default: medium. For cloth they are able (default), respected, renowned, ultimate.",
    ),
    click.option("--moves", metavar="N|MIN-MAX", help="The range of Best, not with --difficulty."),
)
