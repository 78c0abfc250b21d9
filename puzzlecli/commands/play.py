"""`puzzlecli play`"""

import click

from frontends.play.packs import Level, PackFile
from frontends.play.setup import Setup
from puzzlecli.commands import options
from puzzlecli.commands.edit import open_pack_file, print_lost_levels
from puzzlecli.commands.recipe_options import RecipeCommand, recipe_options
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.playing import level_of, read_pack
from puzzlecli.records import Exit
from puzzlecli.settings import Settings
from puzzlecli.terminal import tell
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid


@click.command("play", cls=RecipeCommand)
@options.game()
@options.gameid
@options.input_file
@click.option("--daily", is_flag=True, help="Today's puzzle of GAME, the same for everyone.")
@options.seed
@recipe_options
@options.time_limit("For making each puzzle.")
@options.strict
def command(
    game: str | None,
    gameid: str | None,
    input_path: str | None,
    daily: bool,
    seed: int | None,
    difficulty: str | None,
    moves: str | None,
    time_limit: float | None,
    strict: bool,
    **game_options: object,
) -> Exit:
    """Play in a window. Press ? there for the rules and the keys.

    With GAME alone, go on with its campaign or the game in progress. With nothing, choose a game.

    \b
    Examples:
      puzzlecli play
      puzzlecli play blobs --daily
      puzzlecli play getitout --difficulty hard
      puzzlecli play --gameid 01703041322272830324251617290
      puzzlecli play --input pack.json
    """
    given = {name: value for name, value in game_options.items() if value is not None}
    setup = Setup(difficulty, moves, given)
    generating = setup != Setup() or seed is not None
    if (gameid is not None) + (input_path is not None) + daily + generating > 1:
        raise click.UsageError(
            "Give one of --gameid, --input, --daily, or the options of generate."
        )
    if daily and game is None:
        raise click.UsageError("Name the GAME whose daily puzzle you want.")
    if generating:
        if game is None:
            raise click.UsageError("Name the GAME that these options are for.")
        setup.recipe(game)
    settings = Settings(game, strict=strict)
    level = None if gameid is None else _level_of(gameid, settings)
    file = None if input_path is None else _read_pack(input_path, settings)
    if first := file.pack.levels[0] if file else level:
        game = read_gameid(first.gameid).game

    from frontends.window.main_window import MainWindow  # Bad input does not wait for pygame.

    with MainWindow(read_pack, open_pack_file) as main_window:
        if trouble := main_window.history.trouble:
            tell(trouble, "warning")
        if game is None:
            main_window.show_chooser()
        else:
            session = main_window.show_game(game)
            session.maker.time_limit = time_limit
            if file:
                main_window.open_pack_in(session, file)
            elif daily:
                session.open_daily()
            elif level:
                session.open(level)
            elif generating:
                session.maker.seed = seed
                session.change_setup(setup)
            else:
                session.resume()
        main_window.app.run()
    print_lost_levels(main_window.lost_levels())
    return Exit.DONE


def _level_of(gameid: str, settings: Settings) -> Level:
    warnings: list[str] = []
    level = level_of(Entry(gameid), settings, warnings)
    if warnings:
        tell(warnings[0], "warning")
    return level


def _read_pack(path: str, settings: Settings) -> PackFile:
    """An entry that cannot be read is left out, with a warning."""
    file = read_pack(path, settings)
    for fault in file.faults:
        tell(f"{fault}; left out", "warning")
    if not file.pack.levels:
        raise InputError("the input holds no puzzles to play")
    return file
