"""`puzzlecli mark`, on files as teachers and researchers have them."""

import csv
import io
import json

import pytest
from jsonschema import Draft202012Validator

import puzzlecli
from puzzlecli.cli import cli
from puzzlecore.errors import InputError
from puzzlecore.games import GAMES
from tests.support import NO_WIN, ONE_MOVE, TWO_BALLS, run, run_json, start

KEY = puzzlecli.solve(TWO_BALLS)["solution"]
PACK = [
    {"gameid": ONE_MOVE, "name": "First lick", "difficulty": "easy"},
    {"gameid": TWO_BALLS, "name": "Two", "difficulty": "hard"},
    {"gameid": NO_WIN, "name": "Two", "difficulty": "hard"},
]


@pytest.fixture
def mark(tmp_path, capfd):
    """Marks some text against PACK in this process. Gives the exit code and what was written."""
    (tmp_path / "pack").write_text(json.dumps(PACK))

    def mark(text, *options, pack=True, form="json"):
        (tmp_path / "answers").write_text(text, "utf-8")
        args = ["--input", tmp_path / "answers", "--output", tmp_path / "marks", "--format", form]
        args += ["--jobs", 1, *options, *["--pack", tmp_path / "pack"] * pack]
        code = cli.main(["mark", *map(str, args)], standalone_mode=False)
        written = (tmp_path / "marks").read_text("utf-8")
        return code, json.loads(written) if form == "json" else written

    return mark


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


@pytest.mark.parametrize(
    "text",
    [
        f'gameid,solution,Answer,moves\n{ONE_MOVE},R,UL,1\n"{TWO_BALLS}",R,{KEY},9\n{NO_WIN},,,\n',
        f"Year, 5\n\nPupil;Puzzle;Response\n#7;first  LICK;UL\nA;2,0;{KEY}\nA;Q3;\n",
        f"Timestamp,Name,1. First lick,Puzzle 2,Q3: why?,2026\nnow,Ann,UL,{KEY},,x\n",
        f"pupil\t1\t2\t3\nAnn\tu, l\t{KEY}\n",
        lines({"name": "Ann", "1": "UL", "2": KEY, "3": None}),
        lines({"name": "First lick", "reply": "UL"}, {"puzzle": 2, "reply": KEY}, {"puzzle": "3"}),
        f"# Ann\n1. {ONE_MOVE} 1U 1L\n2. {TWO_BALLS} Answer: {KEY} # sure\n3. {NO_WIN}\n",
    ],
)
def test_every_form_gives_the_same_marks(mark, text):
    code, records = mark(text)
    assert [(each["gameid"], each["verdict"]) for each in records] == [
        (ONE_MOVE, "won"),
        (TWO_BALLS, "best"),
        (NO_WIN, "blank"),
    ]
    assert code == 0


def test_a_cell_gives_a_record_with_the_rest_of_its_row(mark):
    _, [record] = mark("Pupil,First lick,Class\nAnn,L,5b\n")
    own = {"Pupil": "Ann", "Class": "5b", "puzzle": 1, "answer": "L"}
    assert record == {**own, **puzzlecli.mark(ONE_MOVE, "L")}


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (
            f"gameid,solution\n{ONE_MOVE},L",
            [],
            "--answer; the file's fields are 'gameid', 'solution'",
        ),
        (
            lines({"gameid": ONE_MOVE, "answer": "L"}, {"gameid": ONE_MOVE, "output": "R"}),
            [],
            "each",
        ),
        (f"gameid,answer\n{ONE_MOVE},L", ["--answer", "mine"], "no field 'mine'"),
        ("pupil,puzzle,answer\nAnn,1,L", [], "--pack"),
        ("pupil,Q1,Q2\nAnn,L,R", [], "--pack"),
        (f"{ONE_MOVE} L", ["--by", "pupil"], "--by names no field"),
        (f"{ONE_MOVE} L", ["--by", "best"], "their own 'best'"),
        ("# nothing", [], "no answers"),
    ],
)
def test_bad_usage_names_the_cause(mark, text, options, cause):
    with pytest.raises(InputError, match=cause):
        mark(text, *options, pack=False)


def test_the_key_is_marked_only_when_it_is_named(mark):
    text = f"gameid,solution,answer\n{ONE_MOVE},L,R\n"
    assert mark(text)[1][0]["verdict"] == "failed"
    assert mark(text, "--answer", "Solution")[1][0]["verdict"] == "best"


def test_a_row_with_no_puzzle_costs_only_itself(mark):
    code, records = mark("puzzle,answer\n4,L\nTwo,L\n,L\n0,L\n1,L,extra\n1,L\n")
    causes = ["no puzzle '4'", "2 puzzles are called", 'no "gameid"', "no puzzle '0'", "3 cells"]
    for number, (record, cause) in enumerate(zip(records, causes, strict=False), start=2):
        assert (record["status"], record["verdict"]) == ("error", None)
        assert record["reason"].startswith(f"line {number}: ")
        assert cause in record["reason"]
    assert (code, records[-1]["verdict"]) == (2, "best")


@pytest.mark.parametrize("form", ["lines", "array", "table"])
def test_a_long_reply_is_read_and_one_past_the_limit_costs_only_its_row(mark, form):
    replies = ["\U0001f914\n" * 199_000 + "Answer: L", "x" * 600_000, "x" * 9_000_000, "L"]
    records = [{"gameid": ONE_MOVE, "reply": reply} for reply in replies]
    table = "gameid,reply\n" + "".join(f'{ONE_MOVE},"{reply}"\n' for reply in replies)
    text = {"lines": lines(*records), "array": json.dumps(records, indent=1), "table": table}[form]
    code, totals = mark(text, "--by", "verdict")
    assert [(each["verdict"], each["answers"], each["unmarked"]) for each in totals] == [
        ("best", 2, 0),
        (None, 0, 2),
    ]
    assert code == 2


