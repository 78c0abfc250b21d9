"""Python integers as sets of small numbers."""

from collections.abc import Iterable, Iterator


def bitset(members: Iterable[int]) -> int:
    bits = 0
    for member in members:
        bits |= 1 << member
    return bits


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def members(bits: int) -> Iterator[int]:
    """The members, in rising order."""
    while bits:
        yield lowest(bits)
        bits &= bits - 1


def nth_member(bits: int, n: int) -> int:
    """The member with `n` below it, by halving: far quicker than listing a large set."""
    base = 0
    while bits > 1:
        half = bits.bit_length() // 2
        low = bits & ((1 << half) - 1)
        count = low.bit_count()
        if n < count:
            bits = low
        else:
            bits, n, base = bits >> half, n - count, base + half
    return base


def shifted(bits: int, by: int) -> int:
    """Add `by`, which may be negative, to every member."""
    return bits << by if by >= 0 else bits >> -by
