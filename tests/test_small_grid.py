"""Each step of the bound in proofs/small_grid.py, against brute force on tiny grids."""

from collections import Counter
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product

import numpy as np
import pytest

from proofs import small_grid


def all_maps(n):
    return product(range(n), repeat=n)


@cache
def maps_up_to_renaming(n):
    """Renaming rows, or columns, changes none of the quantities that are checked."""
    seen, maps = set(), []
    for s in all_maps(n):
        if s not in seen:
            maps.append(s)
            for name in permutations(range(n)):
                seen.add(tuple(name[s[name.index(a)]] for a in range(n)))
    return maps


def moved_and_missed(s):
    return sum(image != a for a, image in enumerate(s)), len(s) - len(set(s))


def twins(s, t):
    return [((s[r], c), (r, t[c])) for r in range(len(s)) for c in range(len(t))]


def light_lines(n, w):
    return [line for k in range(w + 1) for line in combinations(range(n), k)]


def light_pictures(n, w):
    """Cell (r, c) is bit r * n + c."""
    rows = np.array([sum(1 << c for c in line) for line in light_lines(n, w)])
    pictures = np.array([0])
    for r in range(n):
        pictures = (pictures[:, None] | rows << r * n).ravel()
        for c in range(n):
            column = sum(1 << a * n + c for a in range(n))
            pictures = pictures[np.bitwise_count(pictures & column) <= w]
    return pictures


def covered_pictures(pictures, s, t):
    n = len(t)
    pairs = np.array([[1 << a * n + b | 1 << r * n + c] for (a, b), (r, c) in twins(s, t)])
    present = pairs * (pictures & pairs == pairs)
    return pictures[np.bitwise_or.reduce(present) == pictures]


def weight(pictures, x):
    return sum(int(count) * x**k for k, count in enumerate(np.bincount(np.bitwise_count(pictures))))


@cache
def bound_by_rows(n, w, x, moved, missed, missed_columns):
    gain = small_grid.row_gain(n, w, x)
    a = small_grid.missed_factor(w, x, gain)
    b = small_grid.single_factor(w, x, gain, missed_columns)
    return a**missed * b ** small_grid.single_rows(moved, missed)


@pytest.mark.parametrize("n", [1, 2, 3, 4, 5])
def test_count_of_maps_is_an_upper_bound(n):
    counts = Counter(map(moved_and_missed, all_maps(n)))
    for (moved, missed), count in counts.items():
        assert count <= small_grid.count_maps(n, moved, missed)
    for moved in range(n + 1):
        assert counts[moved, 0] == small_grid.count_maps(n, moved, 0)
    for moved in range(n):
        assert counts[moved, moved] == small_grid.count_maps(n, moved, moved)


@pytest.mark.parametrize("n", [2, 3, 4, 5, 6])
def test_every_map_has_the_promised_rows(n):
    for s in maps_up_to_renaming(n):
        missed = set(range(n)) - set(s)
        singles = [a for a in range(n) if s[a] != a and s.count(a) == 1]
        promised = small_grid.single_rows(*moved_and_missed(s))
        choices = [missed.union(rows) for rows in combinations(singles, promised)]
        assert any(all(s[a] not in rows for a in rows) for rows in choices), s


def most_allowed_cells(s, t, w):
    """The most cells of row 0 that can have a twin in rows 1 and 2, if those have w cells each."""
    partners = {cell: set() for cell in product(range(3), range(len(t)))}
    for one, other in twins(s, t):
        partners[one].add(other)
        partners[other].add(one)
    lines = list(combinations(range(len(t)), w))
    first, second = (
        [{b for c in line for a, b in partners[r, c] if a == 0} for line in lines] for r in (1, 2)
    )
    return max(len(one | other) for one in first for other in second)


@pytest.mark.parametrize(("n", "w"), [(5, 1), (6, 2)])
def test_factors_match_the_most_cells_that_a_row_is_allowed(n, w):
    x = Fraction(1, 3)
    whole_row = small_grid.line_weight(n, w, x)

    def share(cells):
        return sum(x ** len(line) for line in light_lines(cells, w)) / whole_row

    maps = maps_up_to_renaming(n)
    cells = max(most_allowed_cells((1, 2, 2), t, w) for t in maps)
    assert share(cells) == small_grid.missed_factor(w, x, whole_row) < 1
    for e in range(n):
        cells = max(most_allowed_cells((1, 2, 0), t, w) for t in maps if len(set(t)) == n - e)
        assert share(cells) == small_grid.single_factor(w, x, whole_row, e)
    assert small_grid.single_factor(w, x, whole_row, 1) < 1


