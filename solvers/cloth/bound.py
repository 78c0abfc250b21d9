"""A score that no win can pass, by counting what the board and the bolts can supply."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from puzzlecore.games.cloth import Cloth
from puzzlecore.games.cloth.ranks import BUTTON, COLOURS, TORN
from puzzlecore.games.cloth.rules import BANDANA_POINTS
from solvers.cloth.facts import (
    REARRANGERS,
    clicks_left,
    meter_left,
)

MOST_PIECES_READ = 30_000
"""The most read from all the bolts together. Any later piece is taken to be whatever is wanted."""
LARGEST_BOUND = 2**53
"""A larger bound tells nothing, and many readers of JSON would round it."""


def score_bound(puzzle: Cloth) -> int | None:
    """The score if the last cut took all of one colour and touched every button in reach."""
    start, size, bolts = puzzle.start, puzzle.size, _Bolts(puzzle)
    board = "".join(start.board)
    early_clicks = clicks_left(puzzle) - 1
    early_meter = min(meter_left(puzzle) - 1, early_clicks * size.area)
    # Only a bandana that takes nothing but itself makes more than two points for each piece.
    rate = BANDANA_POINTS if TORN in board or size.cols == 1 else 2

    buttons = on_board = board.count(BUTTON)
    thresholds = [each.threshold for each in puzzle.rank.specials if each.piece == BUTTON]
    if thresholds and start.score + (rate * early_meter << on_board) >= thresholds[0]:
        # A button that is cut lets one more piece enter, and adds nothing to the meter.
        while (more := on_board + bolts.most(BUTTON, early_meter + buttons)) > buttons:
            buttons = more
            if 1 << buttons > LARGEST_BOUND:
                return None

    group = max(
        sum(map(board.count, wanted)) + bolts.most(wanted, early_meter + buttons)
        for wanted in (colour + REARRANGERS for colour in COLOURS)
    )
    group_points = max(0, 2 * min(group, size.area - board.count(TORN)) - 2)
    click_points = max(group_points, BANDANA_POINTS)
    undoubled = min(rate * early_meter, early_clicks * click_points) + click_points
    # Buttons add most when they all double the same cut.
    bound = start.score + undoubled + (group_points << buttons) - group_points
    return bound if bound <= LARGEST_BOUND else None


class _Bolts:
    """What may enter before the last click."""

    def __init__(self, puzzle: Cloth) -> None:
        self._puzzle = puzzle
        self._longest = puzzle.size.rows * (clicks_left(puzzle) - 1)
        self._read = 0
        self._places: list[dict[str, list[int]]] = [{} for _ in puzzle.start.entered]
        """The places where each piece may enter each column, counted from 1."""

    def most(self, wanted: str, entering: int) -> int:
        """A limit on the wanted pieces among so many, however the columns share them."""
        length = min(entering, self._longest)
        self._read_to(min(length, MOST_PIECES_READ // len(self._places)))
        stretches: list[tuple[int, int]] = []
        for places in self._places:
            found = sorted({place for piece in wanted for place in places.get(piece, ())})
            corners = [(0, 0), *((place, count) for count, place in enumerate(found, start=1))]
            if length > self._read:
                corners.append((length, len(found) + length - self._read))
            stretches += _concave_stretches(corners)
        most = 0
        for pieces, gain in sorted(stretches, key=lambda each: Fraction(*each)):
            if pieces >= entering:
                return most + gain * entering // pieces
            most, entering = most + gain, entering - pieces
        return most

    def _read_to(self, length: int) -> None:
        puzzle = self._puzzle
        for col, entered in enumerate(puzzle.start.entered):
            for place in range(self._read, length):
                colour, special = puzzle.rank.bolt_piece(puzzle.seed, col, entered + place)
                for piece in (colour, special.piece) if special else (colour,):
                    self._places[col].setdefault(piece, []).append(place + 1)
        self._read = max(self._read, length)


def _concave_stretches(points: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """The run and the rise of each side of the least concave line that no point is above."""
    hull: list[tuple[int, int]] = []
    for x, y in points:
        while len(hull) > 1:
            (x0, y0), (x1, y1) = hull[-2:]
            if (y1 - y0) * (x - x0) > (y - y0) * (x1 - x0):
                break
            hull.pop()
        hull.append((x, y))
    return [(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in pairwise(hull)]
