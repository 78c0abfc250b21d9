"""Certify that the 298 x 298 blob grid has a rigid picture, so a valid one that cannot be reached.

proofs/README.md has the derivation. This bound is checked by this script and not by Coq.

A picture of k cells weighs x^k, and is light if no line has more than w cells. The script bounds
the share, by weight, of the light pictures that some round other than the identity covers. If that
is below 1, one of them is rigid. All arithmetic is exact, or is rounded so as to raise the bound.
"""

import sys
from fractions import Fraction
from math import ceil, comb, floor, isqrt, perm

N, W, X = 298, 81, Fraction(83, 250)

# Square roots are irrational, so they are held as whole multiples of 1 / ONE.
ONE = 2**96


def line_weight(cells: int, w: int, x: Fraction) -> Fraction:
    """G: the weight of all ways to fill at most w of so many cells."""
    return sum((comb(cells, k) * x**k for k in range(w + 1)), Fraction(0))


def full_column_chance(n: int, w: int, x: Fraction) -> Fraction:
    """h: with fewer than n rows, a column has w cells with at most this probability."""
    return comb(n - 1, w) * x**w / line_weight(n - 1, w, x)


def row_gain(n: int, w: int, x: Fraction) -> Fraction:
    """R: each row, up to the nth, multiplies the weight of the light pictures by at least this."""
    return line_weight(floor(n - n * full_column_chance(n, w, x)), w, x)


def count_maps(n: int, moved: int, missed: int) -> int:
    """At most this many maps on n lines move and miss so many lines."""
    if missed == 0:
        derangements = sum((-1 if k % 2 else 1) * perm(moved, moved - k) for k in range(moved + 1))
        return comb(n, moved) * derangements
    others: int = (n - missed) ** missed
    return comb(n, moved) * comb(moved, missed) * perm(moved, moved - missed) * others


def single_rows(moved: int, missed: int) -> int:
    """How many rows with a single preimage U can hold, besides the missed rows."""
    return max(0, ceil(Fraction(moved, 3)) - missed)


def missed_factor(w: int, x: Fraction, gain: Fraction) -> Fraction:
    """A: what each missed row multiplies the covered share by."""
    return line_weight(w, w, x) / gain


def single_factor(w: int, x: Fraction, gain: Fraction, missed_columns: int) -> Fraction:
    """B: the same for each other row of U. Such rows are left out of U if they do not help."""
    return min(Fraction(1), line_weight(2 * w + missed_columns, w, x) / gain)


def sqrt_up(value: Fraction) -> int:
    """The square root of a positive value, in units of 1 / ONE, rounded up."""
    return isqrt(ceil(value * ONE**2) - 1) + 1


def polynomial_up(coefficients: list[int], z: int) -> int:
    """The sum of coefficients[k] * (z / ONE)^k, rounded up at each step."""
    total = 0
    for coefficient in reversed(coefficients):
        total = coefficient + (total * z + ONE - 1) // ONE
    return total


def covered_share(n: int, w: int, x: Fraction) -> Fraction:
    """An upper bound on the share of light pictures that are not rigid."""
    gain = row_gain(n, w, x)
    root_a = sqrt_up(missed_factor(w, x, gain))
    root_b = [sqrt_up(single_factor(w, x, gain, e)) for e in range(n)]

    # sums[d][e] is P(d, e), in units of 1 / ONE.
    sums = []
    for d in range(n):
        maps = [0] * (single_rows(n, d) + 1)
        for moved in range(d, n + 1):
            maps[single_rows(moved, d)] += count_maps(n, moved, d) * ONE
        sums.append([polynomial_up(maps, z) for z in root_b])

    by_missed = [0] * (2 * n - 1)
    for d in range(n):
        for e in range(n):
            by_missed[d + e] += sums[d][e] * sums[e][d]
    # The identity round is in the sum, and its term is exactly 1.
    return Fraction(polynomial_up(by_missed, root_a), ONE**2) - 1


def main(n: int = N, w: int = W, x: Fraction = X) -> int:
    share = covered_share(n, w, x)
    whole, decimals = divmod(ceil(share * 10_000), 10_000)
    print(f"n = {n}, w = {w}, x = {x}")
    print(f"share of light pictures that are not rigid: at most {whole}.{decimals:04}")
    if share >= 1:
        print("not below 1: nothing is proved")
        return 1
    print(f"below 1: the {n} x {n} grid has a rigid picture")
    return 0


if __name__ == "__main__":
    sys.exit(main())
