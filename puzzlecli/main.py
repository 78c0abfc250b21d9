"""The `puzzlecli` command: finds the subcommand, and turns every failure into one line."""

import gc
import importlib
import os
import signal
import sys
from typing import NoReturn

import click

from puzzlecli.records import Exit
from puzzlecli.terminal import tell
from puzzlecore.errors import InputError, MachineError, ShortfallError, one_of

COMMANDS = (
    "generate",
    "solve",
    "validate",
    "show",
    "play",
    "sandbox",
    "census",
    "schema",
    "completion",
)

# As a shell reports a program that the signal killed.
INTERRUPTED, CLOSED_PIPE, TERMINATED = 130, 141, 143


class LazyGroup(click.Group):
    """Imports only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if ctx.resilient_parsing and cmd_name not in COMMANDS:
            return None
        name = one_of(cmd_name, COMMANDS, "command")
        command: click.Command = importlib.import_module(f"puzzlecli.commands.{name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        """Catch these before click does: it would exit 1, which here means a machine's fault."""
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            tell("interrupted")
            return INTERRUPTED
        except BrokenPipeError:
            # Python flushes standard output as it exits, and would complain again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return CLOSED_PIPE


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


def main() -> NoReturn:
    # Searches make many small tuples and no cycles, so frequent collections only cost time.
    gc.set_threshold(50_000)
    # Unwind on SIGTERM as on Ctrl-C, so that workers stop and output is left whole.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(TERMINATED))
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


def _fail(message: str, code: Exit) -> NoReturn:
    tell(message, "error")
    sys.exit(code)
