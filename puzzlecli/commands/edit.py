"""`puzzlecli edit`"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from puzzlecli.commands import options
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.puzzles import puzzle_of
from puzzlecli.records import Exit
from puzzlecli.settings import Settings
from puzzlecli.terminal import tell
from puzzlecore.words import quoted

if TYPE_CHECKING:
    from frontends.editor.levels import PackOnDisk, StoredLevel


@click.command("edit")
@options.game()
@options.gameid
@options.once(
    "--input",
    "input_path",
    type=options.PATH,
    metavar="FILE",
    help="The pack to edit and save into. It need not exist yet.",
)
def command(game: str | None, gameid: str | None, input_path: str | None) -> Exit:
    """Make levels in a window. Press ? there for the keys.

    With GAME alone, go on with its unsaved draft, or start on a blank board.

    \b
    Examples:
      puzzlecli edit getitout
      puzzlecli edit --gameid 01703041322272830324251617290
      puzzlecli edit blobs --input pack.json
    """
    from frontends.editor.levels import StoredLevel
    from frontends.editor.tools import editing_for

    if gameid is not None and input_path is not None:
        raise click.UsageError("Give --gameid or --input, not both.")
    if input_path == "-":
        raise click.UsageError("The editor saves into its input, so --input must name a file.")
    level = None
    if gameid is not None:
        warnings: list[str] = []
        puzzle = puzzle_of(Entry(gameid), Settings(game), warnings)
        game, level = puzzle.game, StoredLevel(puzzle.gameid)
        for warning in warnings:
            tell(warning, "warning")
    if game:
        editing_for(game)
    pack = None if input_path is None else open_pack_file(input_path)

    from frontends.window.main_window import MainWindow  # Bad input does not wait for pygame.

    main_window = MainWindow(open_pack_file=open_pack_file)
    try:
        with main_window:
            if level:
                main_window.editor.show(level, None)
            else:
                main_window.editor.start(game, pack)
            main_window.app.run()
    finally:
        print_lost_levels(main_window.lost_levels())
    return Exit.DONE


def open_pack_file(path: str) -> "PackOnDisk":
    from puzzlecli.tasks.edit import ExportablePack  # Play needs it only once the editor opens.

    return ExportablePack(path)


def print_lost_levels(levels: "Iterable[StoredLevel]") -> None:
    """The last resort for unsaved work, when the folder for drafts cannot be written."""
    for level in levels:
        labels = "".join(f" {quoted(text, 1000)}" for text in (level.name, level.notes) if text)
        tell(f"no draft could be kept of your unsaved level{labels}: {level.gameid}", "warning")
