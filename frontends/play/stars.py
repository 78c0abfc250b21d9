"""The rule for stars."""

import math

MAX_STARS = 3


def slack(target: float) -> int:
    """How far from the target a result may be and still be near it: a quarter, rounded up."""
    return math.ceil(abs(target) / 4)


def stars(
    result: float | None, unaided: float | None, target: float | None, *, for_score: bool
) -> int:
    """The stars for a puzzle that has been won: 1, 2 if near the target, 3 if on it unaided.

    `result` is the best of all wins and `unaided` the best with no help, in moves or in points.
    `target` is Best, or Par. Each is None if it is not known.
    """
    if result is None or target is None:
        return 1
    sign = -1 if for_score else 1
    if unaided is not None and sign * (unaided - target) <= 0:
        return 3
    return 2 if sign * (result - target) <= slack(target) else 1
