"""The `puzzlecli` command: finds the subcommand, and turns every failure into one line."""

import contextlib
import importlib
import sys
from collections.abc import Iterator
from typing import NoReturn

import click

from puzzlecli.commands import COMMANDS
from puzzlecli.records import Exit
from puzzlecli.startup.signals import CLOSED_PIPE, INTERRUPTED
from puzzlecli.terminal import abandon, tell
from puzzlecore.errors import InputError, MachineError, ShortfallError, one_of
from puzzlecore.running.files import is_closed_pipe


class LazyGroup(click.Group):
    """A group that imports only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if ctx.resilient_parsing and cmd_name not in COMMANDS:
            return None
        name = one_of(cmd_name, COMMANDS, "command")
        command: click.Command = importlib.import_module(f"puzzlecli.commands.{name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _ending_quietly():  # --help and --version print here.
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _ending_quietly():
            return super().invoke(ctx)


@contextlib.contextmanager
def _ending_quietly() -> Iterator[None]:
    """Catch these before click does: it would exit 1, which here means a machine's fault."""
    try:
        yield
    except KeyboardInterrupt:
        tell("interrupted")
        raise click.exceptions.Exit(INTERRUPTED) from None
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        abandon(sys.stdout)
        raise click.exceptions.Exit(CLOSED_PIPE) from None


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="puzzlecli", message="puzzlecli %(version)s")
def cli() -> None:
    """Generate, solve, validate and play puzzles, with proved-best answers.

    \b
    Examples:
      puzzlecli solve --gameid 01703041322272830324251617290
      puzzlecli generate getitout --difficulty hard --count 100 --output pack.json
      puzzlecli validate --input pack.json --optimal
      puzzlecli play

    \b
    Exit codes:
      0 done   1 the machine failed   2 bad usage or input
      3 the answer is no   4 no answer within the limit
    """


def run() -> NoReturn:
    try:
        sys.exit(cli.main(prog_name="puzzlecli", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(Exit.BAD_INPUT)
    except click.Abort:
        sys.exit(INTERRUPTED)
    except click.UsageError as error:
        where = error.ctx.command_path if error.ctx else "puzzlecli"
        _fail(f"{' '.join(error.format_message().split())} (see '{where} --help')", Exit.BAD_INPUT)
    except InputError as error:
        _fail(str(error), Exit.BAD_INPUT)
    except ShortfallError as error:
        _fail(str(error), Exit.UNDECIDED)
    except (MachineError, OSError) as error:
        _fail(str(error), Exit.MACHINE)
    except MemoryError:
        _fail("out of memory", Exit.MACHINE)
    except RuntimeError as error:
        if "can't start new thread" not in str(error):  # Python gives it no type of its own.
            raise
        _fail("the system allows no more threads; try fewer --jobs", Exit.MACHINE)


def _fail(message: str, code: Exit) -> NoReturn:
    tell(message, "error")
    sys.exit(code)
