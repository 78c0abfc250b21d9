from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from puzzlecore.compiling.bits import bitset, members, nth_member
from puzzlecore.rng import GOLDEN_GAMMA, Rng, mix


def test_mix_gives_the_first_output_of_splitmix64():
    assert mix(GOLDEN_GAMMA) == 0xE220A8397B1DCDAF


def test_neighbouring_seeds_and_indexes_share_nothing():
    streams = [Rng(seed, index) for seed in range(20) for index in range(20)]
    numbers = [rng.below(2**64) for rng in streams for _ in range(20)]
    assert len(set(numbers)) == len(numbers)


def test_shuffles_are_even():
    rng = Rng(1)
    counts = Counter(tuple(rng.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


@given(st.sets(st.integers(0, 10_000), min_size=1))
def test_bitsets_list_and_index_their_members(numbers):
    bits = bitset(numbers)
    assert list(members(bits)) == sorted(numbers)
    assert [nth_member(bits, n) for n in range(len(numbers))] == sorted(numbers)
