"""Blobs in a window."""

from frontends.window.views import View
from frontends.window.views.blobs.art import BlobsArt
from frontends.window.views.blobs.controls import BlobsControls

VIEW = View(
    blurb="Split, move and grow into the picture.",
    sample="blobs:o.o./.o../o...:.oo./o.oo/oo.o",
    rules=(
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
        "picture. Whether every picture with a blob in the top row and one in the left column can "
        "be made is an open problem.",
    ),
    art=BlobsArt,
    controls=BlobsControls,
)
