"""The moments of each game that have reference pictures.

After a deliberate change to the art, run `uv run python -m tests.frontends.scenes`, and look at
the pictures that changed before committing them.
"""

from pathlib import Path

from PIL import ImageChops

from frontends.art import Moment, Step, art_for
from frontends.art.picture import PictureLayout
from frontends.window.pictures import paint
from puzzlecore.games.notation import read_gameid, read_solution

REFERENCES = Path(__file__).parent / "references"
BLOCK, TOLERANCE = 6, 22
"""Over no square of this many pixels may a channel differ, on average, by more than this.

The oldest Pillow and pygame-ce that are supported reach 16; a missing dark square, the faintest
fault that matters, about 29.
"""

ICECREAM = "30002132435999999999999999999"
DOORS = "getitout:.o.x/x..o/xx..:B3,L0,R2,T0"
BLOBS = "blobs:.oo/o.o/oo."
CLOTH = "cloth:ultimate:7:8:4:1234567/31R2GB4/4S211AX"

SCENES = {
    # The GameID, the moves, and how far the last of them has gone.
    "icecream-start": (ICECREAM, "", 1),
    "icecream-moving": (ICECREAM, "D", 0.5),
    "icecream-won": (ICECREAM, "L", 1),
    "getitout-start": (DOORS, "", 1),
    "getitout-rolling": (DOORS, "L", 0.4),
    "getitout-crashed": (DOORS, "U", 1),
    "blobs-start": (BLOBS, "", 1),
    "blobs-moving": ("blobs:oo/o.", "1,1/1,1 0,0/0,0", 0.5),
    "blobs-won": ("blobs:oo/o.", "1,1/1,1 0,0/0,0", 1),
    "cloth-start": (CLOTH, "", 1),
    "cloth-turning": (CLOTH, "1,2", 0.4),
    "cloth-falling": (CLOTH, "2,3", 0.6),
    "cloth-won": (CLOTH.replace(":8:", ":2:"), "2,3", 1),
}


def scene(name):
    gameid, solution, progress = SCENES[name]
    puzzle = read_gameid(gameid)
    state, step = puzzle.start, None
    for move in read_solution(puzzle, solution):
        step = Step(state, move, puzzle.step(state, move))
        state = step.after
    return art_for(puzzle), Moment(state, step if progress < 1 else None, progress)


def picture(art, moment):
    return paint(PictureLayout(art), moment)


def worst_block(image, other):
    """Averaging first forgives an edge that another library's version smooths differently."""
    assert image.size == other.size
    difference = ImageChops.difference(image.reduce(BLOCK), other.reduce(BLOCK))
    return max(high for _, high in difference.getextrema())


if __name__ == "__main__":
    REFERENCES.mkdir(exist_ok=True)
    for name in SCENES:
        picture(*scene(name)).save(REFERENCES / f"{name}.png", optimize=True)
