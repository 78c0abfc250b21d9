"""The record of a census as text for people."""

from collections.abc import Iterable
from decimal import Decimal

from click import style

from puzzlecli.tasks.census import CensusRecord
from puzzlecore.games.grid import read_size
from puzzlecore.words import counted, printable

COLOURS = {"holds": "green", "fails": "red", "unknown": "yellow"}
MAX_EXACT_COUNT = 10**24


def census_text(record: CensusRecord) -> str:
    heading = f"{style('Blobs census', bold=True)}  {record['size']}, by {record['method']}"
    if (valid := record["configurations"]) is None:
        parts = [heading]
    elif valid < MAX_EXACT_COUNT:
        parts = [f"{heading}: {counted(valid, 'valid configuration')}"]
    else:
        parts = [f"{heading}: about {Decimal(valid):.2e} valid configurations"]
    if by_rounds := record.get("by_rounds"):
        parts.append(_table("Rounds", "Configurations", enumerate(by_rounds)))
    if by_size := record.get("cores_by_size"):
        parts.append(_table("Size", "Cores", [*by_size.items(), ("all", record["cores"])]))
    if unresolved := record.get("unresolved"):
        parts.append("\n".join(["Unresolved:", *map(printable, unresolved)]))
    verdict = style(record["verdict"], fg=COLOURS[record["verdict"]], bold=True)
    remark = record.get("reason", "every valid configuration can be reached")
    if record.get("share_done", 1) < 1:
        remark += f", with {int(record['share_done'] * 1000) / 10}% done"
    if record.get("every_width"):
        side = min(read_size(record["size"]))
        remark += (
            f"\nThis covers every width: it holds for {side} x n and n x {side}, whatever n is."
        )
    return "\n\n".join([*parts, f"{verdict}: {remark}"])


def _table(label: str, unit: str, counts: Iterable[tuple[object, int]]) -> str:
    rows = [(label, unit), *((str(name), f"{count:,}") for name, count in counts)]
    width = max(len(count) for _, count in rows)
    return "\n".join(f"{name:>{len(label)}}  {count:>{width}}" for name, count in rows)
