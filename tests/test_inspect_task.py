"""The task in examples/ is run by Inspect, with its mock model, and gives the right figures."""

import importlib.util
import json
import os

import pytest

import puzzlecli
from tests.support import NO_WIN, ONE_MOVE, ROOT

# As in ONE_MOVE, each L brings the mouth and the cone two cells closer along the top row.
TWO_MOVES, THREE_MOVES = "30004999999999999999999999999", "30006999999999999999999999999"


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    """Runs the task. Without Inspect the test is skipped, unless the checks require it."""
    if not importlib.util.find_spec("inspect_ai"):
        give_up = pytest.fail if os.environ.get("PUZZLECLI_REQUIRE_INSPECT") else pytest.skip
        give_up("inspect-ai is absent; use `uv run --with-requirements examples/requirements.txt`")
    import inspect_ai
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))  # Inspect keeps traces there.
    monkeypatch.chdir(ROOT)

    def run(replies, **task_args):
        outputs = [ModelOutput.from_content("mockllm", reply) for reply in replies]
        for output in outputs:
            output.usage = ModelUsage()  # Or Inspect would download a tokenizer to count them.
        (log,) = inspect_ai.eval(
            "examples/inspect_task.py",
            model=get_model("mockllm/model", custom_outputs=outputs),
            task_args=task_args,
            max_samples=1,  # So that the replies are given in order.
            log_dir=str(tmp_path / "logs"),
            log_realtime=False,
            ctl_server=False,
            display="none",
        )
        assert log.status == "success", log.error
        return log

    return run


def figures(log, name):
    (score,) = (score for score in log.results.scores if score.name == name)
    return {each.name: each.value for each in score.metrics.values() if each.name != "stderr"}


def test_a_pack_gives_win_rate_and_credit_by_difficulty(evaluate, tmp_path):
    rows = [
        ("easy", ONE_MOVE, "They meet halfway.\n\n**Answer:** L", "best"),
        ("easy", ONE_MOVE, "Answer: LRL", "failed"),
        ("easy", TWO_MOVES, "Answer: L, R, L, L", "won"),
        ("hard", THREE_MOVES, "Answer: LL", "failed"),
        ("hard", THREE_MOVES, "Answer: LLL or LLD", "unreadable"),
        ("hard", THREE_MOVES, r"\boxed{LLL}", "best"),
        ("hard", THREE_MOVES, "L" * 500_001, None),
        (None, NO_WIN, "Answer: unsolvable", "best"),
    ]
    pack = tmp_path / "pack.json"
    pack.write_text(json.dumps([{"difficulty": row[0], "gameid": row[1]} for row in rows]))
    log = evaluate([row[2] for row in rows], pack=str(pack))
    scores = [sample.scores["marks"] for sample in log.samples]
    assert [score.metadata["verdict"] for score in scores] == [row[3] for row in rows]
    assert scores[2].answer == "LRLL"
    assert "not won after 2 moves" in scores[3].explanation
    wins = {"all": 4 / 7, "easy": 2 / 3, "hard": 1 / 3, "none": 1}
    assert figures(log, "win_rate") == pytest.approx(wins)
    assert figures(log, "credit") == pytest.approx({**wins, "all": 3.5 / 7, "easy": 1.5 / 3})


def test_new_puzzles_climb_through_the_difficulties(evaluate):
    keys = [made["solution"] for made in puzzlecli.generate("icecream", count=4, seed=5, ramp=True)]
    log = evaluate([*keys[:2], "I give up.", ""], count=4, seed=5)
    expected = {"all": 0.5, "easy": 1, "medium": 1, "hard": 0, "expert": 0}
    assert figures(log, "win_rate") == figures(log, "credit") == expected
    for sample, key in zip(log.samples, keys, strict=True):
        assert "Answer:" in sample.input
        assert key not in sample.input


def test_a_bad_pack_stops_the_task_with_the_cause(evaluate, tmp_path):
    (pack := tmp_path / "pack.txt").write_text(f"{ONE_MOVE}\nbad\n")
    with pytest.raises(ValueError, match="line 2: character 1 of 'bad'"):
        evaluate([], pack=str(pack))
