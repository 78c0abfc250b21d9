"""`puzzlecli completion`"""

import click
from click.shell_completion import BashComplete, FishComplete, ZshComplete

from puzzlecli.commands.options import Name
from puzzlecli.packs.writing import print_text
from puzzlecli.records import Exit

SHELLS = {"bash": BashComplete, "zsh": ZshComplete, "fish": FishComplete}


@click.command("completion")
@click.argument("shell", type=Name("shell", SHELLS))
@click.pass_context
def command(ctx: click.Context, shell: str) -> Exit:
    """Print the tab-completion script for bash, zsh or fish.

    \b
    Examples:
      eval "$(puzzlecli completion bash)"     # in ~/.bashrc
      eval "$(puzzlecli completion zsh)"      # in ~/.zshrc, after compinit
      puzzlecli completion fish | source      # in config.fish
    """
    completer = SHELLS[shell](ctx.find_root().command, {}, "puzzlecli", "_PUZZLECLI_COMPLETE")
    print_text(completer.source())
    return Exit.DONE
