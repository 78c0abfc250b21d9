"""`python -m benchmarks [NAME...]` prints each suite as a table, and exits 1 on a missed target."""

import importlib
import sys
import tempfile
from pathlib import Path

SUITES = (
    "solving",
    "marking",
    "generating",
    "design",
    "python",
    "getitout",
    "blobs",
    "blobs_large",
    "census",
    "cloth",
    "cloth_proofs",
    "cloth_scores",
    "export",
    "window",
    "sandbox",
    "sandbox_page",
    "hardest",
    "limits",
)


def main(names: list[str]) -> int:
    if unknown := set(names) - set(SUITES):
        print(f"unknown suite {unknown.pop()!r}; choose from {', '.join(SUITES)}", file=sys.stderr)
        return 2
    all_met = True
    for name in names or SUITES:
        print(f"\n## {name.capitalize()}\n")
        print("| What | Measured | Baseline | Ratio | Target | |\n" + "| --- " * 6 + "|")
        with tempfile.TemporaryDirectory() as folder:
            for figure in importlib.import_module(f"benchmarks.{name}").figures(Path(folder)):
                print(figure, flush=True)
                all_met &= figure.met is not False
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
