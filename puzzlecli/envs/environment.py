"""One environment for every game."""

import functools
import warnings
from typing import Any

import gymnasium
import numpy as np

from frontends.text import plain_drawing
from generators import plan
from generators.batch import first_puzzle
from puzzlecli.api import arguments
from puzzlecli.api.arrays import Array, Encoder
from puzzlecli.api.position import Position
from puzzlecli.envs.actions import KINDS, Action, Mask
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.puzzles import puzzle_of
from puzzlecli.records import GameIDWarning
from puzzlecli.settings import Settings
from puzzlecore.errors import InputError, one_of
from puzzlecore.games.puzzle import AnyPuzzle, IllegalMoveError, SomeMove, SomeState
from puzzlecore.rng import MAX_SEED

STEP_REWARD, WIN_REWARD, LOSS_REWARD = -0.01, 1.0, -1.0
"""The rewards in a game of fewest moves. One that keeps a score gives its points."""

Info = dict[str, Any]


class PuzzleEnv(gymnasium.Env[Array, Action]):
    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        actions: str,
        render_mode: str | None = None,
        gameid: str | None = None,
        difficulty: str | None = None,
        moves: int | tuple[int, int] | str | None = None,
        **options: object,
    ) -> None:
        """With a `gameid`, every episode plays that puzzle. Otherwise each draws a new one."""
        self.render_mode = render_mode and one_of(
            render_mode, self.metadata["render_modes"], "render mode"
        )
        self._game, self._fixed_gameid, self._make_actions = game, gameid, KINDS[actions]
        self._recipe = plan(game, difficulty, arguments.band(moves), options)
        self._puzzle = self._drawn(0) if gameid is None else _named(game, gameid)
        self._prepare(resized=True)
        self._state: SomeState = self._puzzle.start
        self._played: list[SomeMove] = []

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        """A seed draws the puzzle that `generate` gives for it."""
        super().reset(seed=seed)
        gameid = self._fixed_gameid
        for name, value in (options or {}).items():
            one_of(name, ["gameid"], "option of reset")
            gameid = value
        if gameid is not None:
            puzzle = _named(self._game, gameid)
        else:
            puzzle = self._drawn(int(self.np_random.integers(MAX_SEED)) if seed is None else seed)
        if puzzle is not self._puzzle:
            resized, self._puzzle = puzzle.size != self._puzzle.size, puzzle
            self._prepare(resized=resized)
        self._state, self._played = puzzle.start, []
        return self._encoder.array(self._state), self._info(puzzle.won(self._state))

    def step(self, action: Action) -> tuple[Array, float, bool, bool, Info]:
        puzzle, before = self._puzzle, self._state
        move = SomeMove(self._actions.move(action))
        try:
            self._state = puzzle.step(before, move)
            self._played.append(move)
        except IllegalMoveError:
            pass
        state = self._state
        won, lost, score = puzzle.won(state), puzzle.lost(state), puzzle.score(state)
        if score is not None:
            reward = float(score - (puzzle.score(before) or 0))
        elif won or lost:
            reward = 0.0 if state is before else (WIN_REWARD if won else LOSS_REWARD)
        else:
            reward = STEP_REWARD
        return self._encoder.array(state), reward, won or lost, False, self._info(won)

    def action_masks(self) -> Mask | None:
        return self._actions.mask(self._puzzle, self._state)

    @property
    def position(self) -> Position:
        return Position(self._gameid).play(self._puzzle.write_moves(self._played))

    def render(self) -> Any:
        if self.render_mode == "rgb_array":
            from frontends.window.pictures import still  # pygame is slow to import.

            return np.array(still(self._puzzle, self._state))
        return plain_drawing(self._puzzle, self._state) if self.render_mode else None

    def _drawn(self, seed: int) -> AnyPuzzle:
        return first_puzzle(self._recipe, seed).puzzle

    def _prepare(self, *, resized: bool) -> None:
        self._gameid, self._encoder = self._puzzle.gameid, Encoder(self._puzzle)
        if resized:
            sample = self._encoder.array(self._puzzle.start)
            self.observation_space = gymnasium.spaces.Box(0, 1, sample.shape, sample.dtype.type)
            self._actions = self._make_actions(self._puzzle.size)
            self.action_space = self._actions.space

    def _info(self, won: bool) -> Info:
        info: Info = {"gameid": self._gameid, "won": won}
        if (mask := self._actions.mask(self._puzzle, self._state)) is not None:
            info["action_mask"] = mask
        return info


@functools.lru_cache(maxsize=16)
def _named(game: str, gameid: str) -> AnyPuzzle:
    if not isinstance(gameid, str):
        raise InputError("a GameID must be text")
    doubts: list[str] = []
    puzzle = puzzle_of(Entry(gameid), Settings(game), doubts)
    for doubt in doubts:
        warnings.warn(doubt, GameIDWarning, stacklevel=3)
    return puzzle
