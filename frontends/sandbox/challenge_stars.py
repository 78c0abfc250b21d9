"""The stars for a challenge that has been won."""

from frontends.play.stars import stars
from puzzlecore.dots.challenges.rules import Challenge


def challenge_stars(challenge: Challenge, cells: int, *, aided: bool = False) -> int:
    """Three for no more cells than the stored solution, unaided; two within a quarter; else one."""
    return stars(cells, None if aided else cells, challenge.par, for_score=False)
