"""The eight ranks, and the pieces that their bolts hold."""

from typing import NamedTuple

from puzzlecore.rng import draw

COLOURS = "1234567"
BANDANA, ROTATOR, GIANT_ROTATOR, BUTTON, SCRAMBLER, TORN = "ARGBSX"
PIECES = COLOURS + "ARGBSX"

PIECE_NAMES = {
    BANDANA: "Autobandana",
    ROTATOR: "Color Rotator",
    GIANT_ROTATOR: "Giant Color Rotator",
    BUTTON: "Gold Button",
    SCRAMBLER: "Scrambler",
    TORN: "Torn Fabric",
}

TICKETS = 1000


class Special(NamedTuple):
    piece: str
    threshold: int
    """The least score at which the special piece enters, in place of a plain colour."""
    chance: int
    """The special piece's chance, in thousandths."""


class BoltPiece(NamedTuple):
    colour: str
    special: Special | None

    def entering_at(self, score: int) -> str:
        special = self.special
        return special.piece if special and score >= special.threshold else self.colour


class Rank(NamedTuple):
    name: str
    colours: int
    specials: tuple[Special, ...]
    """The special pieces, in the order in which a random draw is tested against their chances."""

    def bolt_piece(self, seed: int, col: int, index: int) -> BoltPiece:
        """The piece that enters a column after `index` others have."""
        drawn = draw(seed, col, index)
        colour, ticket = COLOURS[(drawn >> 32) % self.colours], (drawn & 0xFFFFFFFF) % TICKETS
        for special in self.specials:
            if ticket < special.chance:
                return BoltPiece(colour, special)
            ticket -= special.chance
        return BoltPiece(colour, None)


def _rank(name: str, colours: int, **specials: tuple[int, int]) -> Rank:
    return Rank(name, colours, tuple(Special(piece, *terms) for piece, terms in specials.items()))


RANKS = {
    rank.name: rank
    for rank in (
        _rank("able", 4, A=(0, 10), S=(100, 2)),
        _rank("distinguished", 4, A=(0, 5), R=(100, 2), B=(50, 4), S=(150, 2)),
        _rank("respected", 5, A=(0, 5), R=(90, 2), B=(50, 4), S=(200, 2)),
        _rank("master", 5, A=(0, 5), R=(80, 2), G=(150, 1), B=(50, 4), S=(250, 2)),
        _rank("renowned", 6, A=(0, 5), R=(70, 2), G=(0, 3), B=(50, 4), S=(300, 2)),
        _rank("grandmaster", 6, A=(0, 5), R=(60, 2), G=(0, 3), B=(50, 4), S=(350, 2)),
        _rank("legendary", 7, A=(0, 5), R=(50, 2), G=(0, 4), B=(50, 4), S=(400, 2)),
        _rank("ultimate", 7, A=(0, 5), R=(40, 2), G=(0, 5), B=(50, 4), S=(450, 2)),
    )
}
