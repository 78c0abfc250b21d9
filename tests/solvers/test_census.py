"""The parts of the census, each against brute force or the plain rules."""

import itertools
import json

import numpy as np
import pytest

from puzzlecore.errors import InputError
from puzzlecore.games.blobs import Blobs, Round, is_valid
from puzzlecore.games.grid import Size, read_size
from puzzlecore.games.notation import read_gameid
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget, OutOfTimeError
from puzzlecore.running.parallel import Cores
from solvers.blobs.census import antichains, by_bfs, by_cores, fallback, listing, shards, witnesses
from solvers.blobs.census.by_cores import CoreCensus
from solvers.blobs.census.checking import Witnesses, accepted
from solvers.blobs.census.checkpoint import checksum
from solvers.blobs.census.shards import picture_of, shards_of
from solvers.blobs.census.sizes import core_sizes, covers_every_width
from solvers.blobs.facts import Window, core_of
from tests.support import ROOT

EXPIRED = Budget(deadline=0.0)
RING = read_gameid("blobs:.oo/o.o/oo.")


def row_sets_of_cores(size):
    """Every core as a set of rows, from the definition and with no use of symmetry."""

    def grow(chosen, rest):
        if len(chosen) == size.rows:
            yield chosen
            return
        for i, row in enumerate(rest):
            yield from grow((*chosen, row), [r for r in rest[i + 1 :] if r & ~row and row & ~r])

    rows = np.array(list(grow((), range(1 << size.cols))), np.uint8).reshape(-1, size.rows)
    for a, b in itertools.permutations(range(size.cols), 2):
        rows = rows[(rows >> a & ~rows >> b & 1).any(axis=1)]
    return set(map(bytes, rows))


def classes_of(cores, size):
    """For each core, the sets of rows that reordering its columns gives."""
    orders = np.array(list(itertools.permutations(range(size.cols))))
    cells = np.arange(1 << size.cols) >> np.arange(size.cols)[:, None] & 1
    reordered = ((1 << orders) @ cells).astype(np.uint8)
    return [set(map(bytes, np.sort(reordered[:, core]))) for core in cores]


def finish(grid, checkpoint=None):
    census = CoreCensus(grid, checkpoint and str(checkpoint))
    census.run(Budget(), Cores(1), lambda done: None)
    assert census.finished
    return census.tally


@pytest.mark.parametrize("rows", range(2, 7))
@pytest.mark.parametrize("cols", range(2, 7))
def test_each_class_of_cores_is_listed_exactly_once(rows, cols):
    size = Size(rows, cols)
    classes, expected = classes_of(listing.cores(size), size), row_sets_of_cores(size)
    assert set().union(*classes) == expected
    assert sum(map(len, classes)) == len(expected)


@pytest.mark.parametrize("size", [Size(7, 6), Size(8, 5), Size(8, 6)], ids=str)
def test_a_size_and_its_transpose_have_as_many_classes(size):
    assert len(listing.cores(size)) == len(listing.cores(Size(size.cols, size.rows))) > 0


def test_the_shards_hold_every_core_of_every_size_once():
    grid = Size(7, 7)
    in_shards = [
        (size, bytes(core))
        for size, prefix, _ in shards_of(grid)
        for core in listing.cores(size, list(prefix))
    ]
    whole = [(size, bytes(core)) for size in core_sizes(grid) for core in listing.cores(size)]
    assert sorted(in_shards) == sorted(whole)


def test_a_list_that_outgrows_its_array_is_whole(monkeypatch):
    expected = listing.cores(Size(6, 6))
    monkeypatch.setattr(listing, "FIRST_CAPACITY", 3)
    assert np.array_equal(listing.cores(Size(6, 6)), expected)


def antichains_of(limit):
    owned = (antichains.owned_by(limit, list(prefix)) for prefix in antichains.prefixes(limit))
    return [bytes(row[:height]) for each in owned for row, height in zip(*each, strict=True)]


@pytest.mark.parametrize("free", [0, 3, antichains.FREE_CANDIDATES, 64])
def test_antichains_are_as_many_as_oeis_a003182_says_however_they_are_shared_out(free, monkeypatch):
    monkeypatch.setattr(antichains, "FREE_CANDIDATES", free)
    monkeypatch.setattr(antichains, "FIRST_CAPACITY", 50)
    for width, count in [(2, 5), (3, 10), (4, 30), (5, 210), *[(6, 16_353)] * (free > 3)]:
        listed = antichains_of(Size(20, width))
        assert len(listed) == len(set(listed)) == count


