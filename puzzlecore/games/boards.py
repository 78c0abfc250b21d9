"""Reading and writing the parts of a `board`, which is a position as plain data."""

from collections.abc import Collection, Iterable, Mapping

from puzzlecore.errors import InputError, one_of
from puzzlecore.games.grid import Cell, Size, check_size


def listed(cells: Iterable[Cell]) -> list[list[int]]:
    return [[row, col] for row, col in sorted(cells)]


class BoardReader:
    """A reader of a board's fields. Each method's InputError names the field at fault."""

    def __init__(self, board: Mapping[str, object], known: Collection[str]) -> None:
        # A mistyped field, or one from the middle of a game, must not be passed over.
        self._fields = {
            one_of(str(name), known, "board field"): value for name, value in board.items()
        }

    def has(self, name: str) -> bool:
        return name in self._fields

    def word(self, name: str) -> str:
        """A field that is text or a whole number, and so can stand in a GameID."""
        return _word(self._fields.get(name), name)

    def words(self, name: str) -> list[str]:
        return [_word(each, name) for each in self._list(name)]

    def size(self, max_side: int) -> Size:
        return check_size(Size(*_pair(self._fields.get("size"), "size")), max_side)

    def cell(self, name: str, size: Size) -> Cell:
        return _cell(self._fields.get(name), name, size)

    def cells(self, name: str, size: Size) -> list[Cell]:
        return [_cell(each, name, size) for each in self._list(name)]

    def _list(self, name: str) -> Collection[object]:
        if not isinstance(value := self._fields.get(name), list | tuple):
            raise InputError(f'the board needs a list called "{name}"')
        return value


def _word(value: object, name: str) -> str:
    if type(value) not in (str, int) or not str(value).replace(".", "o").isalnum():
        raise InputError(f'"{name}" in the board must be letters or digits')
    return str(value)


def _pair(value: object, name: str) -> tuple[int, int]:
    if not isinstance(value, list | tuple) or [type(each) for each in value] != [int, int]:
        raise InputError(f'"{name}" in the board needs pairs of whole numbers, such as [0, 3]')
    return value[0], value[1]


def _cell(value: object, name: str, size: Size) -> Cell:
    if not size.holds(cell := _pair(value, name)):
        raise InputError(f'"{name}" has a cell that is off the {size} board')
    return cell
