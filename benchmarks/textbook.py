"""Baselines: the obvious programs, with no tables and no tricks."""

from collections import deque

from puzzlecore.games.getitout import Door, GetItOut, Position, door_to
from puzzlecore.games.grid import STEPS, Cell, Size
from puzzlecore.rng import Rng

Pair = tuple[Cell, Cell]


def _on_board(cell: Cell) -> bool:
    return 0 <= cell[0] < 10 and 0 <= cell[1] < 10


def _step(state: Pair, mouth_step: Cell, cone_step: Cell, walls: set[Cell]) -> Pair:
    mouth, cone = state
    to_mouth = (mouth[0] + mouth_step[0], mouth[1] + mouth_step[1])
    to_cone = (cone[0] + cone_step[0], cone[1] + cone_step[1])
    if not _on_board(to_mouth) or not _on_board(to_cone) or to_mouth in walls:
        return state
    return to_mouth, cone if to_cone in walls else to_cone


def solve_icecream(gameid: str) -> str | None:
    """Breadth-first search over tuples."""
    cone, mouth, *listed = [(int(gameid[i]), int(gameid[i + 1])) for i in range(1, 29, 2)]
    walls = set(listed)
    cone_keys = dict(
        zip("UDLR", ["UDLR", "LRDU", "RLUD", "DURL"][min(int(gameid[0]), 3)], strict=True)
    )
    queue, seen = deque([((mouth, cone), "")]), {(mouth, cone)}
    while queue:
        state, path = queue.popleft()
        if state[0] == state[1]:
            return path
        for key in "UDLR":
            after = _step(state, STEPS[key], STEPS[cone_keys[key]], walls)
            if after not in seen:
                seen.add(after)
                queue.append((after, path + key))
    return None


def random_icecream(rng: Rng) -> str:
    return "".join(str(rng.below(10)) for _ in range(29))


def medium_icecream(rng: Rng) -> str:
    """Draw random GameIDs until one's Best is in the band."""
    while not 9 <= len(solve_icecream(gameid := random_icecream(rng)) or "") <= 16:
        pass
    return gameid


def best_of_getitout(puzzle: GetItOut) -> int:
    queue, depth = deque([puzzle.start]), {puzzle.start: 0}
    while not puzzle.won(state := queue.popleft()):
        for key in "UDLR":
            after = puzzle.step(state, key)
            if not after.crashes and after not in depth:
                depth[after] = depth[state] + 1
                queue.append(after)
    return depth[state]


def medium_getitout(rng: Rng) -> GetItOut:
    """Walk backwards at random for 50 steps, until the balls and Best come out right."""
    size = Size(10, 10)
    while True:
        balls: set[Cell] = set()
        floor: set[Cell] = set()
        doors: set[Door] = set()
        for _ in range(50):
            down, right = STEPS[rng.choice("UDLR")]
            moved = {(row + down, col + right) for row, col in balls}
            if not all(map(size.holds, moved)):
                continue
            balls = moved
            if len(balls) < 5 and rng.chance(0.2):
                along, edge = rng.below(10), 0 if down + right > 0 else 9
                row, col = (edge, along) if down else (along, edge)
                balls.add((row, col))
                doors.add(door_to((row - down, col - right), size))
            floor |= balls
        puzzle = GetItOut(size, frozenset(floor), frozenset(doors), Position(frozenset(balls)))
        if len(balls) == 5 and 13 <= best_of_getitout(puzzle) <= 20:
            return puzzle