def test_each_class_of_antichains_is_listed_exactly_once():
    classes = classes_of([list(rows) for rows in antichains_of(Size(10, 5))], Size(10, 5))
    every = set().union(*classes)
    assert all(a & ~b for rows in every for a, b in itertools.permutations(rows, 2))
    assert sum(map(len, classes)) == len(every) == 7581  # Dedekind's number for 5 points.


@pytest.mark.parametrize("size", [Size(6, 4), Size(8, 5), Size(8, 6), Size(7, 7)], ids=str)
def test_both_listings_give_the_same_cores(size):
    owned = (antichains.owned_by(size, list(prefix)) for prefix in antichains.prefixes(size))
    tallest = np.concatenate([rows[heights == size.rows] for rows, heights in owned])
    cores = listing.cores_among(tallest, size.cols)
    assert sorted(cores.tolist()) == sorted(listing.cores(size).tolist())


@pytest.mark.parametrize(("side", "longest"), [(2, 2), (3, 3), (4, 6), (5, 10), (6, 20)])
def test_every_width_is_covered_from_the_longest_core_on(side, longest):
    assert finish(Size(side, 1000)).cores_by_size[f"{longest}x{side}"] > 0
    assert max(map(len, antichains_of(Size(longest + 1, side)))) == longest
    covered = [covers_every_width(Size(side, length)) for length in range(side, longest + 2)]
    assert covered == [False] * (longest - side) + [True, True]


def test_a_long_grid_counts_only_the_cores_that_fit():
    counts = finish(Size(6, 9)).cores_by_size
    assert counts["9x6"] == 2423
    assert max(read_size(size).rows for size in counts) == 9


@pytest.mark.parametrize("grid", [Size(4, 6), Size(6, 4), Size(5, 5)], ids=str)
def test_what_containment_leaves_of_a_picture_is_a_listed_core(grid):
    listed = {
        size: set().union(*classes_of(listing.cores(size), size)) for size in core_sizes(grid)
    }
    rng, sizes_met = Rng(1), set()
    for _ in range(400):
        blobs = picture_of(rng.below(1 << grid.cols) for _ in range(grid.rows))
        if is_valid(blobs) and len(core := core_of(blobs, grid)) > 1:
            inner = Window.around(Blobs(grid, core)).inner(Blobs(grid, core))
            cells, size = inner.target, inner.size
            if size.rows < size.cols:
                cells, size = {cell[::-1] for cell in cells}, Size(size.cols, size.rows)
            lines = [sum(1 << c for r, c in cells if r == row) for row in range(size.rows)]
            assert bytes(sorted(lines)) in listed[size]
            sizes_met.add(size)
    assert len(sizes_met) >= 3


def by_the_rules(core, before, row_map, col_map):
    blobs, move = picture_of(before), Round(row_map.tolist(), col_map.tolist())
    return (
        max(move.rows) < len(move.rows)
        and max(move.cols) < len(move.cols)
        and move.of(blobs) == picture_of(core)
        and len(blobs) < len(picture_of(core))
        and {row for row, _ in blobs} == set(range(len(move.rows)))
        and {col for _, col in blobs} == set(range(len(move.cols)))
    )


def test_only_the_permutation_matrix_has_no_witness():
    size = Size(6, 6)
    cores = listing.cores(size)
    found = witnesses.find_witnesses(cores, size)
    lacking = [
        case[0].tolist() for case in zip(cores, *found, strict=True) if not by_the_rules(*case)
    ]
    assert lacking == [[1, 2, 4, 8, 16, 32]]


@pytest.mark.parametrize("size", [Size(6, 5), Size(8, 8), Size(12, 6)], ids=str)
@pytest.mark.parametrize("part", Witnesses._fields)
def test_the_check_agrees_with_the_rules_on_damaged_witnesses(size, part):
    if size.rows > 8:
        tall = [list(rows) for rows in antichains_of(size) if len(rows) == size.rows]
        cores = listing.cores_among(np.array(tall, np.uint8), size.cols)[:300]
    else:
        cores = listing.cores(size, [7, 11, 21, 38, 56] if size.rows == 8 else [])[:300]
    found = witnesses.find_witnesses(cores, size)
    assert accepted(cores, found).all()
    rng = Rng(2)
    for entries in getattr(found, part)[1:]:
        entries[rng.below(len(entries))] ^= 1 << rng.below(4)
    expected = [by_the_rules(*case) for case in zip(cores, *found, strict=True)]
    assert accepted(cores, found).tolist() == expected
    assert set(expected) == {True, False}


