"""Arguments and options that several commands take."""

import math
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any, TypeVar

import click

from puzzlecli.packs.entries import Entry
from puzzlecli.packs.writing.destination import FORMATS, TABLES
from puzzlecore.errors import one_of
from puzzlecore.games import GAMES
from puzzlecore.rng import MAX_SEED
from puzzlecore.running.parallel import MAX_JOBS

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Function = TypeVar("Function", bound=Callable[..., Any])
Given = TypeVar("Given")


class Name(click.ParamType):  # type: ignore[type-arg]  # Older click has no type argument.
    """One of some names, in any case, with a suggestion for a mistyped one."""

    def __init__(self, what: str, names: Collection[str]) -> None:
        self.name, self._names = what, names

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str | None:
        return "|".join(self._names) if isinstance(param, click.Option) else None

    def get_missing_message(self, param: click.Parameter, ctx: click.Context | None) -> str:
        return f"Choose from {', '.join(self._names)}."

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return one_of(value, self._names, self.name)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> "list[CompletionItem]":
        return click.Choice(list(self._names)).shell_complete(ctx, param, incomplete)


def source(gameid: str | None, input_path: str | None, solution: str | None = None) -> Entry | str:
    """The entry that `--gameid` gives, or the path that `--input` does."""
    if (gameid is None) == (input_path is None):
        raise click.UsageError("Give either --gameid or --input.")
    if solution is not None and gameid is None:
        raise click.UsageError("--solution goes with --gameid; a file holds its own solutions.")
    return Entry(gameid or "", solution) if input_path is None else input_path


def together(*decorators: Callable[[Any], Any]) -> Callable[[Function], Function]:
    def decorate(function: Function) -> Function:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def game(*, required: bool = False) -> Callable[[Function], Function]:
    return click.argument("game", type=Name("game", GAMES), required=required)


def time_limit(help: str) -> Callable[[Function], Function]:
    return click.option("--time-limit", type=float, metavar="SECONDS", callback=_above_0, help=help)


def _above_0(ctx: click.Context, param: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds < math.inf:
        raise click.BadParameter("it must be a number of seconds above 0.")
    return seconds


PATH = click.Path(allow_dash=True, readable=False)
"""A path's type, for completion alone: opening the file gives the better message."""


def sparing_workbooks(ctx: click.Context, param: click.Parameter, value: Given) -> Given:
    """Refuse an `--output` that is a workbook to be read. Whichever option comes last finds it."""
    given = {**ctx.params, param.name: value}
    if isinstance(output := given.get("output"), str) and not ctx.resilient_parsing:
        for name in ("input_path", "pack", "exclude"):
            paths = given.get(name)
            for path in paths if isinstance(paths, tuple) else [paths]:
                if isinstance(path, str):
                    from puzzlecli.packs.workbook import (
                        refuse_rewriting,
                    )  # Most runs write no file.

                    refuse_rewriting(path, output)
    return value


def once(*names: str, **settings: Any) -> Callable[[Function], Function]:
    """An option that names the user's work. Given twice, click would drop the first unsaid."""

    def only(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> str | None:
        if len(set(values)) > 1 and not ctx.resilient_parsing:
            raise click.UsageError(f"Give {names[0]} once; it was given {len(values)} times.")
        return sparing_workbooks(ctx, param, values[0] if values else None)

    return click.option(*names, multiple=True, callback=only, **settings)


gameid = once("--gameid", metavar="ID", help="The puzzle. Its ID names its game.")
solution = once("--solution", metavar="MOVES", help="Moves, in the game's notation.")
input_file = once(
    "--input",
    "input_path",
    type=PATH,
    metavar="FILE",
    help="JSON, JSON Lines, CSV, .xlsx, or one GameID a line; - is standard input.",
)
strict = click.option(
    "--strict", is_flag=True, help="Refuse a GameID that would earn a warning, such as a short one."
)
exclude = click.option(
    "--exclude",
    type=PATH,
    metavar="FILE",
    multiple=True,
    callback=sparing_workbooks,
    help="Allow no twin of a puzzle in this file. May be repeated.",
)
seed = click.option(
    "--seed", type=click.IntRange(0, MAX_SEED), metavar="S", help="Makes the run repeatable."
)


def _formats(names: Collection[str]) -> Callable[[Any], Any]:
    return together(
        click.option("--format", type=Name("format", names), help="[default: text]"),
        click.option("--json", "as_json", is_flag=True, help="Short for --format json."),
    )


formats, record_formats = _formats(FORMATS), _formats((*FORMATS, *TABLES))
output_file = click.option(
    "--output",
    type=PATH,
    metavar="FILE",
    callback=sparing_workbooks,
    help="Write here; .json, .jsonl or .xlsx sets the format.",
)
output = together(record_formats, output_file)
cores = together(
    click.option(
        "--jobs",
        type=click.IntRange(1, MAX_JOBS),
        metavar="N",
        help="Cores to use (default: all, once the work is large enough).",
    ),
    click.option(
        "--scheduler", metavar="ADDRESS", help="Run on a Dask cluster, such as tcp://HOST:8786."
    ),
)
