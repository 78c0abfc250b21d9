"""The art of Cloth."""

from frontends.art import Artwork
from frontends.art.cloth.art import ClothArt
from frontends.art.on_paper import OnPaper
from puzzlecore.games.cloth import Cloth
from puzzlecore.games.grid import Cell
from puzzlecore.words import counted


def _goal(puzzle: Cloth) -> str:
    return f"Cut {puzzle.full_meter:,} in {counted(puzzle.click_limit, 'turn')}"


ON_PAPER: OnPaper[Cloth, Cell] = OnPaper(
    rules=(
        "This game cannot be played on paper, because new pieces fall in by chance after every "
        "cut. Each board is printed as it starts: look for the best first cut, and play on with "
        "puzzlecli.",
        "A turn cuts a group of triangles of one pattern that touch along their sides. N triangles "
        "score 2N - 2, and a button that touches them doubles that. The pieces above then fall "
        "straight down. Cut enough triangles within the turns allowed, for as high a score as you "
        "can. A scarf takes its three neighbours, a round arrow turns the pieces about it, and "
        "crossed arrows shuffle the board.",
        "Par is the score of a steady player who sees only the board; the solver sees what is "
        "coming. An answer gives each turn as row,column. The game is Benzene265's proposal, Gall.",
    ),
    playable=False,
    caption=_goal,
)

ARTWORK = Artwork(
    blurb="Cut big groups for a high score.",
    sample="cloth:master:1:30:10:113322544/1A3322B45/553111445/522R13335",
    help=(
        "Fill the meter within the click limit, with as high a score as you can. A click cuts a "
        "group of one colour. N triangles score 2N - 2, and the last cut scores in full however "
        "far it overshoots, so save a big one for the end.",
        "After a cut, the pieces above fall straight down, so groups break up and new ones form. "
        "New pieces fill each column from the top. You cannot see them coming, but they are the "
        "same on every try.",
        "Par is the score of a steady player who sees only the board. The solver sees what is "
        "coming, so its mark is much higher.",
        "A Gold Button doubles any cut that touches it.",
        "An Autobandana (the knotted scarf) takes the three pieces around it, for 4 points.",
        "A Color Rotator (one arrow, on white) turns its three neighbours clockwise. A Giant Color "
        "Rotator (two rings, on black) turns a whole hexagon. A Scrambler (crossed arrows) "
        "shuffles the board.",
        "Each click past the limit tears its row and costs 50 points, and the game can then be "
        "finished but not won.",
        "Point at a piece, or move the cursor with the arrows, to see what a click would do.",
        "The game is Benzene265's proposal, Gall.",
    ),
    art=ClothArt,
    on_paper=ON_PAPER,
)