@pytest.mark.parametrize(
    ("target", "before", "rows", "cols", "verdict"),
    [
        pytest.param([3, 3], [1, 2], [1, 0], [0, 1], 1, id="sound"),
        pytest.param([3, 2], [1, 2], [1, 0], [0, 1], 0, id="makes a blob too many"),
        pytest.param([3, 3], [1, 2], [0, 0], [0, 1], 0, id="makes a blob too few"),
        pytest.param([1, 2], [1, 2], [0, 1], [0, 1], 0, id="is no smaller"),
        pytest.param([3, 3], [0, 3], [0, 0], [0, 1], 0, id="misses a row"),
        pytest.param([3, 3], [2, 2], [0, 1], [0, 0], 0, id="misses a column"),
        # A shift by 64 may be taken as one by 0.
        pytest.param([3, 3], [1, 2], [1, 0], [64, 1], 0, id="leaves the columns"),
        pytest.param([3, 3], [3, 1], [1, 2], [0, 1], 0, id="leaves the rows"),
    ],
)
def test_each_condition_of_the_check_counts(target, before, rows, cols, verdict):
    cores, *witness = (np.array([each], np.uint8) for each in (target, before, rows, cols))
    assert accepted(cores, Witnesses(*witness)).tolist() == [verdict]


@pytest.fixture
def faulty_search(monkeypatch):
    search = witnesses.find_witnesses

    def standing_still(cores, size):
        found = search(cores, size)
        found.row_maps[:] = np.arange(size.rows)
        found.col_maps[:] = np.arange(size.cols)
        return found

    monkeypatch.setattr(witnesses, "find_witnesses", standing_still)


@pytest.fixture
def no_merging(monkeypatch):
    monkeypatch.setattr(fallback, "_merges", lambda puzzle: [])


@pytest.mark.usefixtures("faulty_search", "no_merging")
def test_cpsat_settles_the_cores_whose_witnesses_are_rejected():
    tally = finish(Size(3, 3))
    assert tally.without_witness == sum(tally.cores_by_size.values()) == 3
    assert tally.unresolved == ()


@pytest.mark.usefixtures("faulty_search", "no_merging")
def test_a_core_that_nothing_settles_is_kept_across_a_resume(monkeypatch, tmp_path):
    false_claim = fallback.Derivation(frozenset({(0, 0)}), ())
    monkeypatch.setattr(fallback, "_from_cpsat", lambda *_: [false_claim])
    tally = finish(RING.size, tmp_path / "saved")
    # The 2 x 2 antidiagonal, then the placements of the 3 x 3 diagonal and of its complement.
    blobs = sorted(len(read_gameid(gameid).target) for gameid in tally.unresolved)
    assert blobs == [2, 3, 3, 3, 6, 6, 6]
    assert CoreCensus(RING.size, str(tmp_path / "saved")).tally == tally


@pytest.mark.parametrize("side", range(2, 9))
def test_permutation_matrices_need_no_search(side, monkeypatch):
    monkeypatch.setattr(fallback, "_from_cpsat", lambda *_: [])
    diagonal = frozenset((i, i) for i in range(side))
    assert fallback.unresolved(diagonal, Size(side, side), Budget()) == []


def test_the_placements_of_a_core_cover_its_class():
    size = Size(5, 4)
    [core] = map(picture_of, listing.cores(size))

    def reordered(blobs, fixed):
        rows, cols = (
            [(*range(fixed), *rest) for rest in itertools.permutations(range(fixed, count))]
            for count in size
        )
        return {frozenset((s[r], t[c]) for r, c in blobs) for s in rows for t in cols}

    covered = [reordered(each.target, fixed=1) for each in fallback.placements(core, size)]
    assert set().union(*covered) == reordered(core, fixed=0)


def test_a_derivation_must_start_from_a_valid_smaller_picture():
    diagonal, swap = read_gameid("blobs:o./.o"), Round((1, 0), (1, 0))
    assert fallback.Derivation(frozenset({(0, 0)}), (swap, swap)).settles(diagonal)
    for before in ({(0, 1)}, {(0, 1), (1, 0)}):
        assert swap.of(before) == diagonal.target
        assert not fallback.Derivation(frozenset(before), (swap,)).settles(diagonal)


