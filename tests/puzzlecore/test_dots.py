from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlecore.dots.arrays import Arrays
from puzzlecore.dots.kinds import BLUE, FILTER, FORMS, GREEN, KINDS, LIQUIDS, RED, WHITE, Material
from puzzlecore.dots.layers import checksum, compressed, restored
from puzzlecore.dots.plain import LEFT, PlainWorld
from puzzlecore.dots.scene import open_scene
from puzzlecore.dots.world import World
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng

WALL = FILTER | WHITE


def fill(world, kind, top, left, height=1, width=1, role="dot", form="liquid"):
    world.paint(Material(role, kind, form), (top, left), np.ones((height, width), bool))


def cells_with(world, kind, form="liquid"):
    return [cell for cell in world.size.cells() if world.count(kind, form, (*cell, 1, 1))]


def packed(plain):
    """The arrays that the layout's description says a plain world should have."""
    arrays = Arrays.empty(*plain.size)

    def mark(planes, row, col, first, bits):
        for plane, bit in enumerate(bits, start=first):
            if bit:
                planes[row, col // 512, plane, col % 512 // 64] |= np.uint64(1 << col % 64)

    for dot in plain.dots:
        r, g, b = (dot.kind >> shift & 1 for shift in (2, 1, 0))
        side = int(dot.heading == LEFT)
        mark(arrays.planes, dot.row, dot.col, 3 * side, (r, g, b))
        mark(arrays.planes, dot.row, dot.col, 6, (r & g, r & b, g & b))
        if dot.form != "liquid":
            mark(arrays.forms, dot.row, dot.col, 3 * (dot.form == "gas"), (r, g, b))
        if dot.form == "powder":
            mark(arrays.forms, dot.row, dot.col, 6 + side, [not dot.kind])
        elif not dot.kind:
            arrays.black_of(dot.form).to_fill(dot.row, plain.steps, dot.form)[side, dot.col] += 1
    for (row, col), kind in plain.filters.items():
        mark(arrays.planes, row, col, 9, [kind >> shift & 1 for shift in (2, 1, 0, 3)])
    return arrays


def random_pair(
    size, seed, attempts, kinds=(*LIQUIDS, *LIQUIDS, *KINDS), fittings=0, forms=("liquid",), heat=0
):
    world, plain, rng = World(size, seed), PlainWorld(size, seed), Rng(seed)
    roles = ["dot"] * attempts + [rng.choice(["source", "drain"]) for _ in range(fittings)]
    for role in roles + [rng.choice(["heater", "chiller"]) for _ in range(heat)]:
        cell, kind = (rng.below(size.rows), rng.below(size.cols)), rng.choice(kinds)
        kind = kind if role == "dot" else kind & WHITE
        form = rng.choice(forms) if role in ("dot", "source") and kind < FILTER else "liquid"
        fill(world, kind, *cell, role=role, form=form)
        if role == "dot":
            plain.place(kind, *cell, form)
        elif role == "source":
            plain.sources.add((cell, kind, form))
        elif role == "drain":
            plain.drains.add((cell, kind))
        else:
            plain.heat[cell] = role
    return world, plain


def assert_alike(world, plain):
    def compared(arrays):
        return arrays.planes, arrays.forms, *arrays.black[::2], *arrays.black_gas[::2]

    for got, expected in zip(compared(world.arrays), compared(packed(plain)), strict=True):
        assert np.array_equal(got, expected)
    for form in FORMS:
        kinds = Counter(dot.kind for dot in plain.dots if dot.form == form)
        kinds.update(plain.filters.values() if form == "liquid" else ())
        assert world.counts(form) == kinds


@settings(max_examples=60)
@given(
    rows=st.integers(1, 7),
    cols=st.sampled_from([1, 2, 7, 63, 64, 65, 129, 511, 512, 513, 1031]),
    seed=st.integers(0, 2**64 - 1),
    fullness=st.sampled_from([0.1, 0.5, 1.5]),
    fittings=st.sampled_from([0, 8, 60]),
)
def test_the_kernel_matches_the_definition_bit_for_bit(rows, cols, seed, fullness, fittings):
    size = Size(rows, cols)
    world, plain = random_pair(size, seed, int(size.area * fullness) + 1, fittings=fittings)
    for steps in (0, 1, 2, 18):
        world.advance(steps)
        for _ in range(steps):
            plain.step()
        assert_alike(world, plain)


@settings(max_examples=60)
@given(
    rows=st.integers(1, 7),
    cols=st.sampled_from([1, 2, 7, 63, 64, 65, 129, 511, 512, 513, 1031]),
    seed=st.integers(0, 2**64 - 1),
    fullness=st.sampled_from([0.2, 0.6, 1.5]),
    fittings=st.sampled_from([0, 8, 60]),
    heat=st.sampled_from([0, 0.05, 0.5]),
    kinds=st.sampled_from([(*LIQUIDS, *LIQUIDS, *KINDS), (RED, GREEN, RED | GREEN), (0, BLUE)]),
)
def test_the_kernel_matches_the_definition_in_every_form(
    rows, cols, seed, fullness, fittings, heat, kinds
):
    size = Size(rows, cols)
    attempts, heat = int(size.area * fullness) + 1, int(size.area * heat)
    world, plain = random_pair(size, seed, attempts, kinds, fittings, FORMS, heat)
    for steps in (0, 1, 7):
        world.advance(steps)
        for _ in range(steps):
            plain.step()
        assert_alike(world, plain)
    assert_alike(restored(size, seed, world.steps, compressed(world)), plain)


def test_a_queue_longer_than_a_block_moves_and_turns_as_one():
    plain = PlainWorld(size := Size(1, 1100), 1)
    for col in range(1097):
        plain.place((RED | GREEN, GREEN | BLUE, RED | BLUE)[col % 3], 0, col)
        plain.dots[-1].heading = 1
    world = World(size, 1)
    world.arrays.planes[:], world.arrays.has_liquid[:] = packed(plain).planes, True
    for _ in range(9):
        world.advance()
        plain.step()
        assert_alike(world, plain)


def test_dots_are_conserved_and_never_overlap_illegally():
    world, _ = random_pair(Size(31, 77), 5, 2000)
    before = world.counts()
    world.advance(300)
    assert world.counts() == before
    for cell in world.size.cells():
        kinds = [kind for kind in world.dots_at(cell) if kind]
        assert sum(kinds) == np.bitwise_or.reduce([0, *kinds])


@pytest.mark.parametrize("colour", LIQUIDS)
def test_a_filter_stops_just_the_liquids_that_share_a_bit(colour):
    for liquid in LIQUIDS:
        world = World(Size(5, 3), 1)
        fill(world, FILTER | colour, 2, 0, 1, 3)
        fill(world, liquid, 0, 1)
        world.advance(10)
        assert cells_with(world, liquid)[0][0] == (1 if liquid & colour else 4)


def test_overlapped_dots_part_at_a_filter_and_a_mixed_one_does_not():
    world = World(Size(5, 1), 1)
    fill(world, FILTER | RED, 2, 0)
    for kind in (RED, GREEN):
        fill(world, kind, 1, 0)
    fill(world, RED | GREEN, 0, 0)
    world.advance(10)
    assert [cells_with(world, k) for k in (RED, GREEN, RED | GREEN)] == [
        [(1, 0)],
        [(4, 0)],
        [(0, 0)],
    ]


def test_there_is_no_left_or_right_bias():
    lefts = []
    for seed in range(40):
        world = World(Size(40, 101), seed)
        fill(world, BLUE, 10, 45, 30, 11)
        world.advance(40)
        columns = np.unpackbits(
            world.arrays.planes[:, 0, [2, 5]].copy().view("u1"), 2, None, "little"
        )
        by_column = columns.sum(axis=(0, 1)).astype(int)
        lefts.append(by_column[:50].sum() - by_column[51:].sum())
    assert abs(np.mean(lefts)) < 3 * np.std(lefts) / np.sqrt(len(lefts))


@pytest.mark.parametrize("rising", [False, True])
def test_nothing_leaks_through_a_diagonal_wall(rising):
    world = World(Size(20, 20), 3)
    for row in range(20):
        fill(world, WALL, row, 19 - row if rising else row)
    fill(world, RED, 0, 0 if rising else 12, 6, 8)
    world.advance(300)
    wet = cells_with(world, RED)
    assert len(wet) == 48
    assert all(row + col < 19 if rising else col > row for row, col in wet)


def test_the_column_levels_within_300_steps():
    world = open_scene("column").build()
    world.advance(300)
    heights = Counter(col for _, col in cells_with(world, GREEN | BLUE))
    assert len(heights) == 200
    assert max(heights.values()) - min(heights.values()) <= 2


def test_black_falls_through_walls_and_gathers_on_the_floor():
    world = World(Size(6, 1), 1)
    fill(world, 0, 0, 0, 3, 1)
    fill(world, WALL, 3, 0, 3, 1)
    world.advance(5)
    assert world.dots_at((5, 0)) == {0: 3, WALL: 1}


def test_a_source_pours_a_dot_a_step_and_a_drain_takes_only_its_colours():
    world = World(Size(30, 1), 1)
    for kind in (RED, BLUE):
        fill(world, kind, 0, 0, role="source")
    fill(world, RED | GREEN, 4, 0, role="drain")
    world.advance(20)
    assert world.counts() == {BLUE: 20, RED: 4}


@pytest.mark.parametrize("role", ["source", "drain"])
def test_the_eraser_removes_sources_and_drains(role):
    world = World(Size(2, 1), 0)
    fill(world, RED, 0, 0, role=role)
    world.advance(1)
    fill(world, RED, 0, 0, height=2, role="eraser")
    fill(world, RED, 0, 0)
    world.advance(3)
    assert world.counts() == {RED: 1}


def test_saving_in_the_middle_changes_nothing():
    world, _ = random_pair(Size(150, 70), 9, 900, fittings=30)
    world.advance(100)
    copy = restored(world.size, world.seed, world.steps, compressed(world))
    before = checksum(world)
    for each in (world, copy):
        each.advance(100)
    assert checksum(copy) == checksum(world) != before
