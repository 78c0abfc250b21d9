"""The controls of Blobs."""

from frontends.art.blobs import BlobsArt
from frontends.play.table import Table
from frontends.window.views import Controls
from frontends.window.views.blobs.controls import BlobsControls
from puzzlecore.games.blobs import Blobs


def make_controls(table: Table, puzzle: Blobs) -> Controls:
    return BlobsControls(table, BlobsArt(puzzle))
