"""What each campaign level teaches, as facts about a play.

A game's module has `three_star_plays`, which finds them all by the rules alone; `ideas`, which says
whether a play shows each of the game's ideas; and `LESSONS`, the ideas of each level by its name.
"""

from typing import Any, NamedTuple


class Step(NamedTuple):
    before: Any
    move: Any
    after: Any
