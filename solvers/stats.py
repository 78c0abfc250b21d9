"""How many positions this process has searched, for `solve --stats`.

The count stays out of answers, so that they are the same however they were found. A search adds
to it once a level or once a run, never once a position. One that uses other processes adds theirs.
"""

_positions = 0


def count_positions(positions: int) -> None:
    global _positions
    _positions += positions


def positions_searched() -> int:
    return _positions
