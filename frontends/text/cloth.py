r"""Cloth as text. Each row of triangles takes two lines.

  / \ 2 / \
 /_1_\ /_3_\
"""

import itertools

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


_SPECIAL_RULES = {
    "A": "A click on A removes it and the pieces that it touches, except X, for 4 points; each "
    "counts on the meter.",
    "R": "A click on R turns the three pieces that it touches a third of a turn clockwise.",
    "G": "A click on G turns the hexagon of 21 pieces around it a third of a turn clockwise.",
    "S": "A click on S shuffles the board, except for X.",
    "B": "B cannot be clicked. Each B that touches a group goes with it and doubles its points, "
    "but adds nothing to the meter.",
    "X": "X cannot be clicked.",
}

_CHANCE_RULES = (
    "New pieces follow from the seed. In unsigned 64-bit arithmetic, mix(z) does "
    "z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9, then z = (z ^ z >> 27) * 0x94D049BB133111EB, and "
    "gives z ^ z >> 31; draw(a, b) = mix(mix(seed) + 0x9E3779B97F4A7C15 * (a * 2^32 + b + 1)). "
    "The k-th piece (from 0) to enter column c has h = draw(c, k), colour 1 + (h >> 32) % "
    "{colours} and ticket (h & 0xFFFFFFFF) % 1000. By its ticket, and the score after the "
    "click, it is instead {specials}. The seed is {seed}."
)


def rules(puzzle: Cloth) -> str:
    pieces = _pieces(puzzle)
    play = [
        f"Cut {puzzle.full_meter} triangles within {counted(puzzle.click_limit, 'click')}, for as "
        "high a score as possible. Cell (r, c) counts from 0 at the top left, and points up if "
        "r + c is even and down otherwise. It touches (r, c-1), (r, c+1), and (r+1, c) if it "
        "points up or (r-1, c) if it points down. Digits are colours. A click on a colour removes "
        "its whole touching group of N, adds N to the meter and scores 2N - 2.",
        *(text for piece, text in _SPECIAL_RULES.items() if piece in pieces),
        *["A used R, G or S becomes a colour."] * bool(pieces & set("RGS")),
        "Then the pieces in each column fall straight down, and new ones fill it, lowest gap "
        "first. The game ends when the meter is full; the last cut scores in full. Write a "
        "solution as row,column clicks separated by spaces, such as 1,2 0,0, and end it on the "
        "click that fills the meter.",
    ]
    ends = itertools.accumulate(special.chance for special in puzzle.rank.specials)
    specials = ", or ".join(
        f"{piece} (tickets {end - chance} to {end - 1}, score {threshold} or more)"
        for (piece, threshold, chance), end in zip(puzzle.rank.specials, ends, strict=True)
    )
    chance = _CHANCE_RULES.format(colours=puzzle.rank.colours, specials=specials, seed=puzzle.seed)
    return f"{' '.join(play)}\n\n{chance}"


def what_is_left(puzzle: Cloth, state: Position) -> str:
    return f"the meter holds {state.meter} of {puzzle.full_meter}"


def legend(puzzle: Cloth) -> str:
    present = [f"{piece} {name}" for piece, name in PIECE_NAMES.items() if piece in _pieces(puzzle)]
    goal = f"cut {puzzle.full_meter} within {counted(puzzle.click_limit, 'click')}"
    return "   ".join([f"Rank {puzzle.rank.name}: {goal}", *present])


def _pieces(puzzle: Cloth) -> set[str]:
    """The pieces on the board, and those that the bolt may bring."""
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
