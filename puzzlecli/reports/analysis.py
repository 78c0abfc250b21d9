"""The records of `analyze` as text for people."""

from collections import Counter

from click import style

from frontends import text
from generators.variety import fingerprint
from puzzlecli.packs.entries import Entry
from puzzlecli.records import Record, Report
from puzzlecli.reports import describe
from puzzlecore.games import GAMES
from puzzlecore.games.notation import read_gameid
from puzzlecore.words import counted
from solvers.analysis import analysis_for

BARS, BAR_WIDTH = 12, 40
MAX_FAMILIES = 200_000
"""Twins are looked for among this many, so that memory is bounded."""
LABELS = {
    "solutions": "Shortest solutions",
    "positions": "Positions",
    "dead_ends": "Dead ends",
    "spare": "Spare pieces",
    "choices": "Choices",
    "effort": "Effort",
    "par": "Par",
    "greedy_score": "Greedy play scores",
    "groups": "Groups",
    "largest_group": "Largest group",
}


def in_full(record: Record) -> str:
    """The board with its spare pieces marked, Best, and each figure that there is."""
    puzzle, names = read_gameid(record["gameid"]), record.get("spare_pieces") or []
    spare = [
        piece.cell for piece in analysis_for(puzzle.game).pieces(puzzle) if piece.name in names
    ]
    figures = {
        label: f"{value:,}"
        for name, label in LABELS.items()
        if (value := record.get(name)) is not None
    }
    if names:
        figures[LABELS["spare"]] += f"  ({'; '.join(names)})"
    if record.get("choices") is not None:
        figures[LABELS["choices"]] += f" of {counted(record['moves'] or 0, 'move')}"
    if record["optimal"] and analysis_for(puzzle.game).counts_solutions:
        figures.setdefault(LABELS["solutions"], "too much work to count")
    if record.get("par") == 0:
        figures[LABELS["par"]] = "any win"
    if "greedy_score" in record:
        figures.setdefault(LABELS["greedy_score"], "no win")
    if record["canonical"] != record["gameid"]:
        figures["Canonical twin"] = str(record["canonical"])
    rows = "\n".join(f"{label:<20}{value}" for label, value in figures.items())
    board = text.drawing_with_spare(puzzle, spare) if spare else text.drawing(puzzle, puzzle.start)
    return "\n\n".join([describe.heading(puzzle), board, describe.result(record), rows])


class Summary:
    """A batch's totals, game by game, with a fingerprint of each family of twins."""

    def __init__(self) -> None:
        self._tallies: dict[str, Counter[str]] = {}
        self._bests: dict[str, Counter[int]] = {}
        self._families: set[int] = set()

    def add(self, entry: Entry, report: Report) -> None:
        record = report.record
        if record["status"] == "error":
            return
        game, family = str(record["game"]), fingerprint(str(record["canonical"]))
        self._tallies.setdefault(game, Counter()).update(
            {
                "puzzles": 1,
                "unsolvable": int(record["status"] == "unsolvable"),
                "unknown": int(record["status"] == "unknown"),
                "not proved best": int(record["status"] == "solved" and not record["optimal"]),
                "unique": int(record["solutions"] == 1),
                "tight": int(record["spare"] == 0),
                "twinned with an earlier one": int(family in self._families),
            }
        )
        if len(self._families) < MAX_FAMILIES:
            self._families.add(family)
        if record["status"] == "solved":
            self._bests.setdefault(game, Counter())[record.get("score", record["moves"]) or 0] += 1

    def lines(self) -> list[str]:
        lines = []
        for game, tally in self._tallies.items():
            analysis, puzzles = analysis_for(game), counted(tally.pop("puzzles"), "puzzle")
            always = {"unique": analysis.counts_solutions, "tight": analysis.has_pieces}
            parts = [
                f"{count:,} {word}" for word, count in tally.items() if count or always.get(word)
            ]
            lines += ["", f"{style(GAMES[game].title, bold=True)}: {', '.join([puzzles, *parts])}"]
            unit = "Best" if GAMES[game].goal == "fewest moves" else "Score"
            lines += _histogram(unit, self._bests.get(game, Counter()))
        return lines


def _histogram(unit: str, counts: Counter[int]) -> list[str]:
    if not counts:
        return []
    low, high = min(counts), max(counts)
    step = (high - low) // BARS + 1
    bars = Counter[int]()
    for value, count in counts.items():
        bars[(value - low) // step] += count
    lines, tallest = [f"{unit:>11}  Puzzles"], max(bars.values())
    for bar in range(max(bars) + 1):
        first = low + bar * step
        label = str(first) if step == 1 else f"{first}-{first + step - 1}"
        length = -(-bars[bar] * BAR_WIDTH // tallest)
        lines.append(f"{label:>11}  {bars[bar]:>7,}  {'#' * length}".rstrip())
    return lines
