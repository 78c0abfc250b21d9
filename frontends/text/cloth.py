r"""Cloth as text. Each row of triangles takes two lines.

  / \ 2 / \
 /_1_\ /_3_\
"""

from click import style

from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.cloth.ranks import BANDANA, COLOURS, PIECE_NAMES
from puzzlecore.games.cloth.rules import TEAR_PENALTY
from puzzlecore.games.cloth.triangles import points_up
from puzzlecore.games.grid import Cell
from puzzlecore.words import counted

NARRATED = True

BACKGROUNDS = dict(zip(COLOURS + "BX", (203, 75, 114, 229, 141, 215, 80, 178, 242), strict=True))
SPECIAL_BACKGROUND = 255


def legend(puzzle: Cloth) -> str:
    present = [f"{piece} {name}" for piece, name in PIECE_NAMES.items() if piece in _pieces(puzzle)]
    goal = f"cut {puzzle.full_meter} within {counted(puzzle.click_limit, 'click')}"
    return "   ".join([f"Rank {puzzle.rank.name}: {goal}", *present])


def _pieces(puzzle: Cloth) -> set[str]:
    """Those on the board, and those that the bolt may bring."""
    return {*"".join(puzzle.start.board), *(special.piece for special in puzzle.rank.specials)}


def draw(puzzle: Cloth, state: Position) -> str:
    rows, cols = puzzle.size
    lines = [style("   " + "".join(f"{col:>3}" for col in range(cols)), dim=True)]
    lines.append(("    " + "".join("___" if col % 2 else "   " for col in range(cols))).rstrip())
    for row in range(rows):
        lines.append(f"{style(f'{row:>2}', dim=True)} {_half_row(state, row, lower=False)}")
        lines.append(f"   {_half_row(state, row, lower=True)}")
    return "\n".join(lines)


def _half_row(state: Position, row: int, *, lower: bool) -> str:
    parts = [] if points_up((row, 0)) == lower else [" "]
    for col, piece in enumerate(state.board[row]):
        up = points_up((row, col))
        inside = " " if up != lower else f"_{piece}_" if up else f" {piece} "
        background = BACKGROUNDS.get(piece, SPECIAL_BACKGROUND)
        parts += ["/" if up else "\\", style(inside, fg=16, bg=background)]
    return "".join(parts) + ("/" if points_up((row, len(state.board[row]))) else "\\")


def narrate(puzzle: Cloth, before: Position, move: Cell, after: Position) -> str:
    effect, piece = puzzle.effect(before, move), before.at(move)
    if piece in COLOURS:
        what = f"{effect.meter} of colour {piece}"
        if buttons := len(effect.removed) - effect.meter:
            what += f", {counted(buttons, 'button')}"
    elif piece == BANDANA:
        what = f"{PIECE_NAMES[piece]} takes {effect.meter}"
    else:
        what = PIECE_NAMES[piece]
    padding = " " * (len("00,00") - len(puzzle.write_moves([move])))
    tear = f"  the cloth tears: -{TEAR_PENALTY}" if after.clicks > puzzle.click_limit else ""
    return (
        f"{padding}  {what:<26}{effect.points:>+5}  score {after.score:<4}"
        f"  meter {after.meter}/{puzzle.full_meter}{tear}"
    )
