"""The art of Blobs: the grid, the target, and big and small blobs."""

from frontends.art import Art, Artwork, Grid, Moment, Step
from frontends.art.canvas import Canvas, Pen, reusable
from frontends.art.colours import Blend, Colour, Role
from frontends.art.geometry import Box, Oval, Point, between, circle, eased, polygon
from frontends.art.on_paper import OnPaper
from frontends.art.squares import Squares, natural_size
from puzzlecore.games.blobs import Blobs, Picture, Round

BORDER = 0.1
SPLIT_ENDS, GROW_STARTS = 0.22, 0.75
"""When the split ends and the growth starts, as shares of a round's animation."""
SMALL = 0.52
"""A small blob's length, in cells."""


@reusable
def big_blob(pen: Pen, on_target: bool) -> None:
    """On the target a blob smiles, so that colour is not the only sign."""
    colour = Role.GOAL if on_target else Role.PIECE
    for shade, drop in ((Blend(colour, Role.SHADOW, 0.3), 0.035), (colour, 0)):
        pen.fill(shade, Oval(0.19, 0.17 + drop, 0.81, 0.76 + drop))
        pen.fill(shade, Box(0.17, 0.38 + drop, 0.83, 0.77 + drop, radius=0.19))
    pen.fill(Blend(colour, Role.SHINE, 0.6), Oval(0.32, 0.24, 0.44, 0.31))
    for x in (0.39, 0.61):
        pen.fill(Role.MARK, Oval(x - 0.035, 0.41, x + 0.035, 0.51))
    if on_target:
        pen.arc(Role.MARK, Oval(0.39, 0.46, 0.61, 0.66), 0.035, (20, 160))
    else:
        pen.fill(Role.MARK, circle(0.5, 0.62, 0.04))


@reusable
def small_blob(pen: Pen, axis: int, colour: Colour, ringed: bool) -> None:
    """A small blob is long the way that it moves, with an arrowhead at each end."""

    def point(across: float, along: float) -> Point:
        return (along, across) if axis else (across, along)

    rim = (Role.LIGHT_MARK, 0.08) if ringed else (Role.MARK, 0.035)
    for shade, inset in ((rim[0], 0), (colour, rim[1])):
        body = Box(*point(0.19, 0), *point(0.81, 1))
        pen.fill(shade, body.grown(-inset).rounded(0.3 - inset))
    for tip, base in ((0.2, 0.4), (0.8, 0.6)):
        pen.fill(Role.MARK, polygon([point(0.5, tip), point(0.63, base), point(0.37, base)]))


@reusable
def target_ring(pen: Pen, width: float) -> None:
    pen.arc(Role.GOAL, circle(0.5, 0.5, 0.42), width)


def draw_tile(canvas: Canvas, colour: Colour, square: Box, ringed: bool) -> None:
    side = round(square.width)
    canvas.fill(colour, square.shrunk(max(1, side // 18)).rounded(side // 8))
    if ringed:
        canvas.place(target_ring(max(0.035, 1.2 / side)), square.centre, side)


@reusable
def _board(canvas: Canvas, target: Picture, squares: Squares) -> None:
    for cell in squares.size.cells():
        ringed = cell in target
        draw_tile(canvas, Role.TARGET_TILE if ringed else Role.TILE, squares.square(cell), ringed)


def half_offset(axis: int) -> Point:
    """Where a mover stands in its cell: the vertical one on the left, the other below right."""
    return (0.24, 0.16) if axis else (-0.18, -0.24)


class BlobsArt(Art[Picture, Round]):
    solution_pace = 1.4

    def __init__(self, puzzle: Blobs) -> None:
        self.puzzle = puzzle
        self.natural_size = natural_size(puzzle.size, BORDER, 84)

    def seconds_for(self, step: Step[Picture, Round]) -> float:
        return 0.9

    def draw_grid(self, canvas: Canvas, area: Box) -> Squares:
        squares = Squares.fit(self.puzzle.size, area, BORDER)
        canvas.fill(Role.TRAY, squares.frame(BORDER).rounded(squares.side // 5))
        canvas.layer(_board(self.puzzle.target, squares.moved_to(0, 0)), squares.box, Role.TRAY)
        return squares

    def grid(self, area: Box) -> Grid:
        return Squares.fit(self.puzzle.size, area, BORDER).grid(BORDER)

    def draw(self, canvas: Canvas, area: Box, moment: Moment[Picture, Round]) -> None:
        squares = self.draw_grid(canvas, area)
        if not (step := moment.step):
            self._draw_big(canvas, squares, moment.state, 1)
            return
        split, grown = eased(moment.progress, 0, SPLIT_ENDS), eased(moment.progress, GROW_STARTS)
        moved, apart = eased(moment.progress, SPLIT_ENDS, GROW_STARTS), split - grown
        self._draw_big(canvas, squares, step.before, 1 - split)
        blobs, length = (sorted(step.before) if apart > 0 else []), round(SMALL * squares.side)
        for axis in (0, 1):
            sprite = small_blob(axis, Role.PIECE, False)
            down, right = half_offset(axis)
            for row, col in blobs:
                goal = (row, step.move.cols[col]) if axis else (step.move.rows[row], col)
                y, x = between((row, col), goal, moved)
                centre = squares.centre((y + down * apart, x + right * apart))
                canvas.place(sprite, centre, length, scale=apart)
        self._draw_big(canvas, squares, step.after, grown)

    def _draw_big(self, canvas: Canvas, squares: Squares, blobs: Picture, scale: float) -> None:
        sprites = big_blob(False), big_blob(True)
        for cell in sorted(blobs) if scale > 0 else ():
            sprite = sprites[cell in self.puzzle.target]
            canvas.place(sprite, squares.centre(cell), squares.side, scale=scale)


ON_PAPER: OnPaper[Blobs, Round] = OnPaper(
    rules=(
        "Make the blobs cover exactly the ringed squares, in as few rounds as you can. In a round "
        "each blob splits in two. One half moves any distance up or down, and the other left or "
        "right; either may stay. Halves that move up or down from one row must all go to the same "
        "row, and halves that move sideways from one column to the same column. Then every square "
        "that holds a half gets one whole blob.",
        "Draw the blobs after each round. Or write where each row goes, a slash, and where each "
        "column goes: 2,1,2/1,1,2 sends row 0 to row 2 and column 0 to column 1, and the rest "
        "stay. The game comes from a question about the shuffle of regular languages, studied "
        "by Brzozowski and others.",
    ),
    in_pictures=True,
)

ARTWORK = Artwork(
    blurb="Split, move and grow into the picture.",
    sample="blobs:o.o./.o../o...:.oo./o.oo/oo.o",
    help=(
        "Make the blobs cover exactly the ringed squares, in as few rounds as you can.",
        "Split. Each blob becomes two small ones: a tall one that moves up and down, and a wide "
        "one that moves left and right.",
        "Move. Click a small blob, which turns red, and then a blue square, however far away. Tall "
        "blobs from one row are bound together, as are wide blobs from one column; they are "
        "highlighted, and go along. To keep a blob where it is, click it again, or use Leave the "
        "rest. Small blobs may share a square.",
        "Grow. Every square with a small blob gets one big blob.",
        "With the keys: Tab chooses a small blob, and the arrows move it.",
        "A row or a column that holds a blob always will, so try working backwards from the "
        "picture. Up to 8 x 8, every picture with a blob in the top row and one in the left column "
        "can be made. On grids of some hundreds a side, there are some that cannot.",
    ),
    art=BlobsArt,
    on_paper=ON_PAPER,
)
