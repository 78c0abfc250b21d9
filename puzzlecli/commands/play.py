"""`puzzlecli play`"""

import os

import click

from frontends.play.packs import Level, Pack
from frontends.play.setup import Setup
from puzzlecli.commands import options
from puzzlecli.commands.recipe_options import RecipeCommand, recipe_options
from puzzlecli.entries import Entry
from puzzlecli.reading import InputFile
from puzzlecli.records import Exit
from puzzlecli.solving import Settings, puzzle_of
from puzzlecli.terminal import tell
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid
from puzzlecore.words import printable

MAX_LEVELS = 100_000
MAX_WARNINGS = 20
MAX_NAME_CHARS = 100


@click.command("play", cls=RecipeCommand)
@options.game()
@options.gameid
@options.input_file
@options.seed
@recipe_options
@options.time_limit("For making each puzzle.")
@options.strict
def command(
    game: str | None,
    gameid: str | None,
    input_path: str | None,
    seed: int | None,
    difficulty: str | None,
    moves: str | None,
    time_limit: float | None,
    strict: bool,
    **game_options: object,
) -> Exit:
    """Play in a window. Press ? there for the rules and the keys.

    With GAME alone, go on with the game in progress. With nothing, choose a game.

    \b
    Examples:
      puzzlecli play
      puzzlecli play getitout --difficulty hard
      puzzlecli play --gameid 01703041322272830324251617290
      puzzlecli play --input pack.json
    """
    given = {name: value for name, value in game_options.items() if value is not None}
    setup = Setup(difficulty, moves, given)
    generating = setup != Setup() or seed is not None
    if (gameid is not None) + (input_path is not None) + generating > 1:
        raise click.UsageError("Give one of --gameid, --input, or the options of generate.")
    if generating:
        if game is None:
            raise click.UsageError("Name the GAME that these options are for.")
        setup.recipe(game)
    settings = Settings(game, strict=strict)
    level = None if gameid is None else _level_of(Entry(gameid), settings)
    pack = None if input_path is None else _read_pack(input_path, settings)
    if first := pack.levels[0] if pack else level:
        game = read_gameid(first.gameid).game

    from frontends.window.main_window import MainWindow  # Bad input does not wait for pygame.

    with MainWindow() as main_window:
        if trouble := main_window.history.trouble:
            tell(trouble, "warning")
        if game is None:
            main_window.show_chooser()
        else:
            session = main_window.show_game(game)
            session.maker.time_limit = time_limit
            if pack:
                session.open_pack(pack)
            elif level:
                session.open(level)
            elif generating:
                session.maker.seed = seed
                session.change_setup(setup)
            else:
                session.resume()
        main_window.app.run()
    return Exit.DONE


def _level_of(entry: Entry, settings: Settings) -> Level:
    warnings: list[str] = []
    gameid = puzzle_of(entry, settings, warnings).gameid
    if warnings and not entry.place:
        tell(warnings[0], "warning")
    return Level(gameid, printable(entry.label("name")[:MAX_NAME_CHARS]), entry.solution)


def _read_pack(path: str, settings: Settings) -> Pack:
    """An entry that cannot be read is left out, with a warning."""
    levels: list[Level] = []
    faults = 0
    with InputFile(path) as entries:
        for entry in entries:
            if len(levels) + faults == MAX_LEVELS:
                raise InputError(f"a pack to play may hold up to {MAX_LEVELS:,} puzzles")
            try:
                levels.append(_level_of(entry, settings))
            except InputError as error:
                faults += 1
                if faults <= MAX_WARNINGS:
                    tell(f"{entry.locate(str(error))}; left out", "warning")
    if not levels:
        raise InputError("the input holds no puzzles to play")
    title = entries.layout.title or ("Standard input" if path == "-" else os.path.basename(path))
    return Pack(printable(title[:MAX_NAME_CHARS]), levels)
