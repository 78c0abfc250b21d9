"""Cloth: cut groups of triangles from a bolt, and fill the meter with the highest score."""

import re
from collections.abc import Callable, Mapping

from puzzlecore.errors import InputError, one_of
from puzzlecore.games.boards import BoardReader
from puzzlecore.games.cloth.ranks import PIECES, RANKS
from puzzlecore.games.cloth.rules import Cloth, Effect, Position
from puzzlecore.games.grid import read_picture, size_of
from puzzlecore.rng import MASK64
from puzzlecore.words import quoted

__all__ = ["SOLUTION_START", "Cloth", "Effect", "Position", "parse", "spell_board"]

MAX_SIDE = 32
MAX_METER = 100_000
MAX_CLICKS = 2_000

SOLUTION_START = re.compile(r"(?<=\S)\s+(?=\(?\d+ ?,)")


def parse(body: str, warn: Callable[[str], None]) -> Cloth:
    parts = body.split(":")
    if len(parts) != 5:
        raise InputError("a cloth GameID has six parts: cloth:RANK:SEED:METER:CLICKS:ROW/ROW/...")
    rank, seed, meter, clicks, board = parts
    return Cloth(
        RANKS[one_of(rank, RANKS, "rank")],
        _read_number("seed", seed, 0, MASK64),
        _read_number("meter", meter, 1, MAX_METER),
        _read_number("click limit", clicks, 1, MAX_CLICKS),
        Position.fresh(read_picture(board.upper(), PIECES, MAX_SIDE)),
    )


def spell_board(board: Mapping[str, object]) -> str:
    read = BoardReader(board, ("size", "rank", "seed", "meter", "clicks", "rows"))
    rows = read.words("rows")
    if read.has("size") and not (rows and read.size(MAX_SIDE) == size_of(rows)):
        raise InputError('"size" in the board is not that of its "rows"')
    return ":".join([*map(read.word, ("rank", "seed", "meter", "clicks")), "/".join(rows)])


def _read_number(name: str, text: str, low: int, high: int) -> int:
    if not re.fullmatch(r"[0-9]{1,40}", text) or not low <= int(text) <= high:
        raise InputError(
            f"the {name} is {quoted(text)}, but must be a whole number from {low} to {high:,}"
        )
    return int(text)
