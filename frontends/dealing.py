"""Dealing a pack into sheets of like difficulty."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from frontends.publication import Item
from puzzlecore.words import counted

PASSES = 4

Tier = list[tuple[float, int]]
"""Puzzles of one game that go to different sheets, hardest first: each one's weight and number."""


def deal(items: Sequence[Item], count: int) -> list[list[int]]:
    """The numbers on each of `count` sheets, counted from 1, in the pack's order.

    Sheets differ by at most one puzzle, in all and of each game. A puzzle is on one sheet,
    unless there are more sheets than puzzles: then they repeat, as far apart as can be.
    """
    if count >= len(items):
        return [[sheet % len(items) + 1] for sheet in range(count)]
    loads, held = [0.0] * count, [0] * count
    dealt: list[tuple[Tier, list[int]]] = []
    for tier in _tiers(items, count):
        takers = sorted(range(count), key=lambda sheet: (held[sheet], loads[sheet]))[: len(tier)]
        for (weight, _), sheet in zip(tier, takers, strict=True):
            loads[sheet] += weight
            held[sheet] += 1
        dealt.append((tier, takers))
    # Each tier is taken back and dealt again, the hardest to the sheet with the least else.
    for tier, takers in dealt * PASSES:
        for (weight, _), sheet in zip(tier, takers, strict=True):
            loads[sheet] -= weight
        takers.sort(key=loads.__getitem__)
        for (weight, _), sheet in zip(tier, takers, strict=True):
            loads[sheet] += weight
    sheets: list[list[int]] = [[] for _ in range(count)]
    for tier, takers in dealt:
        for (_, number), sheet in zip(tier, takers, strict=True):
            sheets[sheet].append(number)
    return sorted(map(sorted, sheets))


def dealing_warnings(items: Sequence[Item], count: int) -> list[str]:
    each, spare = divmod(len(items), count)
    pack = f"{counted(len(items), 'puzzle')} for {count:,} sheets"
    if not each:
        return [
            f"with {pack}, each sheet has one, and from sheet {len(items) + 1:,} they repeat; "
            "for more on each, make fewer sheets and copy them, or use a larger pack"
        ]
    if spare:
        return [
            f"with {pack}, some sheets have {each:,} and some {each + 1:,}; "
            f"a pack of {each * count:,} or {(each + 1) * count:,} would come out even"
        ]
    if any(held % count for held in Counter(item.puzzle.game for item in items).values()):
        return [
            f"the sheets differ in their games, since {count:,} does not divide each game's count"
        ]
    return []


def _tiers(items: Sequence[Item], count: int) -> Iterator[Tier]:
    games: dict[str, dict[int, int | None]] = {}
    for number, item in enumerate(items, start=1):
        games.setdefault(item.puzzle.game, {})[number] = _difficulty(item)
    for difficulties in games.values():
        # A puzzle with no known win counts as its game's hardest.
        hardest = max(each or 1 for each in difficulties.values())
        filled = {n: hardest if each is None else each for n, each in difficulties.items()}
        # Moves and points cannot be added, so each is weighed against its game's mean.
        mean = fmean(filled.values()) or 1
        ranked = sorted(((each / mean, number) for number, each in filled.items()), reverse=True)
        yield from (ranked[at : at + count] for at in range(0, len(ranked), count))


def _difficulty(item: Item) -> int | None:
    """The length of the answer. A high Par does not make a puzzle harder, but more moves do."""
    return len(item.answer.moves) if item.answer.status == "solved" else None