@pytest.mark.usefixtures("no_merging")
def test_the_clock_never_makes_a_core_unresolved():
    with pytest.raises(OutOfTimeError):
        fallback.unresolved(RING.target, RING.size, EXPIRED)


@pytest.mark.parametrize(
    ("size", "by_rounds"),
    [
        (Size(1, 1), [1]),
        (Size(2, 2), [1, 3, 6]),
        (Size(2, 3), [1, 5, 31, 7]),
        (Size(3, 3), [1, 8, 145, 245, 1]),
        (Size(4, 3), [1, 11, 398, 2684, 298]),
        (Size(3, 5), [1, 14, 845, 17381, 9663]),
    ],
    ids=str,
)
def test_bfs_gives_the_known_table(size, by_rounds):
    assert by_bfs.count_by_rounds(size, Budget(), lambda done: None) == by_rounds


@pytest.mark.parametrize("grid", [Size(5, 5), Size(5, 10)], ids=str)
def test_resuming_after_every_shard_gives_the_same_tally(tmp_path, grid, monkeypatch):
    monkeypatch.setattr(by_cores, "FIRST_SHARD_SECONDS", 1e6)
    runs = 0
    while not (census := CoreCensus(grid, str(tmp_path / "saved"))).finished:
        census.run(EXPIRED, Cores(1), lambda done: None)
        runs += 1
    assert runs == len(census.shards)
    assert census.tally == finish(grid)
    assert [path.name for path in tmp_path.iterdir()] == ["saved"]


@pytest.mark.parametrize("grid", [Size(6, 6), Size(6, 20)], ids=str)
@pytest.mark.parametrize("limit", [0.01, 1.0])
def test_the_time_limit_ends_a_shard_that_is_under_way(tmp_path, monkeypatch, grid, limit):
    """The clock here stands still, but for a tenth of a second for each core."""
    path, find_witnesses, clock = str(tmp_path / "saved"), witnesses.find_witnesses, [0.0]

    def slowly(cores, size):
        clock[0] += 0.1 * len(cores)
        return find_witnesses(cores, size)

    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: clock[0])
        patch.setattr(witnesses, "find_witnesses", slowly)
        patch.setattr(shards, "BATCH_CORES", 1)
        for _ in range(10):
            deadline = clock[0] + limit
            CoreCensus(grid, path).run(Budget(deadline), Cores(1), lambda done: None)
            assert deadline <= clock[0] <= deadline + 0.5
    assert finish(grid, path) == finish(grid)


def test_the_time_limit_ends_a_wait_for_workers(monkeypatch):
    def never_answer(work, items, cores, read_ahead, while_waiting=lambda: None):
        clock[0] = 2.0
        while_waiting()
        pytest.fail("the census went on waiting")

    census, clock = CoreCensus(Size(6, 6)), [0.0]
    monkeypatch.setattr("time.time", lambda: clock[0])
    monkeypatch.setattr(by_cores, "ordered_map", never_answer)
    census.run(Budget(1.0), Cores(2), lambda done: None)
    assert census.tally.shards == 1


def test_an_interruption_saves_the_shards_done(tmp_path):
    def interrupt_at_9(done):
        if done == 9:
            raise KeyboardInterrupt

    path = tmp_path / "saved"
    path.touch()
    with pytest.raises(KeyboardInterrupt):
        CoreCensus(Size(6, 6), str(path)).run(Budget(), Cores(1), interrupt_at_9)
    assert json.loads(path.read_text())["shards_done"] == 9


