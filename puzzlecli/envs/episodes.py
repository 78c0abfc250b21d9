"""The puzzles that an environment's episodes are drawn from: new ones, or those of a pack."""

import contextlib
import warnings
import weakref
from collections.abc import Iterable, Iterator, Set
from typing import Protocol

import numpy as np

from generators.batch import batch
from generators.recipe import AnyRecipe
from generators.variety import Sieve, Variety, family_of
from puzzlecli.api.arrays import Encoder
from puzzlecli.packs.excluding import Source, puzzles_in
from puzzlecli.records import GameIDWarning
from puzzlecore.errors import InputError
from puzzlecore.games.grid import Size
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import AnyPuzzle
from puzzlecore.rng import MAX_SEED
from puzzlecore.running.budget import Budget
from puzzlecore.running.parallel import Cores

MAX_PUZZLES, MAX_CHARACTERS = 1_000_000, 200_000_000
"""A pack's GameIDs are held in memory."""
READY_PUZZLES, READY_CELLS = 20_000, 1_200_000
"""How much of a pack is kept ready to play. The rest is read from its GameID at each draw."""


class Episode:
    """A puzzle, with all that a reset would otherwise work out afresh."""

    def __init__(self, puzzle: AnyPuzzle) -> None:
        self.puzzle, self.gameid, self.encoder = puzzle, puzzle.gameid, Encoder(puzzle)
        self.first_array = self.encoder.array(puzzle.start)


class Episodes(Protocol):
    @property
    def sizes(self) -> Set[Size]:
        """Every size that a draw can have."""

    def draw(self, random: np.random.Generator, seed: int | None) -> Episode:
        """`seed` is that of this reset, if it has one, and has already seeded `random`."""


class Generated:
    def __init__(self, recipe: AnyRecipe, excluded: Set[int]) -> None:
        self._recipe, self._excluded = recipe, excluded
        self.sizes = {self._puzzle(0).size}

    def draw(self, random: np.random.Generator, seed: int | None) -> Episode:
        puzzle = self._puzzle(int(random.integers(MAX_SEED)) if seed is None else seed)
        if puzzle.size not in self.sizes:
            raise InputError(
                f"these options make boards of several sizes, such as {min(self.sizes)} and "
                f"{puzzle.size}; generate a pack with them, and give it as input"
            )
        return Episode(puzzle)

    def _puzzle(self, seed: int) -> AnyPuzzle:
        budget, sieve = Budget.starting_now(None), Sieve(Variety(excluded=self._excluded))
        [puzzle] = batch(self._recipe, seed, 1, budget, Cores(1), lambda made: made.puzzle, sieve)
        return puzzle


_READY: weakref.WeakValueDictionary[str, Episode] = weakref.WeakValueDictionary()
"""By GameID, so that the environments of one process share a pack's episodes."""


class Pack:
    def __init__(self, puzzles: Iterable[AnyPuzzle]) -> None:
        self.sizes: set[Size] = set()
        self._gameids: list[str] = []
        self._ready: list[Episode] = []
        cells = characters = 0
        for puzzle in puzzles:
            self.sizes.add(puzzle.size)
            self._gameids.append(gameid := puzzle.gameid)
            cells, characters = cells + puzzle.size.area, characters + len(gameid)
            if len(self._gameids) > MAX_PUZZLES or characters > MAX_CHARACTERS:
                raise InputError(
                    f"input may hold up to {MAX_PUZZLES:,} puzzles, whose GameIDs have up to "
                    f"{MAX_CHARACTERS:,} characters in all"
                )
            if len(self._gameids) <= READY_PUZZLES and cells <= READY_CELLS:
                self._ready.append(_READY.get(gameid) or _READY.setdefault(gameid, Episode(puzzle)))

    def draw(self, random: np.random.Generator, seed: int | None) -> Episode:
        index = int(random.random() * len(self._gameids))  # `integers` takes four times as long.
        if index < len(self._ready):
            return self._ready[index]
        return Episode(read_gameid(self._gameids[index]))

    def __reduce__(self) -> tuple[object, ...]:
        return _pack_of, (self._gameids,)


def _pack_of(gameids: Iterable[str]) -> Pack:
    return Pack(map(read_gameid, gameids))


def read_pack(game: str, source: Source, excluded: Set[int]) -> Pack:
    doubts: list[str] = []

    def kept() -> Iterator[AnyPuzzle]:
        cause = "input holds no puzzles"
        with contextlib.closing(puzzles_in(source, "input", game, doubts)) as placed:
            for puzzle, _ in placed:
                del doubts[1:]
                if not (excluded and family_of(puzzle) in excluded):
                    cause = ""
                    yield puzzle
                elif cause:
                    cause = "exclude leaves none of the puzzles in input"
        if cause:
            raise InputError(cause)

    pack = Pack(kept())
    if doubts:
        warnings.warn(doubts[0], GameIDWarning, stacklevel=2)
    return pack