@pytest.mark.parametrize(("n", "w"), [(4, 1), (6, 2), (8, 3)])
def test_chance_of_a_full_column_is_the_worst_over_shorter_columns(n, w):
    x = Fraction(1, 3)
    columns = [[len(line) for line in light_lines(rows, w)] for rows in range(n)]
    chances = [sizes.count(w) * x**w / sum(x**k for k in sizes) for sizes in columns]
    assert small_grid.full_column_chance(n, w, x) == max(chances)


def light_weights(n, w, x):
    """The weight of the light pictures with n columns and 0, 1, ..., n rows."""
    by_column_counts = Counter({(0,) * n: 1})
    weights = [Fraction(1)]
    for _ in range(n):
        before, by_column_counts = by_column_counts, Counter()
        for (counts, ways), line in product(before.items(), light_lines(n, w)):
            after = tuple(sorted(count + (c in line) for c, count in enumerate(counts)))
            if after[-1] <= w:
                by_column_counts[after] += ways
        weights.append(sum(ways * x ** sum(counts) for counts, ways in by_column_counts.items()))
    return weights


@pytest.mark.parametrize(("n", "w"), [(4, 1), (5, 2), (6, 2), (6, 3)])
@pytest.mark.parametrize("x", [Fraction(1, 20), Fraction(1, 3)], ids=str)
def test_each_row_multiplies_the_light_weight_by_the_gain(n, w, x):
    weights = light_weights(n, w, x)
    gain = small_grid.row_gain(n, w, x)
    assert 1 < gain <= min(weights[m + 1] / weights[m] for m in range(n))


@pytest.mark.parametrize(
    ("n", "w", "x"), [(4, 1, Fraction(1, 9)), (4, 2, Fraction(1, 2)), (5, 1, Fraction(1, 16))]
)
def test_no_round_covers_more_than_its_bound(n, w, x):
    pictures = light_pictures(n, w)
    total = weight(pictures, x)
    for s, t in product(maps_up_to_renaming(n), repeat=2):
        moved, missed = moved_and_missed(s)
        missed_columns = moved_and_missed(t)[1]
        bound = bound_by_rows(n, w, x, moved, missed, missed_columns)
        assert weight(covered_pictures(pictures, s, t), x) / total <= bound, (s, t)
        if missed or (moved and 2 * w + missed_columns < n - 1):
            assert bound < 1


def plain_sum(n, w, x, counts):
    """The geometric mean of the two bounds, summed over all rounds but the identity."""
    total = Fraction(0)
    with localcontext(prec=60):
        for s, t in product(counts, repeat=2):
            if s[0] or t[0]:
                square = bound_by_rows(n, w, x, *s, t[1]) * bound_by_rows(n, w, x, *t, s[1])
                root = (Decimal(square.numerator) / square.denominator).sqrt()
                total += counts[s] * counts[t] * Fraction(root)
    return total


@pytest.mark.parametrize(("one", "slack"), [(small_grid.ONE, Fraction(1, 10**20)), (64, 1)])
def test_factored_sum_is_the_sum_over_rounds_rounded_up(one, slack, monkeypatch):
    n, w, x = 5, 1, Fraction(1, 16)
    counts = Counter(map(moved_and_missed, all_maps(n)))
    monkeypatch.setattr(small_grid, "count_maps", lambda n, moved, missed: counts[moved, missed])
    monkeypatch.setattr(small_grid, "ONE", one)
    assert 1 < small_grid.covered_share(n, w, x) / plain_sum(n, w, x, counts) < 1 + slack


def test_square_roots_are_rounded_up():
    unit = Fraction(1, small_grid.ONE)
    for value in [Fraction(1), Fraction(1, 4), Fraction(1, 4) + unit**3, Fraction(2, 3), unit**3]:
        root = small_grid.sqrt_up(value) * unit
        assert (root - unit) ** 2 < value <= root**2


def test_polynomials_are_rounded_up():
    for z in [1, small_grid.ONE // 3, small_grid.ONE - 1, small_grid.ONE]:
        for coefficients in product([0, 1, 7], repeat=3):
            exact = sum(c * Fraction(z, small_grid.ONE) ** k for k, c in enumerate(coefficients))
            assert exact <= small_grid.polynomial_up(list(coefficients), z) < exact + 2


def test_a_grid_that_is_too_small_is_refused(capsys):
    assert small_grid.main(60, 16, Fraction(1, 3)) == 1
    assert "nothing is proved" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("share", "shown", "status"), [(Fraction(1, 3), "0.3334", 0), (Fraction(1), "1.0000", 1)]
)
def test_only_a_share_below_one_is_accepted(share, shown, status, monkeypatch, capsys):
    monkeypatch.setattr(small_grid, "covered_share", lambda n, w, x: share)
    assert small_grid.main() == status
    assert f"at most {shown}\n" in capsys.readouterr().out
