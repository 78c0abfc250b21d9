"""Rotators and the Scrambler, whose permutations are known in advance."""

from collections import defaultdict
from collections.abc import Iterator

from puzzlecore.games.cloth import Cloth
from puzzlecore.games.cloth.ranks import COLOURS, GIANT_ROTATOR, ROTATOR, SCRAMBLER, TORN
from puzzlecore.games.cloth.triangles import turn_about
from puzzlecore.games.grid import Cell
from solvers.cloth.cpsat.bounds import Pieces
from solvers.cloth.cpsat.click import Click
from solvers.cloth.cpsat.logic import FALSE, TRUE, Lit, Logic, OneOf

Change = tuple[Cell, Lit, OneOf[str]]
"""A cell, a condition, and the piece that the cell gets if the condition holds."""


def rearranged(logic: Logic, puzzle: Cloth, pieces: Pieces, click: Click, number: int) -> Pieces:
    options: dict[Cell, list[tuple[Lit, OneOf[str]]]] = defaultdict(list)
    for changes in (_turns, _shuffle):
        for cell, when, piece in changes(logic, puzzle, pieces, click, number):
            options[cell].append((when, piece))
    after = dict(pieces)
    for cell, changed in options.items():
        stays = ~logic.any_of(*(when for when, _ in changed))
        after[cell] = logic.select([(stays, pieces[cell]), *changed])
    return after


def _turns(
    logic: Logic, puzzle: Cloth, pieces: Pieces, click: Click, number: int
) -> Iterator[Change]:
    spare = puzzle.spare_colour(number)
    for kind in (ROTATOR, GIANT_ROTATOR):
        for (row, col), turned in click.on(logic, pieces, kind).items():
            sources = turn_about((row, col), puzzle.size, giant=kind == GIANT_ROTATOR)
            for cell, source in sources.items():
                yield cell, turned, pieces[source]
            on_left = pieces[sources[row, col - 1]] if col else {}
            becomes = {colour: lit for colour, lit in on_left.items() if colour in COLOURS}
            becomes[spare] = ~logic.any_of(*(becomes[each] for each in becomes if each != spare))
            yield (row, col), turned, becomes


def _shuffle(
    logic: Logic, puzzle: Cloth, pieces: Pieces, click: Click, number: int
) -> Iterator[Change]:
    """A cell's place in the shuffled list depends on how many cells before it are left out.

    The list's length does not vary, as a winning play neither makes nor removes torn cloth.
    """
    scramblers = click.on(logic, pieces, SCRAMBLER)
    if not scramblers:
        return
    shuffling = click.kinds[SCRAMBLER]
    for cell, clicked in scramblers.items():
        yield cell, clicked, {puzzle.spare_colour(number): TRUE}
    most_left_out = "".join(puzzle.start.board).count(TORN) + 1
    length = len(pieces) - most_left_out
    left_out = {
        cell: logic.any_of(scramblers.get(cell, FALSE), piece.get(TORN, FALSE))
        for cell, piece in pieces.items()
    }
    counts = logic.running_counts(list(left_out.values()), most_left_out)
    places: list[dict[Cell, Lit]] = [{} for _ in range(length)]
    for index, cell in enumerate(pieces):
        for skipped, lit in counts[index].items():
            if 0 <= index - skipped < length:
                places[index - skipped][cell] = logic.all_of(shuffling, lit, ~left_out[cell])
    # With no shuffle the list is not read, but must hold something.
    unread = (~shuffling, {puzzle.spare_colour(number): TRUE})
    listed = [
        logic.select([unread, *((lit, pieces[cell]) for cell, lit in place.items())])
        for place in places
    ]
    for place, source in zip(places, puzzle.shuffle_order(number, length), strict=True):
        for cell, lit in place.items():
            yield cell, lit, listed[source]
