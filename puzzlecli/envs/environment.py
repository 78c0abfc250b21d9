"""One environment for every game."""

import functools
import warnings
from typing import Any

import gymnasium
import numpy as np

from frontends.text import plain_drawing
from generators import generator_for, plan
from generators.variety import family_of
from puzzlecli.api import arguments
from puzzlecli.api.arrays import Array, padded
from puzzlecli.api.position import Position
from puzzlecli.envs.actions import KINDS, Action, Actions, Mask
from puzzlecli.envs.episodes import Episode, Episodes, Generated, Pack, read_pack
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.excluding import Source, excluded_families
from puzzlecli.packs.puzzles import puzzle_of
from puzzlecli.records import GameIDWarning
from puzzlecli.settings import Settings
from puzzlecore.errors import InputError, one_of
from puzzlecore.games.grid import Size
from puzzlecore.games.puzzle import IllegalMoveError, SomeMove, SomeState

STEP_REWARD, WIN_REWARD, LOSS_REWARD = -0.01, 1.0, -1.0
"""The rewards in a game of fewest moves. One that keeps a score gives its points."""

Info = dict[str, Any]


class PuzzleEnv(gymnasium.Env[Array, Action]):
    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}  # noqa: RUF012
    _state: SomeState
    _played: list[SomeMove]
    _actions: Actions

    def __init__(
        self,
        game: str,
        actions: str,
        render_mode: str | None = None,
        gameid: str | None = None,
        difficulty: str | None = None,
        moves: int | tuple[int, int] | str | None = None,
        input: Source | None = None,
        exclude: Source | None = None,
        **options: object,
    ) -> None:
        """Episodes play the one `gameid`, or are drawn from `input`, or else are generated."""
        self.render_mode = render_mode and one_of(
            render_mode, self.metadata["render_modes"], "render mode"
        )
        self._game, self._make_actions = game, KINDS[actions]
        excluded = frozenset(excluded_families([] if exclude is None else [exclude]))
        self._episodes: Episodes
        if input is not None:
            others = {"gameid": gameid, "difficulty": difficulty, "moves": moves, **options}
            if given := [name for name, value in others.items() if value is not None]:
                raise InputError(f"input gives the puzzles, so it cannot go with {given[0]}")
            self._episodes = read_pack(game, input, excluded)
        else:
            recipe = plan(game, difficulty, arguments.band(moves), _with_usual_size(game, options))
            if gameid is None:
                self._episodes = Generated(recipe, excluded)
            else:
                puzzle = _named(game, gameid).puzzle
                if excluded and family_of(puzzle) in excluded:
                    raise InputError("exclude holds the puzzle that gameid names, or a twin of it")
                self._episodes = Pack([puzzle])
        self._frame = self._frame_for_all()
        self._size: Size | None = None
        self._padding: Size | None = None
        self._begin(self._episodes.draw(np.random.default_rng(0), 0))

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        """With no pack, a seed draws the puzzle that `generate` gives for it."""
        super().reset(seed=seed)
        gameid = None
        for name, value in (options or {}).items():
            one_of(name, ["gameid"], "option of reset")
            gameid = value
        if gameid is None:
            episode = self._episodes.draw(self.np_random, seed)
        else:
            episode = _named(self._game, gameid)
        self._begin(episode)
        return self._seen(episode.first_array.copy()), self._info(self._puzzle.won(self._state))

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
        return self._seen(self._encoder.array(state)), reward, won or lost, False, self._info(won)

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

    def _frame_for_all(self) -> Size | None:
        """The size that boards are padded to, if they differ."""
        sizes = self._episodes.sizes
        if len(sizes) == 1:
            return None
        least, most = min(sizes), max(sizes)
        if self._make_actions(least).space != self._make_actions(most).space:
            raise InputError(
                f"input has boards of several sizes, such as {least} and {most}, and the actions "
                f"of {self._game} depend on the size; give puzzles of one size"
            )
        return Size(most.rows, max(size.cols for size in sizes))

    def _begin(self, episode: Episode) -> None:
        puzzle = self._puzzle = episode.puzzle
        self._gameid, self._encoder = episode.gameid, episode.encoder
        self._state, self._played = puzzle.start, []
        size, frame = puzzle.size, self._frame
        padding = frame if frame and size.rows <= frame.rows and size.cols <= frame.cols else None
        if (size := padding or size) != self._size:
            self._size, self._padding = size, padding
            sample = self._seen(episode.first_array)
            self.observation_space = gymnasium.spaces.Box(0, 1, sample.shape, sample.dtype.type)
            self._actions = self._make_actions(size)
            self.action_space = self._actions.space

    def _seen(self, array: Array) -> Array:
        return padded(array, self._padding) if self._padding else array

    def _info(self, won: bool) -> Info:
        info: Info = {"gameid": self._gameid, "won": won}
        if (mask := self._actions.mask(self._puzzle, self._state)) is not None:
            info["action_mask"] = mask
        return info


def _with_usual_size(game: str, options: dict[str, object]) -> dict[str, object]:
    """The options, with no size left to vary, so that one agent suits every difficulty."""
    fitted = [option for option in generator_for(game).OPTIONS if option.fitted]
    return options | {each.name: each.usual for each in fitted if options.get(each.name) is None}


@functools.lru_cache(maxsize=16)
def _named(game: str, gameid: str) -> Episode:
    if not isinstance(gameid, str):
        raise InputError("a GameID must be text")
    doubts: list[str] = []
    puzzle = puzzle_of(Entry(gameid), Settings(game), doubts)
    for doubt in doubts:
        warnings.warn(doubt, GameIDWarning, stacklevel=3)
    return Episode(puzzle)
