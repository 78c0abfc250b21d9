"""`puzzlecli schema`"""

from pathlib import Path

import click

from puzzlecli.commands.options import Name
from puzzlecli.packs.writing import print_text
from puzzlecli.records import Exit

FOLDER = Path(__file__).parent.parent / "schemas"
NAMES = ("record", "mark", "census", "sandbox", "scene")


@click.command("schema", epilog=f"NAME is one of {', '.join(NAMES)}.")
@click.argument("name", type=Name("schema", NAMES))
def command(name: str) -> Exit:
    """Print the JSON Schema of a record or a scene.

    \b
    Examples:
      puzzlecli schema record
      puzzlecli schema scene
    """
    print_text((FOLDER / f"{name}.schema.json").read_text(encoding="utf-8").rstrip())
    return Exit.DONE
