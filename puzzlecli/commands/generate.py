"""`puzzlecli generate`"""

import contextlib
from collections.abc import Callable

import click

from generators import plan
from puzzlecli import describe
from puzzlecli.commands import options
from puzzlecli.commands.recipe_options import recipe_options
from puzzlecli.generating import MAX_COUNT, generated_records
from puzzlecli.records import Exit, Record
from puzzlecli.terminal import Progress, tell
from puzzlecli.writing import Destination, Writer
from puzzlecore.errors import ShortfallError
from puzzlecore.games import GAMES
from puzzlecore.parallel import Cores
from puzzlecore.rng import fresh_seed


@click.command("generate", epilog=f"GAME is one of {', '.join(GAMES)}.")
@options.game(required=True)
@click.option(
    "--count", type=click.IntRange(1, MAX_COUNT), default=1, metavar="N", help="How many puzzles."
)
@options.seed
@recipe_options
@options.time_limit("For the whole run.")
@options.output
@options.cores
def command(
    game: str,
    count: int,
    seed: int | None,
    difficulty: str | None,
    moves: str | None,
    time_limit: float | None,
    format: str | None,
    as_json: bool,
    output: str | None,
    jobs: int | None,
    **game_options: object,
) -> Exit:
    """Make distinct puzzles of the difficulty asked for.

    \b
    Examples:
      puzzlecli generate icecream
      puzzlecli generate icecream --moves 40 --facing left --seed 7
      puzzlecli generate getitout --size 8x12 --balls 4 --count 20 --output pack.json
    """
    recipe = plan(game, difficulty, moves, game_options)
    destination = Destination.choose(format, as_json, output)
    shortfall = None
    with Writer(destination, _text_form(destination, count), many=True) as writer:
        if seed is None:
            seed = fresh_seed()
            if destination.format == "text":  # Records carry their seed.
                tell(f"seed {seed}")
        records = generated_records(recipe, seed, count, time_limit, Cores(jobs))
        with Progress("Generating", lambda: count) as progress, contextlib.closing(records):
            try:
                for record in records:
                    writer.write(record)
                    progress.done += 1
            except ShortfallError as error:
                shortfall = error
                writer.spare_target = not writer.count
    if shortfall:
        raise shortfall
    return Exit.DONE


def _text_form(destination: Destination, count: int) -> Callable[[Record], str]:
    if not destination.is_terminal:
        return lambda record: record["gameid"]
    if count > 1:
        return describe.teaser
    return lambda record: f"{describe.board(record['gameid'])}\n\n{describe.outcome(record)}"
