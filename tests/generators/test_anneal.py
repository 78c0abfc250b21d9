from generators.anneal import Cooling, anneal
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget


def test_annealing_crosses_a_dip_and_settles_on_the_peak():
    heights, rng = [2, 3, 2, 1, 2, 3, 4, 5, 6, 7, 8, *range(7, -40, -1)], Rng(1)

    def step(place):
        return max(0, place + rng.choice((-1, 1)))

    *_, last = anneal(1, step, heights.__getitem__, rng, 2000, (0.7, 0))
    assert heights[last] == 8


def test_cooling_falls_evenly_and_always_gives_one_slice():
    assert list(Cooling(800, 400).leniences(4, Budget())) == [800, 700, 600, 500]
    assert list(Cooling(800, 400).reheated().leniences(4, Budget(deadline=0))) == [680]
