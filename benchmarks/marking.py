"""The time to mark a language model's replies, beside replaying the same moves given bare."""

import json
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Figure, puzzlecli, quickest
from puzzlecore.rng import Rng

PUZZLES, REPLIES, TARGET_SECONDS = 1000, 100_000, 10
WORDS = {"U": "up", "D": "down", "L": "left", "R": "right"}
REASONING = (
    "The mouth starts to the right of the cone, and the cone copies each move from its own point "
    "of view. If I go left first it runs away, so I'd rather pin it against a black square. "
)


def _reply(moves: str, style: int) -> str:
    """One of five shapes that replies come in."""
    steps = "\n".join(f"{n}. Move {WORDS[key]}" for n, key in enumerate(moves, start=1))
    return (
        f"{REASONING}\n\n**Answer:** {', '.join(moves)}",
        f"<think>{REASONING * 4}</think>\nThe solution is $\\boxed{{\\text{{{moves}}}}}$.",
        f"{REASONING}Here are the steps:\n\n{steps}\n\nThat catches the cone.",
        f"{REASONING}So {moves} should do it.",
        moves,
    )[style]


def figures(folder: Path) -> Iterator[Figure]:
    made = puzzlecli("generate", "icecream", "--count", PUZZLES, "--seed", 1, "--json")
    pack, rng = json.loads(made.output), Rng(1)
    replies, bare, marks = folder / "replies.jsonl", folder / "bare.jsonl", folder / "marks.jsonl"
    # A third of the answers have one move too few.
    answers = [
        (record["gameid"], record["solution"][rng.below(3) == 0 :])
        for record in pack * (REPLIES // PUZZLES)
    ]
    for path, field, spell in (
        (replies, "response", lambda moves: _reply(moves, rng.below(5))),
        (bare, "solution", str),
    ):
        path.write_text(
            "".join(json.dumps({"gameid": g, field: spell(m)}) + "\n" for g, m in answers)
        )
    replay = ["validate", "--replay-only", "--input", bare, "--output", folder / "checked.jsonl"]
    ours, theirs = quickest(
        2,
        lambda: puzzlecli("mark", "--input", replies, "--output", marks),
        lambda: puzzlecli(*replay, codes=[3]),
    )
    read = [json.loads(line)["extracted"] for line in marks.read_text().splitlines()]
    right = sum(found == moves for found, (_, moves) in zip(read, answers, strict=True))
    yield Figure(
        f"`mark`, {REPLIES:,} replies to {PUZZLES:,} ice cream puzzles, all cores",
        f"{ours:.1f} s, {right / REPLIES:.1%} read as written",
        f"`validate --replay-only` on the bare moves: {theirs:.1f} s",
        ours / theirs,
        f"under {TARGET_SECONDS} s",
        ours < TARGET_SECONDS,
    )
