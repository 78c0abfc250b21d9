"""A task for Inspect (`pip install inspect-ai`): a model's win rate and credit, by difficulty.

    inspect eval examples/inspect_task.py --model PROVIDER/MODEL -T game=getitout -T count=100
    inspect eval examples/inspect_task.py --model PROVIDER/MODEL -T pack="$PWD/pack.json"

Give a pack's full path, since Inspect loads a task from the task's own folder.
"""

import json
import math
import subprocess
import sys

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Score, Scorer, Target, grouped, mean, scorer, stderr
from inspect_ai.solver import TaskState, generate

import puzzlecli


@task
def puzzles(
    game: str = "icecream", count: int = 40, seed: int = 1, pack: str | None = None
) -> Task:
    """The puzzles of `pack`, or else `count` new ones that climb through the difficulties."""
    if pack:
        records = show(pack)
    else:
        made = puzzlecli.generate(game, count=count, seed=seed, ramp=True)
        records = show("-", stdin=json.dumps(made))
    samples = [
        Sample(
            input=record["prompt"],
            metadata={"gameid": record["gameid"], "difficulty": record.get("difficulty") or "none"},
        )
        for record in records
    ]
    return Task(dataset=samples, solver=generate(), scorer=marks())


def show(file: str, stdin: str = "") -> list[dict[str, str]]:
    """A pack's records, each with its `prompt`."""
    command = [sys.executable, "-m", "puzzlecli", "show", "--input", file, "--json"]
    shown = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")
    if shown.returncode:
        raise ValueError(shown.stderr)
    return json.loads(shown.stdout)


@scorer(metrics={"*": [grouped(mean(), "difficulty"), stderr()]})
def marks() -> Scorer:
    """Any win counts towards `win_rate`; a longer one than Best earns only part of the `credit`."""

    async def score(state: TaskState, target: Target) -> Score:
        marked = puzzlecli.mark(state.metadata["gameid"], state.output.completion)
        if marked["verdict"] is None:
            # Inspect leaves NaN out of its figures, as `mark --by` does a row with no verdict.
            return Score(value={"win_rate": math.nan, "credit": math.nan}, metadata=marked)
        won = marked["verdict"] in ("best", "won")
        return Score(
            value={"win_rate": float(won), "credit": marked["credit"]},
            answer=marked["extracted"],
            explanation=marked.get("reason"),
            metadata=marked,
        )

    return score
