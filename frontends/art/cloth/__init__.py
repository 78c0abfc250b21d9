"""The art of Cloth."""

from frontends.art import Artwork
from frontends.art.cloth.art import ClothArt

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
)
