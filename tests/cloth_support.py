"""Small random cloth puzzles, and their best scores by a search with no cleverness."""

from functools import cache

from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.cloth.ranks import BUTTON, COLOURS, RANKS, TORN, Rank
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng


def best_score(puzzle: Cloth) -> int | None:
    """The highest score of a winning play, by the rules alone, or None if no play wins."""

    @cache
    def best_from(state: Position) -> int | None:
        if puzzle.won(state):
            return state.score
        if state.clicks >= puzzle.click_limit:
            return None
        clicks = (cell for cell in puzzle.size.cells() if state.at(cell) not in (BUTTON, TORN))
        scores = (best_from(after) for after in {puzzle.step(state, cell) for cell in clicks})
        return max((score for score in scores if score is not None), default=None)

    return best_from(puzzle.start)


def random_puzzle(
    rng: Rng,
    size: Size | None = None,
    clicks: int | None = None,
    *,
    specials: str = "ARGBSX",
    special_share: float = 0.2,
    rank: Rank | None = None,
    midgame: bool = False,
) -> Cloth:
    """A puzzle with `clicks` clicks left, at least one of them legal. It may have no win."""
    size = size or Size(1 + rng.below(4), 2 + rng.below(4))
    clicks = clicks or 1 + rng.below(3)
    rank = rank or rng.choice(list(RANKS.values()))
    colours = COLOURS[: 2 + rng.below(rank.colours - 1)]

    def piece() -> str:
        choices = specials if specials and rng.chance(special_share) else colours
        return rng.choice(choices)

    board: list[str] = []
    while not "".join(board).strip(BUTTON + TORN):
        board = ["".join(piece() for _ in range(size.cols)) for _ in range(size.rows)]
    start = Position.fresh(board)
    if midgame:
        # Just short of a threshold, what enters depends on how the play goes.
        threshold = rng.choice(rank.specials).threshold
        entered = tuple(rng.below(50) for _ in range(size.cols))
        score = max(0, threshold - 2 * rng.below(5))
        start = Position(start.board, entered, score, 1 + rng.below(80), 1 + rng.below(30))
    meter = start.meter + clicks + rng.below(2 * clicks + size.area // 4)
    return Cloth(rank, rng.below(2**32), meter, start.clicks + clicks, start)