# As the first release wrote them. Every later release must open them as they are.
STORED_7X7 = """{"format": "puzzlecli census checkpoint", "version": 1, "size": "7x7",
"shard_list": "44e692ceb413b15ed0ce9a01e70067eb8585de6183e16ce8eb2b5b835f174e2b",
"shards": 1043, "shards_done": 200, "cores_by_size": {"3x3": 2, "4x4": 2, "5x4": 1, "5x5": 8,
"6x4": 1, "6x5": 9, "6x6": 62, "7x5": 1, "7x6": 357, "7x7": 4843},
"without_witness": 3, "unresolved": [],
"checksum": "a2e6325e80f03f9526fb054dc7854e8e1950dbdfa5ad7483ffbf76efc91c4069"}"""
STORED_8X8 = """{"format": "puzzlecli census checkpoint", "version": 1, "size": "8x8",
"shard_list": "6566fc2f181ed581d5a3cedcb2923a7bc4cb081e46e6ca4ee1b5a010ae3e1a2e",
"shards": 52915, "shards_done": 1, "cores_by_size": {"8x8": 742},
"without_witness": 0, "unresolved": [],
"checksum": "d7efff04f72e330b1b7dd68836d3ed3641e60af709984c5288a1061d1cb64574"}"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_stored_checkpoint_resumes_to_the_same_tally(tmp_path, encoding):
    path, grid = tmp_path / "saved", Size(7, 7)
    path.write_text(STORED_7X7, encoding)
    assert CoreCensus(grid, str(path)).tally.shards == 200
    assert finish(grid, path) == finish(grid)


def test_the_largest_list_of_shards_has_not_changed(tmp_path):
    (tmp_path / "saved").write_text(STORED_8X8)
    assert CoreCensus(Size(8, 8), str(tmp_path / "saved")).tally.shards == 1


def test_the_manuals_7x35_checkpoint_is_a_finished_run_of_these_shards():
    census = CoreCensus(Size(7, 35), str(ROOT / "docs" / "results" / "7x35.json"))
    assert (census.tally.shards, census.tally.unresolved) == (len(census.shards), ())
    assert census.tally.antichains_by_width["7"] == 490_013_148  # OEIS A003182.


def resealed(**changes):
    fields = {**json.loads(STORED_7X7), **changes}
    del fields["checksum"]
    return json.dumps({**fields, "checksum": checksum(fields)}).encode()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (STORED_7X7[:200].encode(), "broken JSON"),
        (STORED_7X7.encode() * 2, "more follows"),
        (STORED_7X7.replace(": 200", ": 1043").encode(), "checksum"),
        (STORED_8X8.encode(), "size '8x8', not 7x7"),
        (b"\x80\x04\x95\xff", "not UTF-8"),
        (b"[" * 100_000, "nested"),
        (b"[]", "not a census checkpoint"),
        (b'{"schema": 1, "verdict": "holds"}', "not a census checkpoint"),
        (resealed(version=3), "newer puzzlecli"),
        (resealed(version=2), "counts"),
        (resealed(version=2, antichains_by_width={"8": 1}), "counts"),
        (resealed(version=2, antichains_by_width={"7": -1}), "counts"),
        (resealed(version="1"), "version"),
        (resealed(shard_list="0"), "another list of shards"),
        (resealed(shards_done=1044), "counts"),
        (resealed(shards_done=-1), "counts"),
        (resealed(without_witness=None), "counts"),
        (resealed(cores_by_size={"7x7": "many"}), "counts"),
        (resealed(cores_by_size={"9x9": 1}), "counts"),
        (resealed(unresolved=[1]), "counts"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_checkpoint_is_refused_and_left_alone(tmp_path, content, cause):
    path = tmp_path / "saved"
    path.write_bytes(content)
    with pytest.raises(InputError, match=cause):
        CoreCensus(Size(7, 7), str(path))
    assert path.read_bytes() == content


@pytest.mark.parametrize(("name", "cause"), [(".", "ordinary file"), ("no/saved", "cannot write")])
def test_a_bad_path_is_refused_before_the_work(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        CoreCensus(Size(3, 3), str(tmp_path / name))


def test_random_8x8_cores_are_in_the_list():
    rng, size, samples = Rng(8), Size(8, 8), 100
    prefixes = set(map(bytes, listing.prefixes(size, 5)))
    orders = np.array(list(itertools.permutations(range(8))))
    bits = np.arange(256)[:, None] >> np.arange(8) & 1
    relabelled = bits @ (1 << orders).T
    rank = bits.sum(axis=1)[:, None] << 8 | relabelled
    while samples:
        blobs = rng.between(2, 6)
        counts = (blobs + rng.between(-1, 1) for _ in range(8))
        rows = [sum(1 << col for col in rng.sample(range(8), count)) for count in counts]
        cols = (bits[rows].T @ (1 << np.arange(8))).tolist()
        if all(a & ~b for lines in (rows, cols) for a, b in itertools.permutations(lines, 2)):
            lists = np.sort(rank[rows], axis=0)
            canonical = (lists[:, np.lexsort(lists[::-1])[0]] & 255).tolist()
            assert canonical in listing.cores(size, canonical[:5]).tolist()
            assert bytes(canonical[:5]) in prefixes
            samples -= 1