def test_totals_by_a_field_of_the_row_and_of_the_pack(mark):
    text = f"Pupil,Q1,Q2,Q3\nAnn,UL,{KEY},none of it\nBo,L,,U\n"
    _, records = mark(text, "--by", "pupil", "--by", "difficulty")
    names = ("pupil", "difficulty", "answers", "best", "won", "failed", "credit", "win_rate")
    assert [[each[name] for name in names] for each in records] == [
        ["Ann", "easy", 1, 0, 1, 0, 0.5, 1],
        ["Ann", "hard", 2, 1, 0, 0, 0.5, 0.5],
        ["Bo", "easy", 1, 1, 0, 0, 1, 1],
        ["Bo", "hard", 2, 0, 0, 1, 0, 0],
    ]
    by_gameid = mark(f"{TWO_BALLS.upper()} U", "--by", "difficulty")[1]
    assert by_gameid[0]["difficulty"] == "hard"
    schema = Draft202012Validator(json.loads(run("schema", "mark").stdout))
    schema.validate([*records, *mark(f"{text}Cy,,,,,x")[1]])
    assert not schema.is_valid([{**records[0], "win_rate": 2}])


def test_text_fits_a_terminal_and_ends_with_the_totals(mark, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    name = "\x1b[2J[red]" + "名" * 60
    text = f"Pupil,Q1,Q2\n{name},U,{KEY}\nBo,L,\n"
    ending = (
        "4 answers: 2 best, 0 won, 1 failed, 0 unreadable, 1 blank\nWins 50% (95% range 15% to 85%)"
    )
    each, totals = (mark(text, *by, form="text")[1] for by in ([], ["--by", "Pupil"]))
    assert all(ending in shown and "\x1b" not in shown for shown in (each, totals))
    assert "the mouth is at 0,2" in each.splitlines()[2]
    assert max(len(line) + line.count("名") for line in (each + totals).splitlines()) <= 80
    monkeypatch.setenv("COLUMNS", "160")
    assert "the mouth is at 0,2" in mark(text, form="text")[1].splitlines()[1]


def test_a_table_of_marks_holds_no_formula_and_marks_the_same_again(mark):
    _, table = mark('Pupil,Q1,Q2\n=cmd(),"=1+1",U\n', form="csv")
    assert not [cell for row in csv.reader(io.StringIO(table)) for cell in row if cell[:1] == "="]
    assert mark(table, form="csv")[1] == table


def test_marks_never_replace_the_answers_or_the_pack(tmp_path):
    (path := tmp_path / "a.txt").write_text(text := f"{ONE_MOVE} L\n")
    for options in (["--input", path], ["--input", "-", "--pack", path]):
        assert run("mark", *options, "--output", path, stdin=text).returncode == 2
    assert path.read_text() == text


def test_the_marks_are_the_same_for_any_jobs():
    text = f"{ONE_MOVE} UL\nnonsense\n{TWO_BALLS} {KEY}\n{NO_WIN} no solution\n" * 300
    one, two = (run_json("mark", "--input", "-", "--jobs", n, stdin=text, code=2) for n in (1, 2))
    assert one == two
    assert [each["verdict"] for each in two[-4:]] == ["won", None, "best", "best"]


def test_a_sender_that_waits_gets_each_mark():
    with start("mark", "--input", "-", "--format", "jsonl") as process:
        for answer, verdict in (("L", "best"), ("U", "failed"), ("UL", "won")):
            process.stdin.write(lines({"gameid": ONE_MOVE, "answer": answer}).encode())
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["verdict"] == verdict
        assert process.communicate(timeout=30) == (b"", b"")


@pytest.mark.parametrize("game", GAMES)
def test_a_prompt_asks_for_an_answer_and_does_not_give_it(game):
    options = {"size": (3, 3)} if game in ("blobs", "cloth") else {}
    [made] = puzzlecli.generate(game, seed=1, difficulty="easy", **options)
    text = lines(made, {"gameid": made["gameid"]}, {**made, "prompt": "mine", "difficulty": 3})
    solved, bare, own = run_json("show", "--input", "-", stdin=text)
    assert solved["prompt"] == bare["prompt"]
    assert bare["rules"] in bare["prompt"]
    assert bare["drawing"] in bare["prompt"]
    assert (own["prompt"], own["difficulty"]) == ("mine", 3)
    assert solved["difficulty"] == {"cloth": "able"}.get(game, "easy")
    reply = f"{bare['prompt']}\nAnswer: {made['solution']}"
    assert puzzlecli.mark(bare, reply)["extracted"] == made["solution"]
    assert puzzlecli.mark(bare, bare["prompt"])["credit"] == 0


@pytest.mark.parametrize("game", ["icecream", "getitout", "blobs"])
def test_a_puzzle_asked_for_by_moves_gets_the_band_that_it_belongs_to(game):
    for difficulty in ("easy", "medium", "hard"):
        [made] = puzzlecli.generate(game, seed=2, difficulty=difficulty)
        [again] = puzzlecli.generate(game, seed=2, moves=made["moves"])
        knotted = ["expert"] * (game == "blobs" and difficulty == "hard")
        assert again["difficulty"] in [difficulty, *knotted]
